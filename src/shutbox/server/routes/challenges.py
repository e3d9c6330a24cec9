"""The Daily and challenges, which differ only in how they are found."""

from shutbox.server.bodies import Key, NewChallenge, Page
from shutbox.server.context import TheCaller, TheServices, api_router
from shutbox.service.daily.boards import Board
from shutbox.service.daily.challenges import ChallengeView

router = api_router()


@router.get("/daily/{day}")
def read_daily(services: TheServices, caller: TheCaller, day: str) -> ChallengeView:
    """`day` is YYYY-MM-DD, or "today"."""
    return services.challenges.view(caller, services.challenges.daily(day))


@router.get("/daily/{day}/leaderboard")
def read_daily_board(services: TheServices, caller: TheCaller, day: str, page: Page = 1) -> Board:
    return services.challenges.board(caller, services.challenges.daily(day), page)


@router.post("/challenges", status_code=201)
def create_challenge(
    services: TheServices, caller: TheCaller, body: NewChallenge, idempotency_key: Key = None
) -> ChallengeView:
    return services.challenges.create(caller, body.level, body.name, body.variant, idempotency_key)


@router.get("/challenges/{id}")
def read_challenge(services: TheServices, caller: TheCaller, id: str) -> ChallengeView:
    return services.challenges.view(caller, services.challenges.find(id))


@router.get("/challenges/{id}/leaderboard")
def read_challenge_board(
    services: TheServices, caller: TheCaller, id: str, page: Page = 1
) -> Board:
    return services.challenges.board(caller, services.challenges.find(id), page)
