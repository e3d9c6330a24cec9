"""Acting in a game. An ordinary move takes a short cut, and all else goes by way of `act`."""

import re
from collections.abc import Callable, Coroutine
from typing import Any

from fastapi import APIRouter, Request, Response
from fastapi.routing import APIRoute
from pydantic import TypeAdapter, ValidationError

from shutbox.play.views import GameView
from shutbox.server.bodies import After, AnyAction
from shutbox.server.context import reply, services, streams
from shutbox.server.cookies import caller_of
from shutbox.server.limits.work_pool import in_workshop_for_play, workshop_of

ACTION: TypeAdapter[AnyAction] = TypeAdapter(AnyAction)
PLAIN_QUERY = re.compile(rb"(?:after=([0-9]{1,9}))?")
LONGEST_PLAIN_BODY = 200


class WithShortCut(APIRoute):
    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        in_full = super().get_route_handler()

        async def handle(request: Request) -> Response:
            with workshop_of(request).precedence.brief():
                response = await _short_cut(request)
            return response or await in_full(request)

        return handle


router = APIRouter(route_class=WithShortCut)


@router.post("/games/{id}/actions", response_model=GameView)
@in_workshop_for_play
def act(request: Request, id: str, body: AnyAction, after: After = 0) -> Response:
    """Carries out one action, and any computer's turns that follow. A repeat is done once."""
    seen = services(request).games.act(caller_of(request), id, body.seq, body.action())
    streams(request).changed(id, seen.game.seq)
    return reply(seen.view(after))


async def _short_cut(request: Request) -> Response | None:
    """Reads the request itself, since FastAPI takes longer over that than the rules over a move."""
    query, sent = PLAIN_QUERY.fullmatch(request.scope["query_string"]), await request.body()
    is_json = request.headers.get("content-type", "").partition(";")[0] == "application/json"
    if not (query and is_json and len(sent) <= LONGEST_PLAIN_BODY):
        return None
    try:
        body = ACTION.validate_json(sent)
    except ValidationError:
        return None
    game_id, after = request.path_params["id"], int(query[1] or 0)
    response = await services(request).quick_moves.act(
        caller_of(request), game_id, body.seq, body.action(), lambda seen: reply(seen.view(after))
    )
    if response:
        streams(request).changed(game_id, body.seq + 1)
    return response
