from typing import Annotated

from fastapi import APIRouter, Header, Query, Request, Response

from shutbox.server.bodies import LARGEST, AnyAction, NewMatch
from shutbox.server.context import caller_of, house, reply, with_identity
from shutbox.server.views import GameView, game_view

router = APIRouter()

After = Annotated[int, Query(ge=0, le=LARGEST, description="Leaves out this many events.")]
Key = Annotated[
    str | None, Header(max_length=200, description="A repeat with this key gives the same game.")
]


@router.post("/games", status_code=201, response_model=GameView)
def start_game(request: Request, body: NewMatch, idempotency_key: Key = None) -> Response:
    caller = caller_of(request)
    sight = house(request).games.start(caller, body.setup(), idempotency_key)
    return with_identity(reply(game_view(sight), 201), request, caller)


@router.get("/games/{id}", response_model=GameView)
def read_game(request: Request, id: str, after: After = 0) -> Response:
    return reply(game_view(house(request).games.read(caller_of(request), id), after))


@router.post("/games/{id}/actions", response_model=GameView)
def act(request: Request, id: str, body: AnyAction, after: After = 0) -> Response:
    """Carries out one action, and any computer's turns that follow. A repeat is done once."""
    sight = house(request).games.act(caller_of(request), id, body.seq, body.action())
    return reply(game_view(sight, after))
