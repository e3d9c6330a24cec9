"""The Daily and challenges, which differ only in how they are found."""

from typing import Annotated

from fastapi import APIRouter, Header, Query, Request, Response
from typing_extensions import TypedDict

from shutbox.engine.dice import commitment
from shutbox.engine.levels import Level
from shutbox.play import report
from shutbox.server.bodies import NewChallenge
from shutbox.server.context import reply, services
from shutbox.server.cookies import caller_of, with_identity
from shutbox.server.limits.work_pool import in_workshop
from shutbox.service.daily.boards import Board
from shutbox.service.daily.challenges import Notice
from shutbox.service.times import moment

router = APIRouter()

Page = Annotated[int, Query(ge=1, le=1_000_000)]
Key = Annotated[
    str | None,
    Header(max_length=200, description="A repeat with this key gives the same challenge."),
]


class ChallengeView(TypedDict):
    id: str
    day: str | None
    number: int | None
    level: Level
    name: str | None
    variant: str | None
    rules: report.RulesReport
    host: str | None
    hosting: bool
    commitment: str
    seed: str | None
    ends_at: str
    closes_at: str
    now: str
    game: str | None
    latest_game: str | None


@router.get("/daily/{day}", response_model=ChallengeView)
@in_workshop
def read_daily(request: Request, day: str) -> Response:
    """`day` is YYYY-MM-DD, or "today"."""
    challenges = services(request).challenges
    return reply(_view(challenges.notice(caller_of(request), challenges.daily(day))))


@router.get("/daily/{day}/leaderboard", response_model=Board)
@in_workshop
def read_daily_board(request: Request, day: str, page: Page = 1) -> Response:
    challenges = services(request).challenges
    return reply(challenges.board(caller_of(request), challenges.daily(day), page))


@router.post("/challenges", status_code=201, response_model=ChallengeView)
@in_workshop
def create_challenge(request: Request, body: NewChallenge, idempotency_key: Key = None) -> Response:
    challenges, caller = services(request).challenges, caller_of(request)
    notice = challenges.create(caller, body.level, body.name, body.variant, idempotency_key)
    return with_identity(reply(_view(notice), 201), request, caller)


@router.get("/challenges/{id}", response_model=ChallengeView)
@in_workshop
def read_challenge(request: Request, id: str) -> Response:
    challenges = services(request).challenges
    return reply(_view(challenges.notice(caller_of(request), challenges.find(id))))


@router.get("/challenges/{id}/leaderboard", response_model=Board)
@in_workshop
def read_challenge_board(request: Request, id: str, page: Page = 1) -> Response:
    challenges = services(request).challenges
    return reply(challenges.board(caller_of(request), challenges.find(id), page))


def _view(notice: Notice) -> ChallengeView:
    challenge = notice.challenge
    return {
        "id": challenge.id,
        "day": challenge.day,
        "number": notice.number,
        "level": challenge.level,
        "name": challenge.name,
        "variant": challenge.variant,
        "rules": report.rules(challenge.setup.rules),
        "host": notice.host,
        "hosting": notice.hosting,
        "commitment": commitment(challenge.seed),
        "seed": notice.seed.hex() if notice.seed else None,
        "ends_at": moment(challenge.ends_at),
        "closes_at": moment(challenge.closes_at),
        "now": moment(notice.now),
        "game": notice.game_id,
        "latest_game": notice.latest_game_id,
    }
