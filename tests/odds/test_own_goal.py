from fractions import Fraction
from functools import cache

import numpy as np
import pytest

from shutbox import Rules, evaluate, solve
from tests.kit import reference


def wayward(open):
    """Of both signs, not monotone, and not 0 for a shut box."""
    return Fraction(sum(tile**2 for tile in open) * 7 % 11 - 8, 3)


@pytest.mark.parametrize(
    "rules",
    [
        Rules(tiles=5),
        Rules(tiles=3, rows=2),
        Rules(tiles=5, first=4, bust=7),
        Rules(tiles=14, dice=3, start=[1, 2, 4, 9, 14]),
    ],
    ids=repr,
)
def test_any_loss_agrees_with_plain_recursion(rules):
    @cache
    def value(open):
        if not open:
            return wayward(open)
        return min(before(open, count) for count in reference.counts(rules, open))

    def before(open, count):
        return sum(chance * after(open, dice) for dice, chance in reference.throws(count))

    def after(open, dice):
        moves = reference.moves(rules, open, dice)
        return min((value(open - move) for move in moves), default=wayward(open))

    fresh, asked = reference.fresh(rules), []
    best = solve(rules, lambda open: asked.append(open) or wayward(open))
    assert best.value == pytest.approx(value(fresh))
    assert best.value < 0
    for option in best.counts(fresh):
        assert option.value == pytest.approx(before(fresh, option.count))
    moves = best.moves(fresh, 6)
    expected = sorted(value(fresh - move) for move in reference.moves(rules, fresh, (3, 3)))
    assert [move.value for move in moves] == pytest.approx(expected)
    assert len(asked) == len(set(asked))
    assert all(open <= fresh for open in asked)


def test_a_loss_may_be_a_truth_and_its_solution_plays():
    rules = Rules(tiles=6)
    best = solve(rules, lambda open: np.bool_(open))
    assert 1 - best.value == pytest.approx(solve(rules, "shut").value)
    assert 1 - best.value == pytest.approx(evaluate(rules, best).shut_chance)


@pytest.mark.parametrize(
    "bad", [np.nan, np.inf, None, "3", [3], 10**400], ids=lambda bad: str(bad)[:4]
)
def test_a_loss_must_be_a_finite_number(bad):
    with pytest.raises(ValueError, match=r"With 2,3 left open, the loss returned .* finite number"):
        solve(Rules(tiles=4), lambda open: bad if open == {2, 3} else 0)


def test_a_loss_that_raises_and_a_box_too_big():
    with pytest.raises(ValueError, match="With no tiles left open, the loss raised ValueError"):
        solve(Rules(), max)
    with pytest.raises(ValueError, match="at most 16 tiles"):
        solve(Rules(tiles=17, dice=3), sum)
