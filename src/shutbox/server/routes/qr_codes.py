"""QR codes, which only ever lead to this server's own pages."""

import re
from typing import Any

from fastapi import Request, Response

from shutbox.engine.rule_errors import RuleError
from shutbox.server.context import HttpCaller, TheCaller, TheServices, api_router
from shutbox.server.pages.qr_code import qr_code
from shutbox.server.routes.clubs import TheClub

router = api_router()

LONGEST_LINK = 500
CLASS_ADDRESS = re.compile(r"/(learn|lab)(\?[a-z0-9_=&,-]+)?")
PICTURE: dict[int | str, dict[str, Any]] = {200: {"content": {"image/svg+xml": {}}}}


@router.get("/games/{id}/qr", response_class=Response, responses=PICTURE)
def link_as_qr(request: Request, services: TheServices, caller: TheCaller, id: str) -> Response:
    return _code(request, caller, f"/games/{services.games.read(caller, id).stored.id}")


@router.get("/clubs/{id}/qr", response_class=Response, responses=PICTURE)
def club_link_as_qr(request: Request, caller: TheCaller, club: TheClub) -> Response:
    return _code(request, caller, club.read(lambda seen: f"/clubs/{seen.club.link}"))


@router.get("/projectors/{id}/qr", response_class=Response, responses=PICTURE)
def live_class_as_qr(
    request: Request, services: TheServices, caller: TheCaller, id: str
) -> Response:
    return _code(request, caller, services.classes.address_to_join(id))


@router.get("/class/qr", response_class=Response, responses=PICTURE)
def class_link_as_qr(request: Request, caller: TheCaller, address: str) -> Response:
    """`address` is a lesson's or the lab's, such as `/learn?variant=junior&pairs=1`."""
    if not CLASS_ADDRESS.fullmatch(address):
        detail = "'address' must be /learn or /lab, with any settings, as in /learn?variant=junior."
        raise RuleError("bad-input", detail)
    return _code(request, caller, address)


def _code(request: Request, caller: HttpCaller, address: str) -> Response:
    link = caller.context.origin(request) + address
    if len(link) > LONGEST_LINK:
        detail = f"A link in a QR code is at most {LONGEST_LINK} characters, not {len(link)}."
        raise RuleError("bad-input", detail)
    return Response(caller.compute(qr_code, link), media_type="image/svg+xml")
