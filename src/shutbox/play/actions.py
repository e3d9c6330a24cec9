"""What a person may ask for. The server, not the person, decides what the dice show."""

from dataclasses import dataclass
from typing import Any, Literal


@dataclass(frozen=True, slots=True)
class Action:
    type: Literal["roll", "shut"]
    count: int | None = None  # left out, the full throw if it is allowed
    tiles: tuple[int, ...] | None = None

    def to_json(self) -> dict[str, Any]:
        """The same for every way of writing the same action, so that a repeat can be known."""
        fields = {
            "type": self.type,
            "count": self.count,
            "tiles": self.tiles and sorted(self.tiles),
        }
        return {name: value for name, value in fields.items() if value is not None}
