from fastapi import APIRouter, Request, Response

from shutbox.server.context import house, reply

router = APIRouter()


@router.get("/health", response_model=dict[str, str])
def health(request: Request) -> Response:
    """200 while the database answers."""
    house(request).world.database.ping()
    return reply({"status": "ok"})
