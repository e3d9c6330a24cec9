"""A whole game as one JSON file, and reading one back as people save it."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import fields
from functools import cache
from typing import TYPE_CHECKING, Annotated, Any, Literal, cast

from pydantic import Field, TypeAdapter, ValidationError
from pydantic_core import from_json

from shutbox.engine.formats import TABLE_FORMATS
from shutbox.engine.levels import Level
from shutbox.engine.referee import RULES_VERSION
from shutbox.engine.rule_errors import RuleError
from shutbox.engine.rules import Rules
from shutbox.play.game import Game
from shutbox.play.report import EventReport, FormatSettings, ResultReport, RulesReport, SeatReport
from shutbox.play.setup import FORMAT_NAMES, Seat, Setup
from shutbox.play.views import Viewpoint, game_view

VERSION = 1
LARGEST_RECORD = 10 * 1024 * 1024
DEEPEST = 200  # where the parser stops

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
    kept = {field: value for field, value in shown.items() if field in Record.__annotations__}
    return cast(Record, {"version": VERSION, "rules_version": game.rules_version, **kept})


def read_record(saved: bytes) -> Record:
    if len(saved) > LARGEST_RECORD:
        raise NotARecordError(f"is over {LARGEST_RECORD >> 20} MB, which no record is.")
    try:
        text = saved.decode(json.detect_encoding(saved))
        loose = from_json(text)
    except ValueError as error:
        if "recursion" in str(error):
            raise NotARecordError(f"is nested over {DEEPEST} deep, which no record is.") from error
        raise NotARecordError(f"is not a record: it is not JSON ({error}).") from error
    if not isinstance(loose, dict) or not isinstance(loose.get("version"), int):
        raise NotARecordError("is not a record: it has no version, as a whole number.")
    rules_version = loose.get("rules_version")
    if loose["version"] > VERSION or (
        isinstance(rules_version, int) and rules_version > RULES_VERSION
    ):
        raise NotARecordError("is from a newer release of Shutbox. Upgrade Shutbox to read it.")
    try:
        return _reader().validate_json(text, strict=True)
    except ValidationError as error:
        fault = error.errors()[0]
        place = ".".join(map(str, fault["loc"]))
        raise NotARecordError(f"is not a record: at {place}, {fault['msg'].lower()}.") from error


def setup_of(record: Record) -> Setup:
    """The game as it stood before its first event."""
    rules = Rules(**record["rules"])
    if kind := TABLE_FORMATS.get(record["format"]):
        format = kind(**_settings(record, (each.name for each in fields(kind))))
        return Setup(format, rules, _seats_at_first(record), real_dice=record["real_dice"])
    setup = Setup.match(record["level"] or "medium")
    due = setup.format.settings(len(setup.seats))
    if rules != setup.rules or record["real_dice"] or _settings(record, due) != due:
        raise RuleError("bad-settings", "These are not the settings of a match at its level.")
    return setup


@cache
def _reader() -> TypeAdapter[Record]:
    return TypeAdapter(Record)


def _settings(record: Mapping[str, Any], names: Iterable[str]) -> dict[str, Any]:
    return {name: record.get(name) for name in names}


def _seats_at_first(record: Record) -> tuple[Seat, ...]:
    """A record shows its seats as they ended, so any hand-over during play is taken back."""
    handed_in_play = {event["seat"] for event in record["events"] if event["type"] == "hand-over"}
    return tuple(
        Seat(
            computer=None if seat["handed_over"] else seat["computer"],
            vacant=seat["open"],
            handed_over=seat["handed_over"] and number not in handed_in_play,
        )
        for number, seat in enumerate(record["seats"])
    )
