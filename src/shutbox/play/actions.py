"""What a person may ask for."""

from dataclasses import dataclass
from typing import Any, Literal

ActionType = Literal[
    "roll",
    "shut",
    "leave",
    "undo",
    "join",
    "vacate",
    "rename",
    "start",
    "hand-over",
    "take-back",
    "rematch",
]


@dataclass(frozen=True, slots=True)
class Action:
    type: ActionType
    count: int | None = None  # left out, the full throw if it is allowed
    dice: tuple[int, ...] | None = None  # only where people throw real ones
    tiles: tuple[int, ...] | None = None
    seat: int | None = None
    name: str | None = None  # never stored with the action
    unless_final: bool = False  # to be refused if it would end the game beyond undoing

    def to_json(self) -> dict[str, Any]:
        """The same for every way of writing the same action, so that a repeat can be known."""
        fields = {
            "type": self.type,
            "count": self.count,
            "dice": None if self.dice is None else list(self.dice),
            "tiles": None if self.tiles is None else sorted(self.tiles),
            "seat": self.seat,
        }
        return {name: value for name, value in fields.items() if value is not None}
