"""Other people's strategies, held to the rules."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, get_args

from shutbox.engine import box
from shutbox.engine.dice import Dice
from shutbox.engine.levels import Level
from shutbox.engine.rules import Rules, require_choice
from shutbox.engine.tiles import Mask, Tiles, tiles_of
from shutbox.engine.typed import word
from shutbox.odds.best_play import BestPlay
from shutbox.odds.computers import Player, computer
from shutbox.odds.goals import LOWEST

Strategy = Callable[[frozenset[int], Dice, list[Tiles]], Iterable[int]]


class StrategyError(ValueError):
    """A strategy raised, or made an illegal choice. The message gives the position."""


@dataclass(frozen=True)
class Supervised:
    rules: Rules
    strategy: Strategy

    def count(self, open: Mask) -> int:
        counts, choose = box.counts(self.rules, open), getattr(self.strategy, "count", None)
        if choose is None or len(counts) == 1:
            return counts[0]
        chosen = _asked(open, (), lambda: choose(frozenset(tiles_of(open)), list(counts)))
        if chosen not in counts:
            raise StrategyError(
                f"{_where(open, ())}, the strategy chose {chosen!r} dice, not one of {counts}."
            )
        return int(chosen)

    def move(self, open: Mask, dice: Dice) -> Mask:
        legal = {tiles_of(move): move for move in box.moves(self.rules, open, dice)}
        chosen = _asked(
            open, dice, lambda: self.strategy(frozenset(tiles_of(open)), dice, list(legal))
        )
        try:
            return legal[tuple(sorted(chosen))]
        except (KeyError, TypeError):
            fault = f"the strategy returned {chosen!r}, which is not one of {list(legal)}"
            raise StrategyError(f"{_where(open, dice)}, {fault}.") from None


def as_player(rules: Rules, strategy: Strategy | str) -> Player:
    if callable(strategy):
        return Supervised(rules, strategy)
    strategy = word(strategy)
    require_choice("A strategy that is not a function", strategy, get_args(Level))
    if strategy == "hard":
        return BestPlay(rules, (LOWEST,))
    return computer("easy" if strategy == "easy" else "medium", rules)


def _asked(open: Mask, dice: Dice, ask: Callable[[], Any]) -> Any:
    try:
        return ask()
    except (Exception, SystemExit) as error:
        raise StrategyError(f"{_where(open, dice)}, the strategy raised {error!r}.") from error


def _where(open: Mask, dice: Dice) -> str:
    thrown = f" and a throw of {'+'.join(map(str, dice))}" if dice else ""
    return f"With {','.join(map(str, tiles_of(open)))} open{thrown}"
