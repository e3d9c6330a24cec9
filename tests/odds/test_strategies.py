import random
from fractions import Fraction
from functools import cache

import numpy as np
import pytest

from shutbox import Rules, duel, evaluate, solve
from tests.kit import reference

SMALL = Rules(tiles=5)


class Dithering:
    """Favours high tiles and one die, by chances of the given type."""

    def __init__(self, number=Fraction):
        self.number = number

    def __call__(self, open, dice, moves):
        weights = {move: 1 + max(move) for move in moves}
        return {move: self.number(weights[move]) / sum(weights.values()) for move in moves}

    def count(self, open, counts):
        return {2: self.number(1) / 3, 1: self.number(2) / 3}


def by_recursion(rules, strategy):
    @cache
    def value(open):
        if not open:
            return 0
        counts = reference.counts(rules, open)
        chosen = strategy.count(open, counts) if len(counts) > 1 else dict.fromkeys(counts, 1)
        return sum(
            chosen[count] * chance * after(open, dice)
            for count in chosen
            for dice, chance in reference.throws(count)
        )

    def after(open, dice):
        if not (moves := reference.moves(rules, open, dice)):
            return reference.penalty(rules, open)
        return sum(
            chance * value(open - move) for move, chance in strategy(open, dice, moves).items()
        )

    return value(reference.fresh(rules))


@pytest.mark.parametrize(
    "rules",
    [SMALL, Rules(tiles=3, rows=2), Rules(tiles=3, dice=1), Rules(tiles=5, first=2, bust=7)],
)
@pytest.mark.parametrize(("number", "error"), [(Fraction, 1e-13), (np.float32, 1e-6)])
def test_chances_are_scored_exactly(rules, number, error):
    found = evaluate(rules, Dithering(number))
    assert found.expected_penalty == pytest.approx(by_recursion(rules, Dithering()), rel=error)
    assert sum(found.distribution.values()) == pytest.approx(1, rel=1e-13)


def test_a_sure_chance_or_an_array_is_the_move_itself():
    def sure(open, dice, moves):
        return dict.fromkeys(moves, 0) | {moves[0]: 1.0}

    plain = evaluate(SMALL, lambda open, dice, moves: moves[0])
    assert evaluate(SMALL, sure) == plain
    assert evaluate(SMALL, lambda open, dice, moves: np.array(moves[0])[::-1]) == plain


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        ({}, "add up to 0, not 1"),
        ({(2,): 0.9}, "add up to 0.9, not 1"),
        ({(2,): 0.5, (5,): 0.5}, r"returned \(5,\), which is not one of"),
        *(({(2,): bad}, "not a number from 0 to 1") for bad in (-0.1, 2, np.nan, "1", None, 1j)),
        (np.ones((2, 2)), "which is not one of"),
    ],
)
def test_bad_answers(answer, cause):
    with pytest.raises(ValueError, match=rf"(?s)With 1,2,3,4,5 open and a throw of 1\+1.*{cause}"):
        evaluate(Rules(tiles=5, one_die="never"), lambda *_: answer)


@pytest.mark.parametrize(("answer", "cause"), [({3: 1}, "chose 3 dice"), ({1: 0.5}, "add up")])
def test_bad_counts(answer, cause):
    strategy = Dithering()
    strategy.count = lambda *_: answer
    with pytest.raises(ValueError, match=cause):
        evaluate(SMALL, strategy)


def test_a_strategy_that_wavers_gets_one_warning():
    lots = random.Random(1)

    def any_move(open, dice, moves):
        return lots.choice(moves)

    def only_late(open, dice, moves):
        return lots.choice(moves) if len(open) == 3 else moves[0]

    any_count = Dithering(float)
    any_count.count = lambda open, counts: lots.choice(counts)
    for call in (
        lambda: evaluate(Rules(tiles=3, dice=1), any_move),
        lambda: evaluate(Rules(tiles=6), only_late),
        lambda: evaluate(SMALL, any_count),
        lambda: duel(SMALL, any_move, any_move),
    ):
        with pytest.warns(UserWarning, match="with chances.*simulate") as caught:
            call()
        assert [warning.filename for warning in caught] == [__file__]


@pytest.mark.parametrize("rules", [Rules(tiles=6), Rules(tiles=3, rows=2), Rules(tiles=6, first=3)])
def test_a_solution_is_a_strategy(rules):
    best = solve(rules, "shut")

    def wrapped(*position):
        return best(*position)

    wrapped.count = best.count
    assert evaluate(rules, best).shut_chance == pytest.approx(best.value)
    assert evaluate(rules, wrapped) == evaluate(rules, best)


def test_a_solution_can_be_tried_under_other_rules():
    rules = Rules(tiles=6, cover="two", one_die="never")
    assert evaluate(rules, solve(Rules())).expected_penalty >= solve(rules).value - 1e-12
    with pytest.raises(ValueError, match="no tile 6"):
        evaluate(rules, solve(SMALL))
