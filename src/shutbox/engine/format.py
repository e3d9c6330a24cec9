"""What a format must say, and what it may. The rest of the program asks only these questions."""

from collections.abc import Callable, Mapping
from dataclasses import asdict, dataclass, replace
from typing import Any, ClassVar, Literal, Self

from shutbox.engine.position import Position, Score, Turn
from shutbox.engine.rule_errors import SettingsError
from shutbox.engine.rules import Rules
from shutbox.engine.settings import check_settings

MOST_SEATS = 12
MOST_ROUNDS = 50
HIGHEST_LIMIT = 10**15  # which keeps every total below 2**53

# What hints and the hard computer play for. Each has its solver in `odds.computers`.
Objective = Literal["lowest-penalty", "turn-every-tile", "fewest-throws"]
Outcome = Literal["win", "draw", "loss"]
Chances = Callable[[Rules], Mapping[int, float]]  # of each penalty, for a box that is well played


@dataclass(frozen=True, slots=True)
class PersonalResult:
    """What a finished game adds to its one player's history, and to any leaderboard."""

    seat: int
    outcome: Outcome
    points: int


@dataclass(frozen=True)
class Format:
    """How boxes add up to a game. Each format is a frozen dataclass of its own settings."""

    name: ClassVar[str]
    fewest_seats: ClassVar[int] = 2
    has_penalties: ClassVar[bool] = True
    has_review: ClassVar[bool] = True
    # A table's host chooses its box and its seats. Otherwise a level settles them.
    for_tables: ClassVar[bool] = True

    # Setting a game up

    def __post_init__(self) -> None:
        check_settings(self)

    @classmethod
    def for_box(cls, rules: Rules, chosen: dict[str, Any], chances: Chances) -> Self:
        """With the settings that were chosen, and for the rest defaults that suit the box."""
        return cls(**chosen)

    def check(self, rules: Rules, seats: int) -> None:
        """Raises if no game can be played on this box with so many seats."""
        if not self.fewest_seats <= seats <= MOST_SEATS:
            detail = (
                f"A {self.name} game has {self.fewest_seats} to {MOST_SEATS} seats, not {seats}."
            )
            raise SettingsError(detail, "seat-count")

    # Playing it

    def after_turn(self, position: Position, turn: Turn) -> Position:
        """Begins the next turn or ends the game. `turn` is over, and already scored."""
        raise NotImplementedError

    def after_throw(self, position: Position, turn: Turn) -> Position:
        """A throw is done with, and its box goes on."""
        return replace(position, turn=turn)

    @property
    def ends_at_a_miss(self) -> bool:
        """Whether a throw that fits nothing ends the box."""
        return True

    def earns_another(self, rules: Rules, turn: Turn) -> bool:
        """Whether a turn that is over has earned its seat one more."""
        return False

    def check_leaving(self) -> None:
        """Raises if a real box can't be told only by what was left open."""

    @property
    def objective(self) -> Objective:
        return "lowest-penalty"

    def to_beat(self, position: Position, turn: Turn) -> int | None:
        """When this box alone settles the game, the penalty that would draw it."""
        return None

    # Telling others of it

    def settings(self, seats: int) -> dict[str, Any]:
        """Its own settings, as they stand at a table of so many seats."""
        return asdict(self)

    def seat_fields(self, position: Position, seat: int) -> dict[str, Any]:
        """What it adds to a seat of the Game."""
        return {}

    def ending_fields(self, rules: Rules, seat: int, scores: tuple[Score, ...]) -> dict[str, Any]:
        """What it adds to the event that ends a seat's box, given the scores after that."""
        return {}

    def personal_result(self, position: Position) -> PersonalResult | None:
        """Once the game is over, if it is a kind that is kept in a player's history."""
        return None
