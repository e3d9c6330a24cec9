from fastapi import APIRouter, Request, Response

from shutbox.server.context import reply, services

router = APIRouter()


@router.get("/health", response_model=dict[str, str])
async def health(request: Request) -> Response:
    """200 while the database answers, and can be written to."""
    await services(request).health.check()
    return reply({"status": "ok"})
