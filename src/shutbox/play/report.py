"""A game's seats and events as other programs read them."""

from collections.abc import Mapping
from typing import Any, Literal, NotRequired, cast

from typing_extensions import TypedDict

from shutbox.engine.levels import Level
from shutbox.engine.operations import ADDING, Operation, totals
from shutbox.engine.plays import Ending, EndReason, Roll
from shutbox.engine.position import Direction
from shutbox.engine.rules import Cover, OneDie, Rules, Scoring
from shutbox.engine.tiles import Tiles, tiles_of
from shutbox.odds import effort
from shutbox.play.events import Step, to_json
from shutbox.play.game import Game
from shutbox.play.setup import Setup
from shutbox.play.table import Table


class RulesReport(TypedDict):
    tiles: int
    dice: int
    cover: Cover
    one_die: OneDie
    scoring: Scoring
    start: Tiles | None
    first: int | None
    bust: int | None
    rows: NotRequired[int]  # absent, 1
    operations: NotRequired[tuple[Operation, ...]]  # absent, only to add


class FormatSettings(TypedDict):
    """The settings that one format or another has. Those that a game lacks are null or absent."""

    rounds: int | None
    limit: int | None
    miss: NotRequired[Literal["pass", "out"]]


class SeatReport(TypedDict):
    name: str
    computer: Level | None
    hints: bool
    open: bool
    handed_over: bool
    penalties: tuple[int, ...]
    total: int
    points: int | None  # where they are scored; in a match, with the bonus once it is over
    bonus: int | None
    chips: int
    out: bool
    tiles: NotRequired[Tiles]  # those that are open, where each seat has its own box


class EndingReport(TypedDict):
    reason: EndReason
    penalty: int | None
    points: NotRequired[int]
    chips: NotRequired[list[int]]  # every seat's, after this box
    out: NotRequired[list[int]]  # the seats that are out, after this box


class EventReport(TypedDict):
    type: str
    seat: int
    round: int
    open: Tiles
    dice: NotRequired[tuple[int, ...]]
    tiles: NotRequired[Tiles]
    ended: NotRequired[EndingReport]
    goal: NotRequired[Direction]  # only when it is to reopen
    real: NotRequired[bool]  # a throw of real dice
    totals: NotRequired[dict[Operation, int]]  # what a throw makes, where it isn't only added
    missed: NotRequired[bool]  # a throw that fits nothing, and only passes the dice
    again: NotRequired[bool]  # the turn that it ends has earned another
    play_off: NotRequired[int]  # which of its round's play-offs it is in
    back_to: NotRequired[int]  # an undo voids all play from the event with this index


class ResultReport(TypedDict):
    winners: tuple[int, ...]
    reason: str


def rules(settings: Rules) -> RulesReport:
    return cast(RulesReport, settings.settings())


def format_settings(game: Game) -> FormatSettings:
    own = game.setup.format.settings(len(game.table.seats))
    return cast(FormatSettings, {"rounds": None, "limit": None} | own)


def seats(game: Game, names: Mapping[int, str]) -> list[SeatReport]:
    """`names` are by chair. A person with none has not come yet, or has deleted their data."""
    return [_seat(game.table, number, names) for number in range(len(game.table.seats))]


def events(game: Game, after: int = 0) -> list[EventReport]:
    return [event(step, game.setup) for step in game.steps[after:]]


def result(game: Game) -> ResultReport | None:
    ending = game.position.result
    return {"winners": ending.winners, "reason": ending.reason} if ending else None


def event(step: Step, setup: Setup) -> EventReport:
    effort.spend(effort.SHOWING_AN_EVENT)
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
    return cast(SeatReport, common | table.position.format.seat_fields(table.position, number))


def _ending(ending: Ending, seat: int, setup: Setup) -> EndingReport:
    common = {"reason": ending.reason, "penalty": ending.penalty}
    return cast(EndingReport, common | setup.format.ending_fields(setup.rules, seat, ending.scores))
