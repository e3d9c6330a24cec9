from fastapi import APIRouter, Request, Response
from typing_extensions import TypedDict

from shutbox.engine.format import Outcome
from shutbox.engine.levels import Level
from shutbox.play.setup import Setup
from shutbox.play.views import GameView
from shutbox.server.context import reply, services
from shutbox.server.cookies import caller_of
from shutbox.server.limits.work_pool import in_workshop
from shutbox.server.routes.challenges import Page
from shutbox.service.history.endings import PastTable, past_tables
from shutbox.service.history.overview import read_history
from shutbox.service.history.past_games import read_page
from shutbox.service.times import moment
from shutbox.store.queries.history_queries import OwnGame
from shutbox.store.queries.result_queries import LevelRecord, MatchResult
from shutbox.store.queries.visitor_queries import Profile

router = APIRouter()


class PastMatchView(TypedDict):
    id: str
    level: Level
    day: str | None
    challenge: bool
    ranked: bool
    on_device: bool
    outcome: Outcome
    points: int
    cost_per_box: float
    decisions: int | None
    cost_per_decision: float | None
    variant: str | None
    finished_at: str


class UnfinishedView(TypedDict):
    id: str
    format: str
    level: Level | None
    day: str | None
    challenge: bool
    name: str | None  # its challenge's
    variant: str | None  # its challenge's
    created_at: str
    seq: int  # 0 until somebody has acted


class StreakDueView(TypedDict):
    day: str
    begun: bool
    by: str  # the last moment to begin that Daily, or to finish it once it is begun


class OwnChallengeView(TypedDict):
    id: str
    level: Level
    name: str | None
    variant: str | None
    opens_at: str


class PastTableView(TypedDict):
    finished_at: str
    game: GameView  # without its events


class HistoryView(TypedDict):
    me: Profile | None
    signed_out: bool  # this device had an identity, which is still kept
    today: str
    first_day: str
    days: dict[str, int]
    streak: int
    best_streak: int
    streak_due: StreakDueView | None
    levels: list[LevelRecord]
    matches: list[PastMatchView]
    unfinished: list[UnfinishedView]
    challenges: list[OwnChallengeView]
    tables: list[PastTableView]


class ListedGameView(TypedDict):
    """Just one of the three is not null."""

    unfinished: UnfinishedView | None
    match: PastMatchView | None
    table: PastTableView | None


class GamesPageView(TypedDict):
    page: int
    pages: int
    games: list[ListedGameView]


@router.get("/me/games", response_model=HistoryView)
@in_workshop
def my_games(request: Request) -> Response:
    resources, caller = services(request).resources, caller_of(request)
    history = read_history(resources, caller)
    tables = past_tables(resources, history.tables)
    due = history.streak.due
    view: HistoryView = {
        "me": history.profile,
        "signed_out": history.signed_out,
        "today": str(history.today),
        "first_day": history.first_day,
        "days": history.days,
        "streak": history.streak.length,
        "best_streak": history.streak.best,
        "streak_due": {"day": due.day, "begun": due.begun, "by": moment(due.by)} if due else None,
        "levels": history.levels,
        "matches": [_match(result) for result in history.results],
        "unfinished": [_unfinished(game, game.setup) for game in history.unfinished if game.setup],
        "challenges": [
            {
                "id": each.id,
                "level": each.level,
                "name": each.name,
                "variant": each.variant,
                "opens_at": moment(each.opens_at),
            }
            for each in history.challenges
        ],
        "tables": [_table(table) for table in tables.values()],
    }
    return reply(view)


@router.get("/me/history", response_model=GamesPageView)
@in_workshop
def all_my_games(request: Request, page: Page = 1) -> Response:
    """The caller's games of every kind, newest first."""
    found = read_page(services(request).resources, caller_of(request), page)
    games: list[ListedGameView] = [
        {
            "unfinished": None if past.result or past.table else _unfinished(past.game, setup),
            "match": _match(past.result) if past.result else None,
            "table": _table(past.table) if past.table else None,
        }
        for past in found.games
        if (setup := past.game.setup)
    ]
    return reply(GamesPageView(page=found.number, pages=found.pages, games=games))


def _match(result: MatchResult) -> PastMatchView:
    return {
        "id": result.game_id,
        "level": result.level,
        "day": result.day,
        "challenge": result.challenge,
        "ranked": result.ranked,
        "on_device": result.on_device,
        "outcome": result.outcome,
        "points": result.points,
        "cost_per_box": result.cost_per_box,
        "decisions": result.decisions,
        "cost_per_decision": result.cost_per_decision,
        "variant": result.variant,
        "finished_at": moment(result.finished_at),
    }


def _unfinished(game: OwnGame, setup: Setup) -> UnfinishedView:
    return {
        "id": game.id,
        "format": setup.format_name,
        "level": setup.level,
        "day": setup.day,
        "challenge": game.challenge_id is not None,
        "name": game.name,
        "variant": game.variant,
        "created_at": moment(game.created_at),
        "seq": game.seq,
    }


def _table(table: PastTable) -> PastTableView:
    return {"finished_at": moment(table.finished_at), "game": table.game}
