"""A whole game: its record, its review, and its upload from a device."""

from typing import Annotated

from fastapi import Depends, Request, Response

from shutbox.play.records.record import Record
from shutbox.play.review import Review
from shutbox.play.views import GameView
from shutbox.server.bodies import After
from shutbox.server.context import TheCaller, TheServices, api_router, json_reply
from shutbox.server.routes.games import game_reply

router = api_router()

A_RECORD = {"application/json": {"schema": {"$ref": "#/components/schemas/Record"}}}


@router.get("/games/{id}/record", response_model=Record)
def read_record(services: TheServices, caller: TheCaller, id: str) -> Response:
    """The whole game as one file, for `shutbox verify`."""
    seen = services.games.read(caller, id)
    response = json_reply(caller.submit(seen.record_json, seen.is_brief).result())
    response.headers["Content-Disposition"] = f'attachment; filename="shutbox-{id}.json"'
    return response


@router.get("/games/{id}/review", response_model=Review)
def read_review(services: TheServices, caller: TheCaller, id: str) -> Response:
    return json_reply(caller.compute(services.games.read(caller, id).review_json))


async def _unparsed(request: Request, caller: TheCaller) -> bytes:
    """FastAPI would parse it on the event loop."""
    # The page gets its identity first, so if that is gone, this upload has crossed a deletion.
    caller.may_be_new = "shutbox-page" not in request.headers
    return await request.body()


@router.post(
    "/records",
    status_code=201,
    response_model=GameView,
    responses={200: {"model": GameView, "description": "The caller has sent this game before."}},
    openapi_extra={"requestBody": {"required": True, "content": A_RECORD}},
)
def upload_record(
    services: TheServices,
    caller: TheCaller,
    saved: Annotated[bytes, Depends(_unparsed)],
    after: After = 0,
) -> Response:
    """Keeps a finished game that was played on the device among the caller's games, unranked."""
    seen, new = services.uploads.keep(caller, saved)
    return game_reply(caller, seen, after, new)
