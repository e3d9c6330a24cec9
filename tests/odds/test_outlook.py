import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from shutbox.engine.tiles import up_to
from shutbox.odds.analysis.outcomes import distribution
from shutbox.odds.analysis.outlook import outlook
from shutbox.odds.solver.best_play import BestPlay
from shutbox.odds.solver.goals import LOWEST, at_most
from tests.kit import generators


@settings(max_examples=60)
@given(
    generators.rules(most_tiles=9),
    st.just(LOWEST) | st.builds(at_most, st.integers(0, 20)),
    st.integers(0, 511),
)
def test_the_quick_outlook_is_the_exact_one_ties_included(rules, goal, shut):
    best = BestPlay(rules, (goal,))
    for start in (rules.fresh, rules.fresh & ~(shut & up_to(rules.tiles))):
        exact = {left: float(chance) for left, chance in distribution(rules, best, start).items()}
        assert outlook(best, start) == pytest.approx(exact, rel=1e-9)
