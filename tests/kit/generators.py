"""Random settings, for property tests."""

from dataclasses import replace
from typing import get_args

from hypothesis import strategies as st

from shutbox.engine.formats import FORMATS, DropOut, FirstTo, Long, Race, Rounds, Stake
from shutbox.engine.operations import Operation
from shutbox.engine.rule_errors import SettingsError
from shutbox.engine.rules import Cover, OneDie, Rules, Scoring
from shutbox.odds.analysis.typical_box import penalty_chances
from shutbox.play.setup import Seat, Setup

OPERATIONS = st.sets(st.sampled_from(get_args(Operation)), min_size=1)
HIGHEST_TOTALS = {"add": 12, "subtract": 5, "multiply": 36, "divide": 6}


@st.composite
def rules(draw, most_tiles=24, most_dice=4, most_rows=2):
    """With two rows, `most_tiles` counts them both."""
    rows = draw(st.sampled_from([1, 1, 1, most_rows]))
    dice = draw(st.sampled_from([2, 2, 1, *range(3, most_dice + 1 if rows == 1 else 0)]))
    operations = draw(st.just({"add"}) | OPERATIONS) if dice == 2 else {"add"}
    highest = max(map(HIGHEST_TOTALS.get, operations)) if dice == 2 else 6 * dice
    longest = min(most_tiles, highest) if rows == 1 else min(most_tiles // 2, highest, 9)
    tiles = draw(st.sampled_from(range(longest, 1, -1)))
    start = draw(st.none() | st.sets(st.integers(1, tiles), min_size=1)) if rows == 1 else None
    covers = [cover for cover in get_args(Cover) if rows == 1 or cover != "faces"]
    scorings = [
        each for each in get_args(Scoring) if each != "digits" or (tiles <= 12 and rows == 1)
    ]
    firsts = st.none() | st.sampled_from(sorted(start or range(1, tiles + 1)))
    return Rules(
        tiles=tiles,
        dice=dice,
        cover=draw(st.sampled_from(covers)) if dice <= 2 else "any",
        one_die=draw(st.sampled_from(get_args(OneDie))),
        scoring=draw(st.sampled_from(scorings)),
        start=start,
        first=draw(firsts) if rows == 1 else None,
        bust=draw(st.none() | st.integers(1, 6 * dice)),
        rows=rows,
        operations=operations,
    )


@st.composite
def setups(draw, most_tiles=24, formats=tuple(FORMATS)):
    name = draw(st.sampled_from(formats))
    if name == "match":
        return Setup.match(draw(st.sampled_from(["easy", "medium", "hard"])))
    box, count = draw(rules(most_tiles)), draw(st.integers(1 if name == "rounds" else 2, 12))
    if (
        box.rows == 2 and "multiply" in box.operations
    ):  # the biggest of these take a second to solve
        box = replace(box, tiles=min(box.tiles, 6))
    if name == "long":
        format, count = Long(), 2
        box = replace(draw(rules(9, most_dice=2, most_rows=1)), start=None, first=None, bust=None)
    elif name == "race":
        box, count = replace(box, first=None, bust=None), min(count, 5)
        format = Race(draw(st.sampled_from(["pass", "out"])))
        try:
            format.check(box, count)
        except SettingsError:
            format = Race("out")
    elif name == "first-to":
        box, format = replace(box, scoring="sum"), FirstTo(draw(st.integers(1, 100)))
    elif name == "drop-out":
        chosen = draw(st.sampled_from([{"limit": 0}, {"limit": 45}, {}]))
        format = DropOut.for_box(box, chosen, penalty_chances)
    elif name == "rounds":
        format = Rounds(draw(st.integers(1, 4)))
    else:
        format = Stake(draw(st.none() | st.integers(1, 4)))
    levels = [None, "easy", "medium", *["hard"] * (box.tiles <= 12)]
    seats = [Seat(), *(Seat(draw(st.sampled_from(levels))) for _ in range(count - 1))]
    return Setup(format, box, tuple(draw(st.permutations(seats))))


seeds = st.binary(min_size=32, max_size=32)
