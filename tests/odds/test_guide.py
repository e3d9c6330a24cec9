import doctest
from pathlib import Path

import pytest

from shutbox import Rules
from tests.kit import reference

DOCS = Path(__file__).parents[2] / "docs"


@pytest.mark.parametrize("page", ["guide.md", "simulation.md"])
def test_the_examples_run(page):
    failed, tried = doctest.testfile(str(DOCS / page), module_relative=False, encoding="utf-8")
    assert (failed, tried > 0) == (0, True)


def test_the_plain_solver_gives_the_same_chance_of_winning_the_round():
    rules = Rules()

    def least(loss):
        return reference.Solution(rules, loss).value(reference.fresh(rules))[0]

    holds = [least(lambda left, mine=mine: (int(left > mine),)) ** 2 for mine in range(7)]
    chance = -least(lambda left: (-holds[left] if left < 7 else 0,))
    assert f"Your best chance is {float(chance):.2%}." in (DOCS / "guide.md").read_text("utf-8")
