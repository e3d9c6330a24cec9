"""A whole game as one JSON file, and reading one back as people save it."""

from collections.abc import Iterable, Mapping
from dataclasses import fields, replace
from io import BytesIO
from typing import IO, TYPE_CHECKING, Annotated, Any, Literal, NotRequired, cast

from pydantic import Field, ValidationError

from shutbox.engine.formats import TABLE_FORMATS
from shutbox.engine.levels import Level
from shutbox.engine.referee import RULES_VERSION
from shutbox.engine.rule_errors import RuleError
from shutbox.engine.rules import LATER_SETTINGS, Rules
from shutbox.play.events import Rename, TakeBack, Vacate
from shutbox.play.game import Game
from shutbox.play.json_stream import LONGEST_VALUE, JsonStream, NotJsonError, TooBigError
from shutbox.play.packed_events import PackedEvents
from shutbox.play.report import EventReport, FormatSettings, ResultReport, RulesReport, SeatReport
from shutbox.play.setup import DAILY, FORMAT_NAMES, Seat, Setup
from shutbox.play.shapes import validator
from shutbox.play.views import Viewpoint, game_view

VERSION = 2
NEWEST = {"version": VERSION, "rules_version": RULES_VERSION}
# Each is just above the longest game, which docs/records.md describes, as PowerShell saves it.
LONGEST_RECORD = 350_000  # events
LARGEST_FILE = 1 << 30
# These change no play, so they raise no version, and each is written only when it is true.
MARKS = ("lesson", "on_device")

Hex = Annotated[str, Field(pattern="^[0-9a-fA-F]{64}$")]
if TYPE_CHECKING:
    FormatName = str
else:
    FormatName = Literal[FORMAT_NAMES]


class Record(FormatSettings):
    version: int
    rules_version: int
    id: str
    format: FormatName
    level: Level | None
    day: str | None
    real_dice: bool
    lesson: NotRequired[bool]
    on_device: NotRequired[bool]
    started_at: NotRequired[str | None]
    finished_at: NotRequired[str | None]
    rules: RulesReport
    commitment: Hex
    seed: Hex | None
    seats: list[SeatReport]
    events: list[EventReport]
    result: ResultReport | None


class NotARecordError(ValueError):
    """The message finishes a sentence that begins with the file's name."""


def record_of(game: Game, viewer: Viewpoint) -> Record:
    shown = game_view(game, viewer)
    kept = {
        field: value
        for field, value in shown.items()
        if field in Record.__annotations__ and (value or field not in MARKS)
    }
    return cast(Record, {"version": version_for(game), "rules_version": game.rules_version, **kept})


def version_for(game: Game) -> int:
    """The oldest that can hold it, since a reader passes over settings that it doesn't know."""
    setup = game.setup
    later_settings = any(name in setup.rules.settings() for name in LATER_SETTINGS)
    own_box = setup.level is not None and setup.rules != Setup.match(setup.level).rules
    began_away = {number for number, seat in enumerate(setup.seats) if seat.handed_over}
    later_events = any(
        isinstance(step.event, Vacate | Rename)
        or (isinstance(step.event, TakeBack) and step.event.seat in began_away)
        for step in game.steps
    )
    return 2 if later_settings or own_box or later_events else setup.format.record_version


def read_record(saved: bytes | IO[bytes], most_events: int | None = None) -> Record:
    """Stops at the first fault. The events can be counted and gone through, but not indexed."""
    file = BytesIO(saved) if isinstance(saved, bytes) else saved
    try:
        return _record(JsonStream(file, LARGEST_FILE), most_events or LONGEST_RECORD)
    except NotJsonError as error:
        raise NotARecordError(f"is not a record: it is not JSON. {error}.") from error
    except TooBigError as error:
        raise NotARecordError(f"{error}, unlike any record.") from error


