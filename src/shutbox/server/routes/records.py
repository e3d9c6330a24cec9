from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response

from shutbox.play.records.record import Record
from shutbox.play.views import GameView
from shutbox.server.bodies import After
from shutbox.server.context import reply, services
from shutbox.server.cookies import caller_of, with_identity
from shutbox.server.limits.work_pool import in_workshop

router = APIRouter()

A_RECORD = {"application/json": {"schema": {"$ref": "#/components/schemas/Record"}}}


async def unparsed(request: Request) -> bytes:
    """FastAPI would parse it on the event loop, and not as people save a record."""
    return await request.body()


@router.get("/games/{id}/record", response_model=Record)
@in_workshop
def read_record(request: Request, id: str) -> Response:
    """The whole game as one file, for `shutbox verify`."""
    seen = services(request).games.read(caller_of(request), id)
    response = reply(seen.record())
    response.headers["Content-Disposition"] = f'attachment; filename="shutbox-{id}.json"'
    return response


@router.post(
    "/records",
    status_code=201,
    response_model=GameView,
    responses={200: {"model": GameView, "description": "The caller has sent this game before."}},
    openapi_extra={"requestBody": {"required": True, "content": A_RECORD}},
)
@in_workshop
def upload_record(
    request: Request, saved: Annotated[bytes, Depends(unparsed)], after: After = 0
) -> Response:
    """Keeps a finished game that was played on the device among the caller's games, unranked."""
    caller = caller_of(request)
    # The page gets its identity first, so if that is gone, this upload has crossed a deletion.
    caller.may_be_new = "shutbox-page" not in request.headers
    seen, new = services(request).uploads.keep(caller, saved)
    return with_identity(reply(seen.view(after), 201 if new else 200), request, caller)
