"""The Game, as the API sends it."""

from dataclasses import replace
from typing import Literal, cast

from typing_extensions import TypedDict

from shutbox.engine.dice import commitment
from shutbox.engine.levels import Level
from shutbox.engine.position import Direction
from shutbox.engine.referee import RULES_VERSION, legal_counts, legal_moves
from shutbox.engine.tiles import Tiles, tiles_of
from shutbox.play import report
from shutbox.play.game import Game
from shutbox.play.record import VERSION, Record
from shutbox.play.review import reviewable
from shutbox.play.setup import Setup
from shutbox.service.sight import Sight
from shutbox.store.game_queries import Listing


class SeatView(report.SeatReport):
    mine: bool


class HintView(TypedDict, total=False):
    tiles: Tiles
    count: int


class TurnView(TypedDict):
    seat: int
    round: int
    open: Tiles
    goal: Direction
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
    limit: int | None
    real_dice: bool
    online: bool
    hosting: bool
    idle_in: int | None
    may_undo: bool
    rematch: str | None
    reviewable: bool
    rules: report.RulesReport
    seq: int
    status: Literal["waiting", "playing", "finished"]
    commitment: str
    seed: str | None
    seats: list[SeatView]
    turn: TurnView | None
    events: list[report.EventReport]
    event_count: int
    result: report.ResultReport | None


def game_view(sight: Sight, after: int = 0) -> GameView:
    game, setup, seed, mine = sight.game, sight.game.setup, sight.seed, sight.mine
    seats, turn = report.seats(game, sight.listing.names), _turn_view(sight)
    return {
        "id": sight.id,
        "format": setup.format_name,
        "level": setup.level,
        "day": setup.day,
        "challenge": None if setup.day else sight.listing.challenge_id,
        "ranked": sight.ranked,
        "par": sight.par,
        "rounds": setup.format.length(len(game.table.seats)),
        "limit": getattr(setup.format, "limit", None),
        "real_dice": setup.real_dice,
        "online": setup.online,
        "hosting": sight.hosting,
        "idle_in": sight.idle_in,
        "may_undo": sight.may_undo,
        "rematch": sight.listing.rematch_id,
        "reviewable": reviewable(setup),
        "rules": report.rules(setup.rules),
        "seq": game.seq,
        "status": "waiting" if game.table.waiting else "playing" if turn else "finished",
        "commitment": commitment(game.seed),
        "seed": seed.hex() if seed else None,
        "seats": [{**seat, "mine": number in mine} for number, seat in enumerate(seats)],
        "turn": turn,
        "events": report.events(game, after),
        "event_count": len(game.steps),
        "result": report.result(game),
    }


def preview(setup: Setup, names: dict[int, str]) -> GameView:
    """A game to look at before there is one to play: it has no id and no dice."""
    listing = Listing(dict.fromkeys(names, "you"), names)
    view = game_view(Sight("", replace(Game.new(setup, b""), seq=0), listing, "you", now=0))
    view["commitment"] = ""
    return view


def record_view(sight: Sight) -> Record:
    whole = {"version": VERSION, "rules_version": RULES_VERSION, **game_view(sight)}
    return cast(Record, {field: whole[field] for field in Record.__annotations__})


def _turn_view(sight: Sight) -> TurnView | None:
    rules, turn = sight.game.setup.rules, sight.game.position.turn
    if turn is None or sight.game.table.waiting:
        return None
    return {
        "seat": turn.seat,
        "round": turn.round,
        "open": tiles_of(turn.open),
        "goal": turn.direction,
        "dice": turn.dice,
        "moves": [tiles_of(move) for move in legal_moves(rules, turn)],
        "counts": legal_counts(rules, turn),
        "hint": cast(HintView | None, sight.hint),
    }
