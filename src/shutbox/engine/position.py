"""Where a game stands. Positions never change: play makes new ones."""

from dataclasses import dataclass, replace
from typing import Any, ClassVar, Protocol, Self

from shutbox.engine.dice import Dice
from shutbox.engine.rules import Rules
from shutbox.engine.tiles import Mask


@dataclass(frozen=True, slots=True)
class Turn:
    seat: int
    round: int
    open: Mask
    dice: Dice | None = None  # the throw that waits for a move
    throws: int = 0


@dataclass(frozen=True, slots=True)
class Score:
    penalties: tuple[int, ...] = ()
    turns: int = 0  # turns finished, which numbers the next one's dice

    @property
    def total(self) -> int:
        return sum(self.penalties)


@dataclass(frozen=True, slots=True)
class Result:
    winners: tuple[int, ...]
    reason: str


class Format(Protocol):
    """How boxes add up to a game."""

    name: ClassVar[str]

    def after_turn(self, position: "Position", turn: Turn) -> "Position":
        """Begins the next turn or ends the game. `turn` is over, and already scored."""

    def to_beat(self, position: "Position", turn: Turn) -> int | None:
        """When this box alone settles the game, the penalty that would draw it."""


@dataclass(frozen=True, slots=True)
class Position:
    rules: Rules
    format: Format
    scores: tuple[Score, ...]
    turn: Turn | None
    result: Result | None = None

    def with_fresh_box(self, seat: int, round: int) -> Self:
        return replace(self, turn=Turn(seat, round, self.rules.fresh))

    def with_score(self, seat: int, **changes: Any) -> Self:
        changed = replace(self.scores[seat], **changes)
        return replace(self, scores=(*self.scores[:seat], changed, *self.scores[seat + 1 :]))

    def with_result(self, winners: tuple[int, ...], reason: str) -> Self:
        return replace(self, turn=None, result=Result(winners, reason))
