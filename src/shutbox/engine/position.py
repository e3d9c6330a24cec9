"""Where a game stands. Positions never change: play makes new ones."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import Any, ClassVar, Literal, Self

from shutbox.engine.dice import Dice
from shutbox.engine.rule_errors import SettingsError
from shutbox.engine.rules import Rules
from shutbox.engine.tiles import Mask

MOST_SEATS = 12
MOST_ROUNDS = 50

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


class Format:
    """How boxes add up to a game. Each is a frozen dataclass of its own settings."""

    name: ClassVar[str]
    has_penalties: ClassVar[bool] = True
    fewest_seats: ClassVar[int] = 2

    def after_turn(self, position: "Position", turn: Turn) -> "Position":
        """Begins the next turn or ends the game. `turn` is over, and already scored."""
        raise NotImplementedError

    def check(self, rules: Rules, seats: int) -> None:
        if not self.fewest_seats <= seats <= MOST_SEATS:
            detail = (
                f"A {self.name} game has {self.fewest_seats} to {MOST_SEATS} seats, not {seats}."
            )
            raise SettingsError(detail, "seat-count")

    def length(self, seats: int) -> int | None:
        """The number of rounds, where that is set."""
        return None

    def settings(self, seats: int) -> dict[str, Any]:
        return {"rounds": self.length(seats), **({} if self.length(seats) else vars(self))}

    def to_beat(self, position: "Position", turn: Turn) -> int | None:
        """When this box alone settles the game, the penalty that would draw it."""
        return None


@dataclass(frozen=True, slots=True)
class Position:
    rules: Rules
    format: Format
    scores: tuple[Score, ...]
    turn: Turn | None
    result: Result | None = None
    tied: tuple[int, ...] = ()  # the seats in a play-off, in their order of play
    play_offs: int = 0  # how many this round has had

    def lowest(self, seats: Iterable[int]) -> tuple[int, ...]:
        return least(seats, lambda seat: self.scores[seat].total)

    def with_fresh_box(self, seat: int, round: int) -> Self:
        return replace(self, turn=Turn(seat, round, self.rules.fresh))

    def with_score(self, seat: int, **changes: Any) -> Self:
        changed = replace(self.scores[seat], **changes)
        return replace(self, scores=(*self.scores[:seat], changed, *self.scores[seat + 1 :]))

    def with_result(self, winners: tuple[int, ...], reason: str) -> Self:
        return replace(self, turn=None, result=Result(winners, reason))


def least(seats: Iterable[int], measure: Callable[[int], int]) -> tuple[int, ...]:
    """All the seats that share the least."""
    measures = {seat: measure(seat) for seat in seats}
    return tuple(seat for seat, value in measures.items() if value == min(measures.values()))
