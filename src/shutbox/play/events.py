"""All that can happen in a game: the play at the box, and the comings and goings around it."""

from dataclasses import dataclass, fields
from typing import Any

from shutbox.engine.plays import Ending, Leave, Play, Roll, Shut
from shutbox.engine.position import Direction
from shutbox.engine.tiles import Mask


@dataclass(frozen=True, slots=True)
class Join:
    seat: int


@dataclass(frozen=True, slots=True)
class Vacate:
    seat: int


@dataclass(frozen=True, slots=True)
class Rename:
    """The name itself is kept apart, so that it can be deleted."""

    seat: int


@dataclass(frozen=True, slots=True)
class Start:
    """Play begins without the seats that are still vacant."""

    seat: int


@dataclass(frozen=True, slots=True)
class HandOver:
    seat: int


@dataclass(frozen=True, slots=True)
class TakeBack:
    seat: int


@dataclass(frozen=True, slots=True)
class Undo:
    seat: int


@dataclass(frozen=True, slots=True)
class Rematch:
    seat: int


Event = Play | Join | Vacate | Rename | Start | HandOver | TakeBack | Undo | Rematch

EVENTS: dict[str, type[Event]] = {
    "roll": Roll,
    "shut": Shut,
    "leave": Leave,
    "join": Join,
    "vacate": Vacate,
    "rename": Rename,
    "start": Start,
    "hand-over": HandOver,
    "take-back": TakeBack,
    "undo": Undo,
    "rematch": Rematch,
}
_SHAPES = {kind: (name, [field.name for field in fields(kind)]) for name, kind in EVENTS.items()}


@dataclass(frozen=True, slots=True)
class Step:
    """An event with its consequences, so that it can be shown without knowing a rule."""

    event: Event
    round: int
    open: Mask
    direction: Direction = "shut"
    ended: Ending | None = None
    by_computer: bool = False
    missed: bool = False  # the throw fitted nothing, and yet its box goes on
    again: bool = False  # the turn that it ended has earned another
    play_off: int = 0
    back_to: int | None = None  # an undo voids all play from the step with this index


def to_json(event: Event) -> dict[str, Any]:
    name, field_names = _SHAPES[type(event)]
    return {"type": name} | {field: getattr(event, field) for field in field_names}


def from_json(stored: dict[str, Any]) -> Event:
    """Takes an event's own fields, and passes over any that were derived from it."""
    kind = EVENTS[stored["type"]]
    values: list[Any] = [stored[field] for field in _SHAPES[kind][1]]
    values = [tuple(value) if isinstance(value, list) else value for value in values]
    return kind(*values)
