from dataclasses import replace
from math import inf
from random import Random

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from shutbox.engine import box
from shutbox.engine.rules import Rules
from shutbox.engine.tiles import mask_of, tiles_of
from shutbox.odds.solver import big_box, tile_by_tile
from shutbox.odds.solver.backward_pass import least_losses
from shutbox.odds.solver.best_play import BestPlay, best_play
from shutbox.odds.solver.goals import FASTEST, LOWEST, at_most
from shutbox.odds.solver.problem import compiled
from tests.kit import generators, reference
from tests.kit.figures import BEST_PLAY, FASTEST_PLAY, TARGETS


def value(rules, goal):
    return BestPlay(rules, (goal,)).value(rules.fresh)


@pytest.mark.parametrize(("rules", "penalty", "chance"), BEST_PLAY)
def test_known_values(rules, penalty, chance):
    assert value(Rules(**rules), LOWEST) == pytest.approx(penalty, rel=1e-9)
    assert value(Rules(**rules), at_most(0)) == pytest.approx(chance, rel=1e-9)


@pytest.mark.parametrize(("rules", "target", "chance"), TARGETS)
def test_known_targets(rules, target, chance):
    assert value(Rules(**rules), at_most(target)) == pytest.approx(chance, rel=1e-9)


@settings(max_examples=120)
@given(generators.rules(most_tiles=8), st.none() | st.just(0) | st.integers(1, 20))
def test_the_solver_agrees_with_exact_fractions(rules, target):
    if target is None:
        goal, exact = LOWEST, reference.Solution(rules, lambda left: (left,))
    else:
        goal, exact = at_most(target), reference.Solution(rules, lambda left: (-(left <= target),))
    best, open = BestPlay(rules, (goal,)), reference.fresh(rules)
    for position in [open, *(open - {tile} for tile in reference.in_sight(rules, open))]:
        expected = abs(float(exact.value(position)[0]))
        assert best.value(mask_of(position)) == pytest.approx(expected, rel=1e-9, abs=0)


@pytest.mark.parametrize(("rules", "throws"), FASTEST_PLAY)
def test_known_numbers_of_throws(rules, throws):
    assert value(Rules(**rules), FASTEST) == pytest.approx(throws, rel=1e-9)


@settings(max_examples=150)
@given(generators.rules(most_tiles=8))
def test_fastest_is_exact_and_is_refused_just_where_play_can_be_stranded(rules):
    rules = replace(rules, first=None, bust=None)
    reachable = reference.positions(rules) - {frozenset()}
    if not all(reference.every_move(rules, open) for open in reachable):
        with pytest.raises(ValueError, match="could be left with just"):
            BestPlay(rules, (FASTEST,))
        return
    best = BestPlay(rules, (FASTEST,))
    for open in reachable:
        exact = reference.fewest_throws(rules, open)
        assert exact < inf
        assert best.value(mask_of(open)) == pytest.approx(float(exact), rel=1e-9)
        assert best.counts(mask_of(open))[0].value == pytest.approx(float(exact), rel=1e-9)


def test_a_big_box_with_few_moves_takes_the_plain_pass():
    rules = Rules(tiles=14, cover="two", operations="add,multiply", start=[1, 3, 7, 12, 13, 14])
    exact = reference.Solution(rules, lambda left: (left,)).value(reference.fresh(rules))
    assert value(rules, LOWEST) == pytest.approx(float(exact[0]), rel=1e-9)


def test_the_shared_cache_refuses_a_big_box():
    with pytest.raises(ValueError, match="12 tiles or fewer"):
        best_play(Rules(tiles=13, dice=3))


@settings(max_examples=25)
@given(generators.rules(most_tiles=14), st.integers(13, 14), st.integers(2, 4), st.integers(-9, 30))
def test_the_big_box_path_agrees_with_the_plain_one(small, tiles, dice, target):
    scoring = small.scoring.replace("digits", "sum")
    rules = Rules(
        tiles=tiles,
        dice=dice,
        operations=[*small.operations, "multiply"] if dice == 2 else "add",
        one_die=small.one_die,
        scoring=scoring,
        bust=small.bust and min(small.bust, 12),
    )
    goal = LOWEST if target < 0 else at_most(target)
    blocked = big_box.least_loss(rules, compiled(rules), goal, lambda _: None)
    assert np.allclose(blocked, least_losses(compiled(rules), [goal])[0], rtol=1e-12, atol=0)


@settings(max_examples=60)
@given(generators.rules(most_tiles=12), st.sampled_from([LOWEST, FASTEST, at_most(5)]))
def test_the_tile_by_tile_pass_agrees_with_the_plain_one_everywhere(rules, goal):
    problem = compiled(replace(rules, cover="any"))
    plain = least_losses(problem, [goal])[0]
    assert np.allclose(tile_by_tile.least_loss(problem, goal), plain, rtol=1e-12, atol=0)


def test_the_300_agrees_with_its_own_moves():
    """Each value is the average, over the throws, of the best that a legal move leads to."""
    rules, random = Rules.variant("the-300"), Random(1)
    best = BestPlay(rules, (LOWEST,))
    for open in [rules.fresh, *(random.getrandbits(24) for _ in range(40))]:
        tiles = frozenset(tiles_of(open))
        after = [
            chance
            * min(
                (best.value(open ^ move) for move in box.moves(rules, open, dice)),
                default=sum(tiles),
            )
            for dice, chance in reference.throws(4)
        ]
        assert best.value(open) == pytest.approx(sum(after), rel=1e-12)
