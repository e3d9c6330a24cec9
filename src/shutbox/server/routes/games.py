"""Starting, reading, playing and watching a game."""

from collections.abc import AsyncIterable, AsyncIterator
from functools import partial
from typing import Annotated

from fastapi import Depends, Request, Response
from fastapi.sse import EventSourceResponse, ServerSentEvent

from shutbox.play.views import GameView
from shutbox.server.bodies import After, AnyAction, Joining, Key, NewDaily, NewGame, NewTable
from shutbox.server.context import HttpCaller, TheCaller, TheServices, api_router, json_reply
from shutbox.server.error_replies import REFUSED_AS_JSON
from shutbox.server.limits.rate_limits import PLAY
from shutbox.service.games.access import SeenGame

router = api_router()


def game_reply(caller: HttpCaller, seen: SeenGame, after: int = 0, new: bool = False) -> Response:
    view = caller.submit(partial(seen.view_json, after), seen.is_brief).result()
    return json_reply(view, 201 if new else 200)


@router.post("/games/{id}/actions", response_model=GameView)
async def act(request: Request, id: str, body: AnyAction, after: After = 0) -> Response:
    """Carries out one action, and any computer's turns that follow. A repeat is done once."""
    caller = HttpCaller(request, PLAY)
    view = await caller.context.services.actions.act(caller, id, body.seq, body.action(), after)
    caller.context.streams.changed(id, body.seq + 1)
    return json_reply(view)


@router.post(
    "/games",
    status_code=201,
    response_model=GameView,
    responses={200: {"model": GameView, "description": "The caller's match in this challenge."}},
)
def start_game(
    services: TheServices, caller: TheCaller, body: NewGame, idempotency_key: Key = None
) -> Response:
    games, challenges, new = services.games, services.challenges, True
    if isinstance(body, NewDaily):
        seen, new = challenges.play(caller, challenges.daily(body.day))
    elif isinstance(body, NewTable):
        seen = games.start(caller, body.setup(), body.names(), idempotency_key)
    elif body.challenge is not None:
        seen, new = challenges.play(caller, challenges.find(body.challenge))
    else:
        seen = games.start_match(caller, body.level or "medium", body.variant, idempotency_key)
    return game_reply(caller, seen, new=new)


@router.get("/games/{id}", response_model=GameView)
def read_game(services: TheServices, caller: TheCaller, id: str, after: After = 0) -> Response:
    caller.account = PLAY
    return game_reply(caller, services.games.read(caller, id), after)


@router.post("/games/{id}/join", response_model=GameView)
def join(services: TheServices, caller: TheCaller, id: str, body: Joining) -> Response:
    """Takes the next open seat. Joining again gives the same seat."""
    seen = services.games.join(caller, id, body.name)
    caller.context.streams.changed(id, seen.stored.seq)
    return game_reply(caller, seen)


def _seq_now(services: TheServices, caller: TheCaller, id: str) -> int:
    return services.games.read(caller, id).stored.seq


async def _seqs(
    caller: TheCaller, id: str, seq: Annotated[int, Depends(_seq_now)]
) -> AsyncIterator[AsyncIterator[int]]:
    limits, streams = caller.context.limits, caller.context.streams
    with limits.holding(caller.client, "streams"), streams.watching(id, seq) as seqs:
        yield seqs


@router.get("/games/{id}/stream", response_class=EventSourceResponse, responses=REFUSED_AS_JSON)
async def watch(
    seqs: Annotated[AsyncIterator[int], Depends(_seqs)],
) -> AsyncIterable[ServerSentEvent]:
    """Server-sent events: a message whose id is the game's seq, at once and at each change."""
    async for seq in seqs:
        yield ServerSentEvent(data={"seq": seq}, id=str(seq), retry=1000)
