"""The public functions. They speak in tiles, where the rest of the package speaks in masks."""

import warnings
from dataclasses import dataclass
from fractions import Fraction
from typing import SupportsIndex

import numpy as np

from shutbox.engine.format import MOST_ROUNDS
from shutbox.engine.rule_errors import SettingsError
from shutbox.engine.rules import Rules
from shutbox.engine.settings import require_number
from shutbox.odds.analysis.outcomes import bars, distribution, lengths
from shutbox.odds.library import pictures
from shutbox.odds.library.arguments import checked_lead, checked_rules, require_listable
from shutbox.odds.library.own_goal import Loss, own_goal
from shutbox.odds.library.solution import Solution
from shutbox.odds.library.strategies import Strategy, as_player, is_steady
from shutbox.odds.solver.best_play import BestPlay
from shutbox.odds.solver.goals import Goal, Values

MOST_SUMS = 10_000_000

UNSTEADY = (
    "The strategy answered one question in two ways, so this result is neither exact nor "
    "repeatable. Have it answer with chances, such as {move: 1 / len(moves) for move in moves}, "
    "or use simulate()."
)


@dataclass(frozen=True, slots=True)
class Evaluation:
    expected_penalty: float
    shut_chance: float
    distribution: dict[int, float]

    def __repr__(self) -> str:
        ends = self.distribution
        return (
            f"Evaluation(expected_penalty={self.expected_penalty:.6g}, "
            f"shut_chance={self.shut_chance:.6g}, "
            f"distribution=<{min(ends)} to {max(ends)}>)"
        )

    def _repr_html_(self) -> str:
        return pictures.penalties(
            f"Expected penalty {self.expected_penalty:,.4f}, chance to shut {self.shut_chance:.4%}",
            grouped := bars(self.distribution),
            lengths(grouped),
        )


@dataclass(frozen=True, slots=True)
class Duel:
    win: float
    draw: float
    loss: float

    def __repr__(self) -> str:
        return f"Duel(win={self.win:.6g}, draw={self.draw:.6g}, loss={self.loss:.6g})"

    def _repr_html_(self) -> str:
        chances = {"Win": self.win, "Draw": self.draw, "Loss": self.loss}
        rows = ((name, chance, chance / max(chances.values())) for name, chance in chances.items())
        return pictures.chart("The first strategy's chances", ("Result", "Chance", ""), rows)


def solve(rules: Rules, goal: str | Loss = "lowest") -> Solution:
    """The goal is "lowest", "shut", "at-most:N", "fastest", or a loss of the tiles left open."""
    checked_rules(rules)
    aim = own_goal(rules, goal) if callable(goal) else Goal.named(goal)
    return Solution(BestPlay(rules, (aim,)))


def evaluate(rules: Rules, strategy: Strategy | str) -> Evaluation:
    """The exact results of a strategy, or of "easy", "medium" or "hard"."""
    return _evaluations(rules, strategy)[0]


def evaluation_of(chances: dict[int, Fraction]) -> Evaluation:
    expected = sum(left * chance for left, chance in chances.items())
    floats = {left: float(chance) for left, chance in chances.items()}
    return Evaluation(float(expected), floats.get(0, 0.0), floats)


def duel(
    rules: Rules,
    first: Strategy | str,
    second: Strategy | str,
    rounds: SupportsIndex = 5,
    lead: SupportsIndex = 0,
) -> Duel:
    """The first strategy's chances of the lower total. Neither sees the other's score.

    `lead` is how much less the first has left so far.
    """
    rounds, lead = require_number("rounds", rounds, 1, MOST_ROUNDS), checked_lead(lead)
    mine, theirs = _evaluations(rules, first, second)
    return duel_of(mine, theirs, rounds, lead)


def duel_of(first: Evaluation, second: Evaluation, rounds: int, lead: int = 0) -> Duel:
    (mine, my_chances), (theirs, their_chances) = (
        _totals(each.distribution, rounds) for each in (first, second)
    )
    below = np.concatenate([[0], np.cumsum(their_chances)])
    under, up_to = (below[np.searchsorted(theirs, mine - lead, side)] for side in ("left", "right"))
    return Duel(*(float(my_chances @ part) for part in (below[-1] - up_to, up_to - under, under)))


def _evaluations(rules: Rules, *strategies: Strategy | str) -> list[Evaluation]:
    require_listable(rules, "Evaluating")
    players = [as_player(rules, strategy) for strategy in strategies]
    found = [evaluation_of(distribution(rules, player, rules.fresh)) for player in players]
    if not all(map(is_steady, players)):
        warnings.warn(UNSTEADY, stacklevel=3)
    return found


def _totals(one_box: dict[int, float], rounds: int) -> tuple[Values, Values]:
    """Each total that so many boxes can come to, in order, and its chance."""
    totals, chances = np.zeros(1), np.ones(1)
    for _ in range(rounds):
        if len(totals) * len(one_box) > MOST_SUMS:
            raise SettingsError("This scoring makes too many different totals. Use fewer rounds.")
        totals, place = np.unique(np.add.outer(totals, list(one_box)).ravel(), return_inverse=True)
        chances = np.bincount(place, np.outer(chances, list(one_box.values())).ravel()).astype(
            float
        )
    return totals, chances
