from collections.abc import Iterator
from contextlib import suppress

from fastapi import APIRouter, Request, Response
from typing_extensions import TypedDict

from shutbox.engine.format import Outcome
from shutbox.engine.levels import Level
from shutbox.play.views import GameView
from shutbox.server.bodies import Named, Recovery
from shutbox.server.context import house, moment, reply
from shutbox.server.identity import caller_of, with_identity
from shutbox.server.workshop import in_workshop, in_workshop_for_free
from shutbox.service.history import read_history
from shutbox.service.refusals import NotFoundError
from shutbox.store.result_queries import LevelRecord
from shutbox.store.visitor_queries import Profile

router = APIRouter()


class SecretView(TypedDict):
    secret: str


class PastMatchView(TypedDict):
    id: str
    level: Level
    day: str | None
    challenge: bool
    ranked: bool
    outcome: Outcome
    points: int
    cost_per_box: float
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


@router.post("/me", response_model=Profile)
@in_workshop_for_free  # or one stranger could keep the rest at an address out
def get_identity(request: Request) -> Response:
    """Gives the caller an anonymous identity, in a cookie, unless they have one."""
    caller = caller_of(request)
    return with_identity(reply(house(request).visitors.enter(caller)), request, caller)


@router.get("/me", response_model=Profile)
@in_workshop
def read_identity(request: Request) -> Response:
    return reply(house(request).visitors.read(caller_of(request)))


@router.patch("/me", response_model=Profile)
@in_workshop
def rename(request: Request, body: Named) -> Response:
    caller = caller_of(request)
    return with_identity(reply(house(request).visitors.rename(caller, body.name)), request, caller)


@router.delete("/me", status_code=204)
@in_workshop
def delete_my_data(request: Request) -> Response:
    caller = caller_of(request)
    house(request).visitors.delete(caller)
    return with_identity(Response(status_code=204), request, caller)


@router.post("/me/recovery", response_model=SecretView)
@in_workshop
def new_recovery_secret(request: Request) -> Response:
    """Makes the secret of a recovery link, and voids the one before."""
    return reply(SecretView(secret=house(request).visitors.new_recovery_secret(caller_of(request))))


@router.post("/me/devices", response_model=Profile)
@in_workshop
def recover(request: Request, body: Recovery) -> Response:
    """Gives this device the identity that a recovery secret belongs to."""
    caller = caller_of(request)
    profile = house(request).visitors.recover(caller, body.secret)
    return with_identity(reply(profile), request, caller)


@router.delete("/me/devices", status_code=204)
@in_workshop
def forget_other_devices(request: Request) -> Response:
    house(request).visitors.forget_other_devices(caller_of(request))
    return Response(status_code=204)


@router.get("/me/games", response_model=HistoryView)
@in_workshop
def my_games(request: Request) -> Response:
    history = read_history(house(request).world, caller_of(request))
    due = history.streak.due
    view: HistoryView = {
        "me": history.profile,
        "today": str(history.today),
        "first_day": history.first_day,
        "days": history.days,
        "streak": history.streak.length,
        "best_streak": history.streak.best,
        "streak_due": {"day": due.day, "begun": due.begun, "by": moment(due.by)} if due else None,
        "levels": history.levels,
        "matches": [
            {
                "id": result.game_id,
                "level": result.level,
                "day": result.day,
                "challenge": result.challenge,
                "ranked": result.ranked,
                "outcome": result.outcome,
                "points": result.points,
                "cost_per_box": result.cost_per_box,
                "variant": result.variant,
                "finished_at": moment(result.finished_at),
            }
            for result in history.results
        ],
        "unfinished": [
            {
                "id": game.id,
                "format": game.setup.format_name,
                "level": game.setup.level,
                "day": game.setup.day,
                "challenge": game.challenge_id is not None,
                "name": game.name,
                "variant": game.variant,
                "created_at": moment(game.created_at),
            }
            for game in history.unfinished
        ],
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
        "tables": list(_past_tables(request, history.tables)),
    }
    return reply(view)


def _past_tables(request: Request, game_ids: list[str]) -> Iterator[PastTableView]:
    for game_id in game_ids:
        with suppress(NotFoundError):  # it has just been deleted
            sight = house(request).games.read(caller_of(request), game_id)
            if finished_at := sight.listing.finished_at:
                game = sight.view(after=len(sight.game.steps))
                yield {"finished_at": moment(finished_at), "game": game}
