"""Everything about a game that is settled before its first throw."""

from dataclasses import asdict, dataclass, replace
from typing import Any, Self

from shutbox.engine.format import Format
from shutbox.engine.formats import FORMATS, TABLE_FORMATS
from shutbox.engine.formats.match import BOXES, PLAYER, Match
from shutbox.engine.levels import Level
from shutbox.engine.rule_errors import SettingsError
from shutbox.engine.rules import Rules, check_playable
from shutbox.odds.analysis.typical_box import penalty_chances
from shutbox.odds.solver.backward_pass import SMALL_BOX

MATCH_NAMES = {PLAYER: "You"}
DAILY = "daily"  # what the API calls the format of a match that has a day
FORMAT_NAMES = (Match.name, DAILY, *TABLE_FORMATS)


@dataclass(frozen=True, slots=True)
class Seat:
    """Names are kept apart from play, so that a person's can be deleted."""

    computer: Level | None = None
    hints: bool = False
    vacant: bool = False  # waits for someone to join; "open" wherever it is stored or served
    handed_over: bool = False

    @property
    def played_by(self) -> Level | None:
        return "medium" if self.handed_over else self.computer

    def to_json(self) -> dict[str, Any]:
        stored = asdict(self)
        stored["open"] = stored.pop("vacant")
        return stored

    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> Self:
        return cls(stored["computer"], stored["hints"], stored["open"], stored["handed_over"])


@dataclass(frozen=True, slots=True)
class Setup:
    format: Format
    rules: Rules
    seats: tuple[Seat, ...]
    level: Level | None = None
    day: str | None = None
    real_dice: bool = False
    online: bool = False
    lesson: bool = False  # a pupil's box, which the page opens as a lesson and lists nowhere
    no_hurry: bool = False  # an online table that is played over days

    def __post_init__(self) -> None:
        check_playable(self.rules)
        self.format.check(self.rules, len(self.seats))
        if all(seat.computer or seat.vacant for seat in self.seats):
            raise SettingsError("A table needs at least one named person.", "no-person")
        if self.lesson and (len(self.seats) > 1 or self.real_dice):
            raise SettingsError("A lesson has one seat, and no real dice.", "lesson-seats")
        needs_odds = any(seat.hints or seat.computer == "hard" for seat in self.seats)
        if needs_odds and self.rules.tiles > SMALL_BOX:
            detail = f"Hard and hints use exact odds, which need {SMALL_BOX} tiles or fewer."
            raise SettingsError(detail, "odds-tiles")

    @classmethod
    def match(cls, level: Level, rules: Rules | None = None) -> Self:
        """`rules` replace the level's box."""
        seats = Seat(hints=level == "easy"), Seat(level)
        return cls(Match(), rules or BOXES[level], seats, level)

    @classmethod
    def challenge(cls, level: Level, day: str | None, rules: Rules | None = None) -> Self:
        """`rules` replace the level's box."""
        return cls(Match(), rules or BOXES[level], (Seat(), Seat(level)), level, day)

    @classmethod
    def table(
        cls,
        format_name: str,
        chosen: dict[str, Any],
        rules: Rules,
        seats: tuple[Seat, ...],
        real_dice: bool = False,
        lesson: bool = False,
        no_hurry: bool = False,
    ) -> Self:
        """`chosen` holds those of the format's own settings that were not left to their default."""
        format = TABLE_FORMATS[format_name].for_box(rules, chosen, penalty_chances)
        online = any(seat.vacant for seat in seats)
        setup = cls(format, rules, seats, real_dice=real_dice, online=online, lesson=lesson)
        return replace(setup, no_hurry=no_hurry and online)  # on one device, nobody is hurried

    @property
    def format_name(self) -> str:
        return DAILY if self.day else self.format.name

    def to_json(self) -> dict[str, Any]:
        stored = asdict(self)
        stored["format"]["name"] = self.format.name
        stored["rules"] = self.rules.settings()
        stored["seats"] = [seat.to_json() for seat in self.seats]
        for mark in ("lesson", "no_hurry"):
            if not stored[mark]:
                del stored[mark]
        return stored

    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> Self:
        settings = dict(stored["format"])
        parts: dict[str, Any] = {
            "format": FORMATS[settings.pop("name")](**settings),
            "rules": Rules(**stored["rules"]),
            "seats": tuple(Seat.from_json(seat) for seat in stored["seats"]),
        }
        return cls(**stored | parts)
