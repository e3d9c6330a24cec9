"""A whole game as one JSON file, and reading one back as people save it."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import fields, replace
from typing import TYPE_CHECKING, Annotated, Any, Literal, NotRequired, cast

from pydantic import Field, TypeAdapter, ValidationError, with_config

from shutbox.engine.formats import TABLE_FORMATS
from shutbox.engine.levels import Level
from shutbox.engine.referee import RULES_VERSION
from shutbox.engine.rule_errors import RuleError
from shutbox.engine.rules import Rules
from shutbox.play import report
from shutbox.play.game import Game
from shutbox.play.setup import DAILY, FORMAT_NAMES, Seat, Setup
from shutbox.play.views import Viewpoint, game_view

VERSION = 2
NEWEST = {"version": VERSION, "rules_version": RULES_VERSION}
# Each is above the longest game, which docs/records.md describes.
LONGEST_RECORD = 350_000  # events
LARGEST_FILE = 256 << 20
MARKS = ("lesson", "on_device")  # each is written only when it is true

Hex = Annotated[str, Field(pattern="^[0-9a-fA-F]{64}$")]
if TYPE_CHECKING:
    FormatName = str
else:
    FormatName = Literal[FORMAT_NAMES]


@with_config(strict=True)
class Record(report.FormatSettings):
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
    rules: report.RulesReport
    commitment: Hex
    seed: Hex | None
    seats: report.Listed[report.SeatReport]
    events: report.Listed[report.EventReport]
    result: report.ResultReport | None


_RECORD = TypeAdapter(Record)


class NotARecordError(ValueError):
    """The message finishes a sentence that begins with the file's name."""


def record_of(game: Game, viewer: Viewpoint) -> Record:
    shown = game_view(game, viewer)
    kept = {
        field: value
        for field, value in shown.items()
        if field in Record.__annotations__ and (value or field not in MARKS)
    }
    return cast(Record, {"version": VERSION, "rules_version": game.rules_version, **kept})


def read_record(saved: bytes, most_events: int = LONGEST_RECORD) -> Record:
    return checked_record(parsed(saved), most_events)


def checked_record(found: Any, most_events: int = LONGEST_RECORD) -> Record:
    if not (isinstance(found, dict) and isinstance(found.get("version"), int)):
        raise NotARecordError("is not a record: it has no version, as a whole number.")
    if any(isinstance(found.get(name), int) and found[name] > NEWEST[name] for name in NEWEST):
        raise NotARecordError("is from a newer release of Shutbox. Upgrade Shutbox to read it.")
    if isinstance(found.get("events"), list) and len(found["events"]) > most_events:
        raise NotARecordError(f"has over {most_events:,} events, which is too many.")
    try:
        # Not `validate_json`, which copies its whole input into each error.
        return _RECORD.validate_python(found)
    except ValidationError as error:
        fault = error.errors(include_url=False, include_input=False)[0]
        place = f"at {'.'.join(map(str, fault['loc']))}, " if fault["loc"] else ""
        raise NotARecordError(f"is not a record: {place}{fault['msg'].lower()}.") from error


def parsed(saved: bytes) -> Any:
    if len(saved) > LARGEST_FILE:
        raise NotARecordError(f"is over {LARGEST_FILE >> 20} MB, unlike any record.")
    try:
        return json.loads(saved)
    except RecursionError as error:
        raise NotARecordError("is nested too deeply, unlike any record.") from error
    except json.JSONDecodeError as error:
        raise NotARecordError(f"is not a record: it is not JSON. {error}.") from error
    except UnicodeError as error:
        raise NotARecordError("is not a record: its text is neither UTF-8 nor UTF-16.") from error
    except ValueError as error:
        raise NotARecordError("is not a record: a number in it is far too long.") from error


def setup_of(record: Record) -> Setup:
    """The game as it stood before its first event."""
    rules, lesson = Rules(**record["rules"]), record.get("lesson", False)
    if kind := TABLE_FORMATS.get(record["format"]):
        format = kind(**_settings(record, (each.name for each in fields(kind))))
        seats = _seats_at_first(record)
        return Setup(format, rules, seats, real_dice=record["real_dice"], lesson=lesson)
    setup = replace(Setup.match(record["level"] or "medium"), lesson=lesson)
    if record["format"] != DAILY:  # a challenge may have its own box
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
