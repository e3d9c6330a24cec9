"""The Game, as the API sends it."""

from collections.abc import Callable, Mapping, Set
from dataclasses import dataclass, field, replace
from typing import Literal, NotRequired

from typing_extensions import TypedDict

from shutbox.engine.dice import commitment
from shutbox.engine.levels import Level
from shutbox.engine.position import Direction
from shutbox.engine.referee import legal_counts, legal_moves
from shutbox.engine.rule_errors import ErrorView
from shutbox.engine.tiles import Tiles, tiles_of
from shutbox.play import report
from shutbox.play.game import Game
from shutbox.play.hints import HintView, hint
from shutbox.play.par import par
from shutbox.play.review import reviewable
from shutbox.play.setup import Setup
from shutbox.play.table import Table


@dataclass(frozen=True, slots=True, kw_only=True)
class Viewpoint:
    """What the Game shows that its events don't settle: who is looking, and what they may know."""

    game_id: str = ""
    names: Mapping[int, str] = field(default_factory=dict)  # by chair
    mine: Set[int] = frozenset()  # the viewer's seats
    hosting: bool = False
    seed_revealed: bool = False
    challenge_id: str | None = None  # a Daily's too
    ranked: bool = False
    idle_in: int | None = None
    rematch_id: str | None = None
    on_device: bool = False  # it was played on a device, and uploaded once it was over


class SeatView(report.SeatReport):
    mine: bool


class TurnView(TypedDict):
    seat: int
    round: int
    open: Tiles
    goal: Direction
    dice: tuple[int, ...] | None
    moves: list[Tiles]
    counts: tuple[int, ...]
    hint: HintView | None
    play_off: NotRequired[int]  # which of its round's play-offs this box is in, or 0


class GameView(report.FormatSettings):
    id: str
    format: str
    level: Level | None
    day: str | None
    challenge: str | None
    ranked: bool
    par: int | None
    real_dice: bool
    online: bool
    no_hurry: bool
    lesson: bool
    on_device: bool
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


def game_view(game: Game, viewer: Viewpoint, after: int = 0) -> GameView:
    """`after` leaves out so many of the first events."""
    setup, table = game.setup, game.table
    seats, turn = report.seats(game, viewer.names), _turn_view(table, viewer.mine)
    return {
        "id": viewer.game_id,
        "format": setup.format_name,
        "level": setup.level,
        "day": setup.day,
        "challenge": None if setup.day else viewer.challenge_id,
        "ranked": viewer.ranked,
        "par": par(setup, game.seed) if viewer.challenge_id and game.position.result else None,
        **report.format_settings(game),
        "real_dice": setup.real_dice,
        "online": setup.online,
        "no_hurry": setup.no_hurry,
        "lesson": setup.lesson,
        "on_device": viewer.on_device,
        "hosting": viewer.hosting,
        "idle_in": viewer.idle_in,
        "may_undo": not viewer.on_device and may_undo(game, viewer.mine),
        "rematch": viewer.rematch_id,
        "reviewable": reviewable(setup),
        "rules": setup.rules.settings(),
        "seq": game.seq,
        "status": "waiting" if table.waiting else "playing" if turn else "finished",
        "commitment": commitment(game.seed),
        "seed": game.seed.hex() if viewer.seed_revealed else None,
        "seats": [{**seat, "mine": number in viewer.mine} for number, seat in enumerate(seats)],
        "turn": turn,
        "events": report.events(game, after),
        "event_count": len(game.steps),
        "result": report.result(game),
    }


def preview(setup: Setup, names: dict[int, str]) -> GameView:
    """A game to look at before there is one to play: it has no id and no dice."""
    undealt = replace(Game.new(setup, b""), seq=0)
    view = game_view(undealt, Viewpoint(names=names, mine=set(names)))
    view["commitment"] = ""
    return view


@dataclass(frozen=True, slots=True)
class TrialView:
    problem: ErrorView | None
    game: GameView | None


def trial(setup: Callable[[], Setup], names: dict[int, str]) -> TrialView:
    return TrialView(None, preview(setup(), names))


def may_undo(game: Game, mine: Set[int]) -> bool:
    if game.table.checkpoint is None or game.only_goes_forward or game.over_for_good:
        return False
    return game.table.last_to_act() in mine


def _turn_view(table: Table, mine: Set[int]) -> TurnView | None:
    rules, turn = table.position.rules, table.position.turn
    if turn is None or table.waiting:
        return None
    return {
        "seat": turn.seat,
        "round": turn.round,
        "open": tiles_of(turn.open),
        "goal": turn.direction,
        "dice": turn.dice,
        "moves": [tiles_of(move) for move in legal_moves(rules, turn)],
        "counts": legal_counts(rules, turn),
        "hint": hint(table) if turn.seat in mine else None,
        "play_off": turn.play_off,
    }