def setup_of(record: Record) -> Setup:
    """The game as it stood before its first event."""
    rules, lesson = Rules(**record["rules"]), record.get("lesson", False)
    if kind := TABLE_FORMATS.get(record["format"]):
        format = kind(**_settings(record, (each.name for each in fields(kind))))
        seats = _seats_at_first(record)
        return Setup(format, rules, seats, real_dice=record["real_dice"], lesson=lesson)
    setup = replace(Setup.match(record["level"] or "medium"), lesson=lesson)
    if record["version"] > 1 and record["format"] != DAILY:  # a challenge may have its own box
        setup = replace(setup, rules=rules)
    due = setup.format.settings(len(setup.seats))
    if rules != setup.rules or record["real_dice"] or _settings(record, due) != due:
        raise RuleError("bad-settings", "These are not the settings of a match at its level.")
    return setup


def _settings(record: Mapping[str, Any], names: Iterable[str]) -> dict[str, Any]:
    return {name: record.get(name) for name in names}


def _seats_at_first(record: Record) -> tuple[Seat, ...]:
    """A record shows its seats as they ended, so a seat's first change says how it began."""
    handed_at_first: dict[int, bool] = {}
    for event in record["events"]:
        if event["type"] in ("hand-over", "take-back"):
            handed_at_first.setdefault(event["seat"], event["type"] == "take-back")
    return tuple(
        Seat(
            computer=None if seat["handed_over"] else seat["computer"],
            vacant=seat["open"],
            handed_over=handed_at_first.get(number, seat["handed_over"]),
        )
        for number, seat in enumerate(record["seats"])
    )


def _record(stream: JsonStream, most_events: int) -> Record:
    fields, events = _fields(stream, most_events)
    if not isinstance(fields.get("version"), int):
        raise NotARecordError("is not a record: it has no version, as a whole number.")
    if isinstance(events, NotARecordError):
        raise events
    return cast(Record, _checked(Record, fields) | {"events": events})


def _fields(
    stream: JsonStream, most_events: int
) -> tuple[dict[str, Any], PackedEvents | NotARecordError]:
    """The events come apart from the rest, or else their first fault does."""
    fields: dict[str, Any] = {}
    events: PackedEvents | NotARecordError = PackedEvents()
    room = LONGEST_VALUE
    for name in stream.keys() if stream.peek() == "{" else _no_keys(stream):
        if name == "events" and stream.peek() == "[" and name not in fields:
            version_known = NEWEST.keys() <= fields.keys()
            fields[name], events = [], _events(stream, most_events, version_known)
            continue
        if name == "events" and name in fields:
            raise NotARecordError("is not a record: it has events twice.")
        stream.peek()
        start = stream.place
        fields[name] = value = stream.value()
        room -= len(name) + stream.place - start
        if room < 0:
            raise TooBigError(f"has over {LONGEST_VALUE >> 20} MB besides its events")
        if name in NEWEST and isinstance(value, int) and value > NEWEST[name]:
            raise NotARecordError("is from a newer release of Shutbox. Upgrade Shutbox to read it.")
    stream.finish()
    return fields, events


def _no_keys(stream: JsonStream) -> tuple[str, ...]:
    """Reads what is not an object, only to tell whether it is JSON."""
    stream.value()
    return ()


def _events(stream: JsonStream, most: int, version_known: bool) -> PackedEvents | NotARecordError:
    """A fault waits for the version, since a newer release's events may have another shape."""
    events, fault = PackedEvents(), None
    for index, event in enumerate(stream.items()):
        if index == most:
            raise fault or NotARecordError(f"has over {most:,} events, which is too many.")
        try:
            if not fault:
                events.append(_checked(EventReport, event, "events", index))
        except NotARecordError as error:
            if version_known:
                raise
            fault = NotARecordError(str(error))  # without the event that the traceback holds
    return fault or events


def _checked(kind: type, value: Any, *within: str | int) -> Any:
    try:
        return validator(kind).validate_python(value)
    except ValidationError as error:
        fault = error.errors(include_url=False)[0]
        place = ".".join(map(str, (*within, *fault["loc"])))
        cause = fault["msg"].lower().replace("tuple", "list").replace("dictionary", "object")
        raise NotARecordError(f"is not a record: at {place}, {cause}.") from error
