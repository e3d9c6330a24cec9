"""The figures of a reason, held to the plain solver, and its sentences, held to the figures."""

import json
import subprocess
from collections import Counter
from dataclasses import asdict
from functools import cache
from itertools import product
from pathlib import Path
from random import Random

import pytest

from shutbox.engine.rule_errors import SettingsError
from shutbox.engine.rules import Rules
from shutbox.engine.tiles import mask_of
from shutbox.odds.analysis.reasons import after_count, after_move
from shutbox.odds.solver.goals import FASTEST, Goal
from tests.kit import reference

SMALL_BOXES = [
    Rules(tiles=7),
    Rules(tiles=4, rows=2),
    Rules(tiles=6, operations=["add", "subtract", "multiply"]),
    Rules(tiles=6, scoring="digits", bust=7),
    Rules(tiles=6, scoring="count", cover="single"),
    Rules(tiles=6, dice=1),
    Rules(tiles=6, dice=3, first=2),
    Rules(tiles=6, one_die="forced", cover="faces"),
]
GOALS = {"lowest": None, "shut": 0, "at-most:3": 3}


def decisions(rules, how_many):
    """Some positions, each with its choices of dice and with the moves of one throw."""
    random, every_tile = Random(1), sorted(reference.fresh(rules))
    for _ in range(how_many):
        kept = frozenset(random.sample(every_tile, random.randint(1, len(every_tile))))
        # A back tile can be shut only once the tile in front of it is.
        open = kept | {
            2 * rules.tiles + 1 - tile for tile in kept if rules.rows > 1 and tile <= rules.tiles
        }
        counts = sorted(reference.counts(rules, open))
        dice = tuple(random.randint(1, 6) for _ in range(random.choice(counts)))
        yield open, counts
        yield open, sorted(sorted(move) for move in reference.moves(rules, open, dice))


def figures_of(rules, open, choice, goal):
    if isinstance(choice, int):
        return after_count(rules, mask_of(open), choice, Goal.named(goal))
    return after_move(rules, mask_of(open), mask_of(choice), Goal.named(goal))


@cache
def plain(rules, target):
    return reference.Solution(rules, lambda left: (left if target is None else -(left <= target),))


def plain_figures(rules, open, choice, target):
    of_dice = isinstance(choice, int)
    rest = open if of_dice else open - set(choice)
    count = choice if of_dice else plain(rules, target).best_count(rest) if rest else 0
    throws = list(product(range(1, 7), repeat=count)) if count else []

    def value(target):
        solution = plain(rules, target)
        return abs(
            float((solution.before_throw(rest, count) if of_dice else solution.value(rest))[0])
        )

    return {
        "standing": reference.penalty(rules, rest),
        "count": count,
        "fitting": sum(bool(reference.moves(rules, rest, dice)) for dice in throws),
        "ways": len(throws),
        "left": value(None),
        "shut": value(0),
        "value": value(target),
    }


@pytest.mark.parametrize("rules", SMALL_BOXES)
def test_the_figures_are_those_of_the_plain_solver(rules):
    for (open, choices), (goal, target) in product(decisions(rules, 15), GOALS.items()):
        for choice in choices:
            found = asdict(figures_of(rules, open, choice, goal))
            replies = found.pop("replies")
            assert found == pytest.approx(plain_figures(rules, open, choice, target), rel=1e-11)
            rest = open if isinstance(choice, int) else open - set(choice)
            check_replies(rules, rest, target, found, replies)


def check_replies(rules, open, target, figures, replies):
    """Every throw has one reply, whose move is legal and as good as any."""
    by_throw, met = {reply["throw"]: reply for reply in replies}, Counter()
    for dice in product(range(1, 7), repeat=figures["count"]) if open else ():
        reply = by_throw.get((sum(dice),)) or by_throw[tuple(sorted(dice))]
        met[reply["throw"]] += 1
        moves, rest = reference.moves(rules, open, dice), open - set(reply["tiles"])
        assert set(reply["tiles"]) in (list(map(set, moves)) or [set()])
        assert reply["standing"] == reference.penalty(rules, rest)
        at_the_end = reply["standing"] if target is None else reply["standing"] <= target
        value = abs(plain(rules, target).value(rest)[0]) if moves else at_the_end
        assert reply["value"] == pytest.approx(float(value))
    assert met == {reply["throw"]: reply["ways"] for reply in replies}
    if replies:
        mean = sum(reply["value"] * reply["ways"] for reply in replies) / figures["ways"]
        assert mean == pytest.approx(figures["value"])


def test_a_race_has_no_reasons():
    with pytest.raises(SettingsError, match="lowest, shut or at-most"):
        after_count(Rules(), mask_of([1, 2]), 1, FASTEST)


def test_every_sentence_is_true_of_its_figures():
    cases = []
    for rules in [*SMALL_BOXES, Rules(), Rules(tiles=12), Rules(scoring="digits")]:
        box = {name: getattr(rules, name) for name in ("tiles", "rows", "dice", "scoring")}
        for (open, choices), goal in product(decisions(rules, 25), GOALS):
            weighed = [
                {"choice": choice, "figures": asdict(figures_of(rules, open, choice, goal))}
                for choice in choices
            ]
            weighed.sort(key=lambda each: each["figures"]["value"], reverse=goal != "lowest")
            cases += [[box, goal, weighed[0], other] for other in weighed[1:]]
    script = Path(__file__).parents[1] / "page/reason-truths.js"
    check = subprocess.run(
        ["node", script], input=json.dumps(cases), capture_output=True, text=True
    )
    assert check.returncode == 0, check.stderr
