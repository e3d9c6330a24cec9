"""The public functions. They speak in tiles, where the rest of the package speaks in masks."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from shutbox.engine.errors import IllegalPlayError, SettingsError
from shutbox.engine.game import check_faces, checked_mask
from shutbox.engine.position import MOST_ROUNDS
from shutbox.engine.rules import Rules, require_number
from shutbox.engine.tiles import Mask, Tiles, tiles_of
from shutbox.odds.best_play import BestPlay
from shutbox.odds.goals import Goal, Values
from shutbox.odds.outcomes import distribution
from shutbox.odds.strategies import Strategy, as_player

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
    """Best play for one box. A value is an expected penalty or a chance, as the goal has it."""

    def __init__(self, best: BestPlay) -> None:
        self._best = best

    @property
    def value(self) -> float:
        """The value of a fresh box."""
        return self._best.value(self._best.rules.fresh)

    def moves(self, open: Iterable[int], dice: Iterable[int]) -> list[Move]:
        """Every legal move, best first. There are none if the throw ends the box."""
        rules, faces = self._best.rules, tuple(dice)
        check_throw(rules, faces)
        options = self._best.moves(open_mask(rules, open), faces)
        return [Move(tiles_of(option.choice), option.value) for option in options]

    def counts(self, open: Iterable[int]) -> list[Count]:
        """Every number of dice that may be thrown, best first."""
        options = self._best.counts(open_mask(self._best.rules, open))
        return [Count(option.choice, option.value) for option in options]


def solve(rules: Rules, goal: str = "lowest") -> Solution:
    """The goal is "lowest", "shut" or "at-most:N"."""
    return Solution(BestPlay(rules, (Goal.named(goal),)))


def evaluate(rules: Rules, strategy: Strategy | str) -> Evaluation:
    """The exact results of a strategy, or of "easy", "medium" or "hard"."""
    require_listable(rules)
    chances = distribution(rules, as_player(rules, strategy), rules.fresh)
    expected = sum(left * chance for left, chance in chances.items())
    floats = {left: float(chance) for left, chance in chances.items()}
    return Evaluation(float(expected), floats.get(0, 0.0), floats)


def duel(rules: Rules, first: Strategy | str, second: Strategy | str, rounds: int = 5) -> Duel:
    """The first strategy's chances of the lower total. Neither sees the other's score."""
    require_number("rounds", rounds, 1, MOST_ROUNDS)
    (mine, my_chances), (theirs, their_chances) = (
        _totals(evaluate(rules, strategy).distribution, rounds) for strategy in (first, second)
    )
    below = np.concatenate([[0], np.cumsum(their_chances)])
    under, up_to = (below[np.searchsorted(theirs, mine, side)] for side in ("left", "right"))
    return Duel(*(float(my_chances @ part) for part in (below[-1] - up_to, up_to - under, under)))


def open_mask(rules: Rules, open: Iterable[int]) -> Mask:
    tiles = tuple(open)
    if not tiles or not all(isinstance(tile, int) for tile in tiles):
        raise IllegalPlayError("no-open-tiles", "Give at least one open tile, as whole numbers.")
    mask = checked_mask(rules, tiles)
    if never := tiles_of(mask & ~rules.fresh):
        raise IllegalPlayError(
            "tile-turned", f"Tile {never[0]} is shut from the start of this box."
        )
    return mask


def check_throw(rules: Rules, dice: tuple[int, ...]) -> None:
    if len(dice) not in (1, rules.dice) or not all(isinstance(die, int) for die in dice):
        raise IllegalPlayError(
            "wrong-count", f"A throw is the faces of {rules.dice} dice, or of one."
        )
    check_faces(dice)


def require_listable(rules: Rules) -> None:
    if rules.tiles > MOST_TILES_TO_LIST:
        raise SettingsError(
            f"Going through every position takes at most {MOST_TILES_TO_LIST} tiles."
        )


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
