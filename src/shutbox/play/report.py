"""A game's seats and events as other programs read them."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Annotated, Any, NotRequired, TypeVar, cast

from pydantic import Field
from typing_extensions import TypedDict

from shutbox.engine.formats import FORMATS
from shutbox.engine.levels import Level
from shutbox.engine.operations import ADDING, Operation, totals
from shutbox.engine.plays import Ending, EndReason, Roll
from shutbox.engine.position import Direction
from shutbox.engine.rules import Rules
from shutbox.engine.settings import (
    ALWAYS_WRITTEN,
    ALWAYS_WRITTEN_OF_FORMATS,
    played_settings,
    settings_of,
)
from shutbox.engine.tiles import tiles_of
from shutbox.play.events import Step, to_json
from shutbox.play.game import Game
from shutbox.play.setup import Setup
from shutbox.play.table import Table

T = TypeVar("T")

# In a record that is read, Pydantic would otherwise describe each of a million bad items.
Many = Annotated[tuple[T, ...], Field(fail_fast=True, strict=False)]  # from a list too
Listed = Annotated[list[T], Field(fail_fast=True)]

if TYPE_CHECKING:
    RulesReport = dict[str, Any]

    class FormatSettings(TypedDict):
        """The settings that one format or another has. A game lacks those of other formats."""

else:
    _of_rules = {
        each.name: each.annotation(int, Many.__getitem__) for each in played_settings(Rules)
    }
    _of_formats = {
        each.name: each.annotation(int, Many.__getitem__)
        for kind in FORMATS.values()
        for each in settings_of(kind)
    }
    RulesReport = TypedDict(
        "RulesReport",
        {
            name: own if name in ALWAYS_WRITTEN else NotRequired[own]
            for name, own in _of_rules.items()
        },
    )
    FormatSettings = TypedDict(
        "FormatSettings",
        {
            name: own | None if name in ALWAYS_WRITTEN_OF_FORMATS else NotRequired[own]
            for name, own in _of_formats.items()
        },
    )


class SeatReport(TypedDict):
    name: str
    computer: Level | None
    hints: bool
    open: bool
    handed_over: bool
    penalties: Many[int]
    total: int
    points: int | None  # where they are scored; in a match, with the bonus once it is over
    bonus: int | None
    chips: int
    out: bool
    tiles: NotRequired[Many[int]]  # those that are open, where each seat has its own box


class EndingReport(TypedDict):
    reason: EndReason
    penalty: int | None
    points: NotRequired[int]
    chips: NotRequired[Listed[int]]  # every seat's, after this box
    out: NotRequired[Listed[int]]  # the seats that are out, after this box


class EventReport(TypedDict):
    type: str
    seat: int
    round: int
    open: Many[int]
    dice: NotRequired[Many[int]]
    tiles: NotRequired[Many[int]]
    ended: NotRequired[EndingReport]
    goal: NotRequired[Direction]  # only when it is to reopen
    real: NotRequired[bool]  # a throw of real dice
    totals: NotRequired[Annotated[dict[Operation, int], Field(fail_fast=True)]]  # what it makes
    missed: NotRequired[bool]  # a throw that fits nothing, and only passes the dice
    again: NotRequired[bool]  # the turn that it ends has earned another
    play_off: NotRequired[int]  # which of its round's play-offs it is in
    back_to: NotRequired[int]  # an undo voids all play from the event with this index


class ResultReport(TypedDict):
    winners: Many[int]
    reason: str


def format_settings(game: Game) -> FormatSettings:
    own = game.setup.format.settings(len(game.table.seats))
    return cast(FormatSettings, dict.fromkeys(ALWAYS_WRITTEN_OF_FORMATS) | own)


def seats(game: Game, names: Mapping[int, str]) -> list[SeatReport]:
    """`names` are by chair. A person with none has not come yet, or has deleted their data."""
    return [_seat(game.table, number, names) for number in range(len(game.table.seats))]


def events(game: Game, after: int = 0) -> list[EventReport]:
    return [event(step, game.setup) for step in game.steps[after:]]


def result(game: Game) -> ResultReport | None:
    ending = game.position.result
    return {"winners": ending.winners, "reason": ending.reason} if ending else None


def event(step: Step, setup: Setup) -> EventReport:
    report: dict[str, Any] = to_json(step.event)
    report |= {"round": step.round, "open": tiles_of(step.open)}
    if step.ended:
        report["ended"] = _ending(step.ended, step.event.seat, setup)
    if step.direction != "shut":
        report["goal"] = step.direction
    if setup.real_dice and isinstance(step.event, Roll) and not step.by_computer:
        report["real"] = True
    if isinstance(step.event, Roll) and setup.rules.operations != ADDING:
        report["totals"] = totals(setup.rules.operations, step.event.dice)
    for mark in ("missed", "again", "play_off"):
        if value := getattr(step, mark):
            report[mark] = value
    if step.back_to is not None:
        report["back_to"] = step.back_to
    return cast(EventReport, report)


def _seat(table: Table, number: int, names: Mapping[int, str]) -> SeatReport:
    seat, score = table.seats[number], table.position.scores[number]
    common: SeatReport = {
        "name": names.get(table.chairs[number], "Computer" if seat.computer else ""),
        "computer": seat.played_by,
        "hints": seat.hints,
        "open": seat.vacant,
        "handed_over": seat.handed_over,
        "penalties": score.penalties,
        "total": score.total,
        "points": None,
        "bonus": None,
        "chips": score.chips,
        "out": score.out,
    }
    return cast(SeatReport, common | table.format.seat_fields(table.position, number))


def _ending(ending: Ending, seat: int, setup: Setup) -> EndingReport:
    common = {"reason": ending.reason, "penalty": ending.penalty}
    return cast(EndingReport, common | setup.format.ending_fields(setup.rules, seat, ending.scores))
