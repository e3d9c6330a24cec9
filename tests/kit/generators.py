"""Random settings, for property tests."""

from dataclasses import replace
from typing import get_args

from hypothesis import strategies as st

from shutbox.engine.formats import DropOut, Long, Rounds, Stake
from shutbox.engine.rules import Cover, OneDie, Rules, Scoring
from shutbox.odds.average_box import average_penalty
from shutbox.play.setup import Seat, Setup


@st.composite
def rules(draw, most_tiles=24, most_dice=4):
    dice = draw(st.sampled_from([2, 2, 1, *range(3, most_dice + 1)]))
    tiles = draw(st.sampled_from(range(min(most_tiles, 6 * dice), 1, -1)))
    start = draw(st.none() | st.sets(st.integers(1, tiles), min_size=1))
    return Rules(
        tiles=tiles,
        dice=dice,
        cover=draw(st.sampled_from(get_args(Cover))) if dice <= 2 else "any",
        one_die=draw(st.sampled_from(get_args(OneDie))),
        scoring=draw(
            st.sampled_from([s for s in get_args(Scoring) if tiles <= 12 or s != "digits"])
        ),
        start=start,
        first=draw(st.none() | st.sampled_from(sorted(start or range(1, tiles + 1)))),
        bust=draw(st.none() | st.integers(1, 6 * dice)),
    )


@st.composite
def setups(draw, most_tiles=24, formats=("match", "drop-out", "rounds", "stake", "long")):
    name = draw(st.sampled_from(formats))
    if name == "match":
        return Setup.match(draw(st.sampled_from(["easy", "medium", "hard"])))
    if name == "long":
        format, count = Long(), 2
        box = replace(draw(rules(9, most_dice=2)), start=None, first=None, bust=None)
    else:
        box, count = draw(rules(most_tiles)), draw(st.integers(1 if name == "rounds" else 2, 12))
        limits = [{"limit": 0}, {"limit": 45}, {}]
        format = {
            "drop-out": DropOut.for_box(box, draw(st.sampled_from(limits)), average_penalty),
            "rounds": Rounds(draw(st.integers(1, 4))),
            "stake": Stake(draw(st.none() | st.integers(1, 4))),
        }[name]
    levels = [None, "easy", "medium", *["hard"] * (box.tiles <= 12)]
    seats = [Seat(), *(Seat(draw(st.sampled_from(levels))) for _ in range(count - 1))]
    return Setup(format, box, tuple(draw(st.permutations(seats))))


seeds = st.binary(min_size=32, max_size=32)
