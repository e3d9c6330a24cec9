from typing import Annotated

from fastapi import APIRouter, Header, Request, Response

from shutbox.play.setup import MATCH_NAMES, Setup
from shutbox.play.views import GameView
from shutbox.server.bodies import After, NewDaily, NewGame, NewTable
from shutbox.server.context import reply, services
from shutbox.server.cookies import caller_of, with_identity
from shutbox.server.limits.work_pool import in_workshop, in_workshop_for_play

router = APIRouter()

Key = Annotated[
    str | None, Header(max_length=200, description="A repeat with this key gives the same game.")
]


@router.post(
    "/games",
    status_code=201,
    response_model=GameView,
    responses={200: {"model": GameView, "description": "The caller's match in this challenge."}},
)
@in_workshop
def start_game(request: Request, body: NewGame, idempotency_key: Key = None) -> Response:
    caller, games, challenges = (
        caller_of(request),
        services(request).games,
        services(request).challenges,
    )
    if isinstance(body, NewDaily):
        seen, new = challenges.play(caller, challenges.daily(body.day))
    elif isinstance(body, NewTable):
        seen, new = games.start(caller, body.setup(), body.names(), idempotency_key), True
    elif body.challenge is not None:
        seen, new = challenges.play(caller, challenges.find(body.challenge))
    else:
        setup = Setup.match(body.level or "medium")
        seen, new = games.start(caller, setup, MATCH_NAMES, idempotency_key), True
    return with_identity(reply(seen.view(), 201 if new else 200), request, caller)


@router.get("/games/{id}", response_model=GameView)
@in_workshop_for_play
def read_game(request: Request, id: str, after: After = 0) -> Response:
    return reply(services(request).games.read(caller_of(request), id).view(after))
