"""The public functions. They speak in tiles, where the rest of the package speaks in masks."""

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction

import numpy as np

from shutbox.engine import box
from shutbox.engine.dice import Dice
from shutbox.engine.format import MOST_ROUNDS
from shutbox.engine.operations import ADDING
from shutbox.engine.referee import check_faces, check_reachable, checked_mask
from shutbox.engine.rule_errors import IllegalPlayError, SettingsError
from shutbox.engine.rules import FACES, Rules, require_number
from shutbox.engine.tiles import Mask, Tiles, tiles_of
from shutbox.engine.typed import numbers
from shutbox.odds.best_play import BestPlay
from shutbox.odds.goals import Goal, Values
from shutbox.odds.outcomes import distribution
from shutbox.odds.strategies import Strategy, as_player
from shutbox.odds.throws import throws

MOST_TILES_TO_LIST = 16
MOST_SUMS = 10_000_000


@dataclass(frozen=True, slots=True)
class Move:
    tiles: Tiles
    value: float


@dataclass(frozen=True, slots=True)
class Count:
    count: int
    value: float


@dataclass(frozen=True, slots=True)
class Evaluation:
    expected_penalty: float
    shut_chance: float
    distribution: dict[int, float]


@dataclass(frozen=True, slots=True)
class Duel:
    win: float
    draw: float
    loss: float


class Solution:
    """Best play for one box. By its goal, a value is a penalty, a chance or a number of throws."""

    def __init__(self, best: BestPlay) -> None:
        self._best = best

    @property
    def value(self) -> float:
        """The value of a fresh box."""
        return self._best.value(self._best.rules.fresh)

    def moves(self, open: Iterable[int] | str, dice: Iterable[int] | int | str) -> list[Move]:
        """Every legal move, best first; none if the throw ends the box. A total may do for dice."""
        mask = open_mask(self._best.rules, open)
        options = self._best.moves(mask, throw_at(self._best.rules, mask, numbers(dice)))
        return [Move(tiles_of(option.choice), option.value) for option in options]

    def counts(self, open: Iterable[int] | str) -> list[Count]:
        """Every number of dice that may be thrown, best first."""
        options = self._best.counts(open_mask(self._best.rules, open))
        return [Count(option.choice, option.value) for option in options]


def solve(rules: Rules, goal: str = "lowest") -> Solution:
    """The goal is "lowest", "shut", "at-most:N" or "fastest"."""
    return Solution(BestPlay(checked_rules(rules), (Goal.named(goal),)))


def evaluate(rules: Rules, strategy: Strategy | str) -> Evaluation:
    """The exact results of a strategy, or of "easy", "medium" or "hard"."""
    require_listable(rules, "Evaluating")
    return evaluation_of(distribution(rules, as_player(rules, strategy), rules.fresh))


def evaluation_of(chances: dict[int, Fraction]) -> Evaluation:
    expected = sum(left * chance for left, chance in chances.items())
    floats = {left: float(chance) for left, chance in chances.items()}
    return Evaluation(float(expected), floats.get(0, 0.0), floats)


def duel(rules: Rules, first: Strategy | str, second: Strategy | str, rounds: int = 5) -> Duel:
    """The first strategy's chances of the lower total. Neither sees the other's score."""
    rounds = require_number("rounds", rounds, 1, MOST_ROUNDS)
    return duel_of(evaluate(rules, first), evaluate(rules, second), rounds)


def duel_of(first: Evaluation, second: Evaluation, rounds: int) -> Duel:
    (mine, my_chances), (theirs, their_chances) = (
        _totals(each.distribution, rounds) for each in (first, second)
    )
    below = np.concatenate([[0], np.cumsum(their_chances)])
    under, up_to = (below[np.searchsorted(theirs, mine, side)] for side in ("left", "right"))
    return Duel(*(float(my_chances @ part) for part in (below[-1] - up_to, up_to - under, under)))


def open_mask(rules: Rules, open: Iterable[int] | str) -> Mask:
    if not (tiles := numbers(open)):
        raise IllegalPlayError("no-open-tiles", "Give at least one open tile.")
    mask = checked_mask(rules, tiles)
    if never := tiles_of(mask & ~rules.fresh):
        raise IllegalPlayError(
            "tile-turned", f"Tile {never[0]} is shut from the start of this box."
        )
    check_reachable(rules, mask)
    return mask


def throw_at(rules: Rules, open: Mask, roll: Dice) -> Dice:
    """One number is a total, of whichever dice may be thrown."""
    counts = box.counts(rules, open)
    if len(roll) != 1:
        if len(roll) not in counts:
            detail = f"A throw here is of {' or '.join(map(str, counts))} dice, not {len(roll)}."
            raise IllegalPlayError("wrong-count", detail)
        check_faces(roll)
        return roll
    if counts[-1] == 1 and 1 <= roll[0] <= FACES:
        return roll
    if rules.operations != ADDING:
        detail = "With these operations the faces matter: give both, such as 3,4."
        raise IllegalPlayError("faces-matter", detail)
    ways = [dice for dice in throws(counts[0]) if sum(dice) == roll[0]]
    if not ways:
        detail = (
            f"{roll[0]} can't be thrown here: a throw is from {counts[-1]} to {FACES * counts[0]}."
        )
        raise IllegalPlayError("no-such-throw", detail)
    if rules.cover in ("faces", "single"):
        detail = f"With cover '{rules.cover}' the faces matter: give both, such as {ways[0]}."
        raise IllegalPlayError("faces-matter", detail)
    return ways[0]


def require_listable(rules: Rules, purpose: str) -> None:
    if checked_rules(rules).tiles > MOST_TILES_TO_LIST:
        raise SettingsError(f"{purpose} takes at most {MOST_TILES_TO_LIST} tiles.")


def checked_rules(rules: Rules) -> Rules:
    if not isinstance(rules, Rules):
        raise SettingsError(f"Give Rules() or Rules.variant(name), not {rules!r}.")
    return rules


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
