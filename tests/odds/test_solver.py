import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from shutbox.engine.rules import Rules
from shutbox.engine.tiles import mask_of
from shutbox.odds.best_play import BestPlay
from shutbox.odds.goals import LOWEST, SHUT, at_most
from tests.kit import reference, strategies
from tests.kit.figures import BEST_PLAY, TARGETS


def value(rules, goal):
    return BestPlay(rules, (goal,)).value(rules.fresh)


@pytest.mark.parametrize(("rules", "penalty", "chance"), BEST_PLAY)
def test_known_values(rules, penalty, chance):
    assert value(Rules(**rules), LOWEST) == pytest.approx(penalty, rel=1e-9)
    assert value(Rules(**rules), SHUT) == pytest.approx(chance, rel=1e-9)


@pytest.mark.parametrize(("rules", "target", "chance"), TARGETS)
def test_known_targets(rules, target, chance):
    assert value(Rules(**rules), at_most(target)) == pytest.approx(chance, rel=1e-9)


@settings(max_examples=80)
@given(strategies.rules(most_tiles=8), st.none() | st.just(0) | st.integers(1, 20))
def test_the_solver_agrees_with_exact_fractions(rules, target):
    if target is None:
        goal, exact = LOWEST, reference.Solution(rules, lambda left: (left,))
    else:
        goal, exact = at_most(target), reference.Solution(rules, lambda left: (-(left <= target),))
    best, open = BestPlay(rules, (goal,)), reference.fresh(rules)
    for position in [open, *(open - {tile} for tile in open)]:
        expected = abs(float(exact.value(position)[0]))
        assert best.value(mask_of(position)) == pytest.approx(expected, rel=1e-9, abs=0)


def test_a_big_box_is_refused():
    with pytest.raises(ValueError, match="12 tiles or fewer"):
        value(Rules(tiles=13, dice=3), LOWEST)
