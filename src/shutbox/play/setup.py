"""Everything about a game that is settled before its first throw."""

from dataclasses import asdict, dataclass, replace
from typing import Any, Self

from shutbox.engine.formats import FORMATS
from shutbox.engine.formats.match import BOXES, Level, Match
from shutbox.engine.position import Format
from shutbox.engine.rules import Rules


@dataclass(frozen=True, slots=True)
class Seat:
    name: str
    computer: Level | None = None
    hints: bool = False


@dataclass(frozen=True, slots=True)
class Setup:
    format: Format
    rules: Rules
    seats: tuple[Seat, ...]
    level: Level | None = None
    day: str | None = None

    @classmethod
    def match(cls, level: Level) -> Self:
        seats = (Seat("You", hints=level == "easy"), Seat("Computer", computer=level))
        return cls(Match(), BOXES[level], seats, level)

    @classmethod
    def challenge(cls, level: Level, day: str | None) -> Self:
        seats = (Seat("You"), Seat("Computer", computer=level))
        return replace(cls.match(level), seats=seats, day=day)

    @property
    def format_name(self) -> str:
        return "daily" if self.day else self.format.name

    def to_json(self) -> dict[str, Any]:
        stored = asdict(self)
        stored["format"]["name"] = self.format.name
        return stored

    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> Self:
        settings = dict(stored["format"])
        parts: dict[str, Any] = {
            "format": FORMATS[settings.pop("name")](**settings),
            "rules": Rules(**stored["rules"]),
            "seats": tuple(Seat(**seat) for seat in stored["seats"]),
        }
        return cls(**stored | parts)
