from fastapi import APIRouter, Request, Response
from typing_extensions import TypedDict

from shutbox.server.context import caller_of, house, reply, with_identity

router = APIRouter()


class MeView(TypedDict):
    created_at: int


@router.post("/me", response_model=MeView)
def get_identity(request: Request) -> Response:
    """Gives the caller an anonymous identity, in a cookie, unless they have one."""
    caller = caller_of(request)
    created_at = house(request).visitors.enter(caller)
    return with_identity(reply(MeView(created_at=created_at)), request, caller)


@router.get("/me", response_model=MeView)
def read_identity(request: Request) -> Response:
    return reply(MeView(created_at=house(request).visitors.read(caller_of(request))))
