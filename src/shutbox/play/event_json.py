"""Events as they are stored and sent."""

from dataclasses import fields
from typing import Any

from shutbox.engine.events import Event, Roll, Shut

EVENTS: dict[str, type[Event]] = {"roll": Roll, "shut": Shut}
_TYPES = {kind: (name, [field.name for field in fields(kind)]) for name, kind in EVENTS.items()}


def to_json(event: Event) -> dict[str, Any]:
    name, field_names = _TYPES[type(event)]
    return {"type": name} | {field: getattr(event, field) for field in field_names}


def from_json(stored: dict[str, Any]) -> Event:
    """Takes an event's own fields, and passes over any that were derived from it."""
    kind = EVENTS[stored["type"]]
    values: list[Any] = [stored[field] for field in _TYPES[kind][1]]
    values = [tuple(value) if isinstance(value, list) else value for value in values]
    return kind(*values)
