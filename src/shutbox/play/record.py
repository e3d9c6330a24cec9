"""A whole game as one JSON file, and reading one back as people save it."""

import json
from typing import Annotated, Any, Literal, cast

from pydantic import Field, TypeAdapter, ValidationError
from pydantic_core import from_json

from shutbox.engine.formats import FORMATS
from shutbox.engine.levels import Level
from shutbox.engine.referee import RULES_VERSION
from shutbox.engine.rule_errors import RuleError
from shutbox.engine.rules import Rules
from shutbox.play.game import Game
from shutbox.play.report import EventReport, FormatSettings, ResultReport, RulesReport, SeatReport
from shutbox.play.setup import Seat, Setup
from shutbox.play.views import Viewpoint, game_view

VERSION = 1
LARGEST_RECORD = 10 * 1024 * 1024
DEEPEST = 200  # where the parser stops

Hex = Annotated[str, Field(pattern="^[0-9a-fA-F]{64}$")]


class Record(FormatSettings):
    version: int
    rules_version: int
    id: str
    format: Literal["match", "daily", "drop-out", "rounds", "stake", "long"]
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
    return cast(Record, {"version": VERSION, "rules_version": RULES_VERSION, **kept})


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
        return TypeAdapter(Record).validate_json(text, strict=True)
    except ValidationError as error:
        fault = error.errors()[0]
        place = ".".join(map(str, fault["loc"]))
        raise NotARecordError(f"is not a record: at {place}, {fault['msg'].lower()}.") from error


def setup_of(record: Record) -> Setup:
    """The game as it stood before its first event."""
    rules = Rules(**record["rules"])
    if record["format"] in ("match", "daily"):
        setup = Setup.match(record["level"] or "medium")
        if (rules, record["real_dice"], record["rounds"]) != (
            setup.rules,
            False,
            setup.format.length(2),
        ):
            raise RuleError("bad-settings", "These are not the settings of a match at its level.")
        return setup
    handed_in_play = {event["seat"] for event in record["events"] if event["type"] == "hand-over"}
    seats = tuple(
        Seat(
            computer=None if seat["handed_over"] else seat["computer"],
            vacant=seat["open"],
            handed_over=seat["handed_over"] and number not in handed_in_play,
        )
        for number, seat in enumerate(record["seats"])
    )
    own: dict[str, Any] = {"limit": record["limit"], "rounds": record["rounds"]}
    kind = FORMATS[record["format"]]
    format = kind(**{name: value for name, value in own.items() if name in kind.__annotations__})
    return Setup(format, rules, seats, real_dice=record["real_dice"])
