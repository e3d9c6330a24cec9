"""A game's seats and events as other programs read them."""

from typing import Any, NotRequired, cast

from typing_extensions import TypedDict

from shutbox.engine.events import EndReason, Step
from shutbox.engine.formats import match
from shutbox.engine.formats.match import Level, Match
from shutbox.engine.rules import Cover, OneDie, Rules, Scoring
from shutbox.engine.tiles import Tiles, tiles_of
from shutbox.play import event_json
from shutbox.play.game import Game


class RulesReport(TypedDict):
    tiles: int
    dice: int
    cover: Cover
    one_die: OneDie
    scoring: Scoring
    start: Tiles | None
    first: int | None
    bust: int | None


class SeatReport(TypedDict):
    name: str
    computer: Level | None
    penalties: tuple[int, ...]
    total: int
    points: int | None  # in a match, with the bonus once it is over
    bonus: int | None


class EndingReport(TypedDict):
    reason: EndReason
    penalty: int
    points: NotRequired[int]


class EventReport(TypedDict):
    type: str
    seat: int
    round: int
    open: Tiles
    dice: NotRequired[tuple[int, ...]]
    tiles: NotRequired[Tiles]
    ended: NotRequired[EndingReport]


class ResultReport(TypedDict):
    winners: tuple[int, ...]
    reason: str


def rules(settings: Rules) -> RulesReport:
    return cast(
        RulesReport, {name: getattr(settings, name) for name in RulesReport.__annotations__}
    )


def seats(game: Game) -> list[SeatReport]:
    position, in_points = game.position, isinstance(game.setup.format, Match)
    return [
        {
            "name": seat.name,
            "computer": seat.computer,
            "penalties": score.penalties,
            "total": score.total,
            "points": match.points(position, number) if in_points else None,
            "bonus": match.bonus(position, number) if in_points else None,
        }
        for number, (seat, score) in enumerate(zip(game.setup.seats, position.scores, strict=True))
    ]


def events(game: Game, after: int = 0) -> list[EventReport]:
    in_points = isinstance(game.setup.format, Match)
    return [_event(step, in_points) for step in game.steps[after:]]


def result(game: Game) -> ResultReport | None:
    ending = game.position.result
    return {"winners": ending.winners, "reason": ending.reason} if ending else None


def _event(step: Step, in_points: bool) -> EventReport:
    report: dict[str, Any] = event_json.to_json(step.event)
    report |= {"round": step.round, "open": tiles_of(step.open)}
    if step.ended:
        report["ended"] = {"reason": step.ended.reason, "penalty": step.ended.penalty}
        if in_points:
            report["ended"]["points"] = match.round_points(step.ended.penalty)
    return cast(EventReport, report)
