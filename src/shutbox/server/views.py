"""The Game, as the API sends it."""

from typing import Literal, cast

from typing_extensions import TypedDict

from shutbox.engine.dice import commitment
from shutbox.engine.formats.match import Level
from shutbox.engine.game import legal_counts, legal_moves
from shutbox.engine.tiles import Tiles, tiles_of
from shutbox.play import report
from shutbox.service.sight import Sight


class SeatView(report.SeatReport):
    mine: bool


class HintView(TypedDict, total=False):
    tiles: Tiles
    count: int


class TurnView(TypedDict):
    seat: int
    round: int
    open: Tiles
    goal: Literal["shut"]
    dice: tuple[int, ...] | None
    moves: list[Tiles]
    counts: tuple[int, ...]
    hint: HintView | None


class GameView(TypedDict):
    id: str
    format: str
    level: Level | None
    day: str | None
    challenge: str | None
    ranked: bool
    par: int | None
    rounds: int | None
    rules: report.RulesReport
    seq: int
    status: Literal["playing", "finished"]
    commitment: str
    seed: str | None
    seats: list[SeatView]
    turn: TurnView | None
    events: list[report.EventReport]
    event_count: int
    result: report.ResultReport | None


def game_view(sight: Sight, after: int = 0) -> GameView:
    game, setup, seed, mine = sight.game, sight.game.setup, sight.seed, sight.mine
    return {
        "id": sight.id,
        "format": setup.format_name,
        "level": setup.level,
        "day": setup.day,
        "challenge": None if setup.day else sight.listing.challenge_id,
        "ranked": sight.ranked,
        "par": sight.par,
        "rounds": getattr(setup.format, "rounds", None),
        "rules": report.rules(setup.rules),
        "seq": game.seq,
        "status": "finished" if game.position.result else "playing",
        "commitment": commitment(game.seed),
        "seed": seed.hex() if seed else None,
        "seats": [
            {**seat, "mine": number in mine} for number, seat in enumerate(report.seats(game))
        ],
        "turn": _turn_view(sight),
        "events": report.events(game, after),
        "event_count": len(game.steps),
        "result": report.result(game),
    }


def _turn_view(sight: Sight) -> TurnView | None:
    rules, turn = sight.game.setup.rules, sight.game.position.turn
    if turn is None:
        return None
    return {
        "seat": turn.seat,
        "round": turn.round,
        "open": tiles_of(turn.open),
        "goal": "shut",
        "dice": turn.dice,
        "moves": [tiles_of(move) for move in legal_moves(rules, turn)],
        "counts": legal_counts(rules, turn),
        "hint": cast(HintView | None, sight.hint),
    }
