"""Where a game stands. Positions never change: play makes new ones."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import Any, Literal, Self

from shutbox.engine.dice import Dice
from shutbox.engine.rules import Rules
from shutbox.engine.tiles import Mask

# Which way a seat turns tiles. The API calls this the turn's "goal".
Direction = Literal["shut", "reopen"]


@dataclass(frozen=True, slots=True)
class Turn:
    seat: int
    round: int
    open: Mask
    direction: Direction = "shut"
    dice: Dice | None = None  # the throw that waits for a move
    throws: int = 0
    doubled: bool = False  # one of the throws was a double
    play_off: int = 0  # which of its round's play-offs this box is in, if any

    def targets(self, rules: Rules) -> Mask:
        """The tiles that are still to be turned."""
        return self.open if self.direction == "shut" else rules.fresh ^ self.open


@dataclass(frozen=True, slots=True)
class Score:
    penalties: tuple[int, ...] = ()
    turns: int = 0  # turns finished, which numbers the next one's dice
    chips: int = 0
    out: bool = False

    @property
    def total(self) -> int:
        return sum(self.penalties)


@dataclass(frozen=True, slots=True)
class Result:
    winners: tuple[int, ...]
    reason: str


@dataclass(frozen=True, slots=True)
class Position:
    rules: Rules
    scores: tuple[Score, ...]
    turn: Turn | None
    result: Result | None = None
    notes: Any = None  # what the format must remember between turns; nothing else reads it

    def lowest(self, seats: Iterable[int]) -> tuple[int, ...]:
        return least(seats, lambda seat: self.scores[seat].total)

    def with_fresh_box(self, seat: int, round: int, play_off: int = 0) -> Self:
        return replace(self, turn=Turn(seat, round, self.rules.fresh, play_off=play_off))

    def with_score(self, seat: int, **changes: Any) -> Self:
        changed = replace(self.scores[seat], **changes)
        return replace(self, scores=(*self.scores[:seat], changed, *self.scores[seat + 1 :]))

    def with_result(self, winners: tuple[int, ...], reason: str) -> Self:
        return replace(self, turn=None, result=Result(winners, reason))


def least(seats: Iterable[int], measure: Callable[[int], int]) -> tuple[int, ...]:
    """All the seats that share the least."""
    measures = {seat: measure(seat) for seat in seats}
    return tuple(seat for seat, value in measures.items() if value == min(measures.values()))
