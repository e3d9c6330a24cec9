"""Other people's strategies, held to the rules."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from math import fsum
from typing import Any, SupportsFloat, SupportsIndex, get_args

from shutbox.engine import box
from shutbox.engine.dice import Dice
from shutbox.engine.levels import Level
from shutbox.engine.rules import Rules
from shutbox.engine.settings import require_choice
from shutbox.engine.tiles import Mask, Tiles, tiles_of
from shutbox.engine.typed import real, whole, word
from shutbox.odds.computers import Player, computer
from shutbox.odds.library.solution import Solution
from shutbox.odds.solver.best_play import BestPlay
from shutbox.odds.solver.goals import LOWEST

Strategy = Callable[
    [frozenset[int], Dice, list[Tiles]], Iterable[SupportsIndex] | Mapping[Tiles, SupportsFloat]
]
# Of each move or number of dice: all above 0, and adding up to 1. A sure one is the integer 1.
Chances = dict[int, float]

ROUNDING = 1e-6  # what chances worked out in 32 bits may be off by

# Every decision is put twice. The first few are put more often, since a small box has few in all.
FIRST_DECISIONS = 50
FIRST_REPEATS = 30


class StrategyError(ValueError):
    """A strategy raised, or made an illegal choice. The message gives the position."""


@dataclass
class Supervised:
    """`steady` holds until it answers one question in two ways. From then on it is asked once."""

    rules: Rules
    strategy: Strategy
    steady: bool = True
    _decisions: int = 0

    def count_chances(self, open: Mask, repeats: int | None = None) -> Chances:
        counts, choose = box.counts(self.rules, open), getattr(self.strategy, "count", None)
        if choose is None or len(counts) == 1:
            return {counts[0]: 1}
        return self._watched(
            _Question(choose, open, (), {count: count for count in counts}), repeats
        )

    def move_chances(self, open: Mask, dice: Dice, repeats: int | None = None) -> Chances:
        legal = {tiles_of(move): move for move in box.moves(self.rules, open, dice)}
        return self._watched(_Question(self.strategy, open, dice, legal), repeats)

    def _watched(self, question: "_Question", repeats: int | None) -> Chances:
        chances = question.put()
        if self.steady and len(question.legal) > 1:
            self._decisions += 1
            if repeats is None:
                repeats = FIRST_REPEATS if self._decisions <= FIRST_DECISIONS else 1
            self.steady = all(_alike(chances, question.put()) for _ in range(repeats))
        return chances


Chooser = Player | Supervised


def as_player(rules: Rules, strategy: Strategy | str) -> Chooser:
    if type(strategy) is Solution and strategy._best.rules == rules:
        return strategy._best
    if isinstance(strategy, type):
        raise StrategyError(
            f"Give an object as the strategy, such as {strategy.__name__}(), not its class."
        )
    if callable(strategy):
        return Supervised(rules, strategy)
    strategy = word(strategy)
    require_choice("A strategy that is not a function", strategy, get_args(Level))
    if strategy == "hard":
        return BestPlay(rules, (LOWEST,))
    return computer("easy" if strategy == "easy" else "medium", rules)


def count_chances(player: Chooser, open: Mask, repeats: int | None = None) -> Chances:
    if isinstance(player, Supervised):
        return player.count_chances(open, repeats)
    return {player.count(open): 1}


def move_chances(player: Chooser, open: Mask, dice: Dice, repeats: int | None = None) -> Chances:
    """For a throw that can be played."""
    if isinstance(player, Supervised):
        return player.move_chances(open, dice, repeats)
    return {player.move(open, dice): 1}


def is_steady(player: Chooser) -> bool:
    """Whether it has answered alike, in all the decisions that it has been put so far."""
    return not isinstance(player, Supervised) or player.steady


@dataclass(slots=True)
class _Question:
    ask: Callable[..., Any]
    open: Mask
    dice: Dice  # none, if it is about how many to throw
    legal: Mapping[Any, int]  # from each choice as a strategy names it

    def put(self) -> Chances:
        thrown = (self.dice,) if self.dice else ()
        try:
            answer = self.ask(frozenset(tiles_of(self.open)), *thrown, list(self.legal))
        except (Exception, SystemExit) as error:
            raise self._fault(f"raised {error!r}") from error
        return self._chances(answer) if isinstance(answer, Mapping) else {self._choice(answer): 1}

    def _chances(self, answer: Mapping[Any, Any]) -> Chances:
        chances: Chances = {}
        for named, given in answer.items():
            choice, chance = self._choice(named), real(given)
            if chance is None or not 0 <= chance <= 1 + ROUNDING:
                raise self._fault(f"gave {named!r} the chance {given!r}, not a number from 0 to 1")
            if chance:
                chances[choice] = chances.get(choice, 0) + chance
        if abs((total := fsum(chances.values())) - 1) > ROUNDING:
            raise self._fault(f"gave chances that add up to {total:.9g}, not 1")
        if len(chances) == 1:
            return dict.fromkeys(chances, 1)
        return {choice: chance / total for choice, chance in chances.items()}

    def _choice(self, named: Any) -> int:
        try:
            return self.legal[tuple(sorted(named)) if self.dice else whole(named) or named]
        except (KeyError, TypeError, ValueError):
            fault = f"chose {named!r} dice, not one of {tuple(self.legal)}"
            if self.dice:
                fault = f"returned {named!r}, which is not one of {list(self.legal)}"
            raise self._fault(fault) from None

    def _fault(self, what: str) -> StrategyError:
        thrown = f" and a throw of {'+'.join(map(str, self.dice))}" if self.dice else ""
        tiles = ",".join(map(str, tiles_of(self.open)))
        return StrategyError(f"With {tiles} open{thrown}, the strategy {what}.")


def _alike(one: Chances, other: Chances) -> bool:
    return one == other or all(
        abs(one.get(choice, 0) - other.get(choice, 0)) <= ROUNDING for choice in one | other
    )
