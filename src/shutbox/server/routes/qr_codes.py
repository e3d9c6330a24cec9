"""QR codes, which only ever lead to this server's own pages."""

import re
from io import BytesIO
from typing import Any

import segno
from fastapi import APIRouter, Request, Response

from shutbox.server.context import public_origin, services
from shutbox.server.cookies import caller_of
from shutbox.server.limits.work_pool import in_workshop
from shutbox.service.errors import BadInputError

router = APIRouter()

LONGEST_LINK = 500
CLASS_ADDRESS = re.compile(r"/(learn|lab)(\?[a-z0-9_=&,-]+)?")
PICTURE: dict[int | str, dict[str, Any]] = {200: {"content": {"image/svg+xml": {}}}}


@router.get("/games/{id}/qr", response_class=Response, responses=PICTURE)
@in_workshop
def link_as_qr(request: Request, id: str) -> Response:
    seen = services(request).games.read(caller_of(request), id)
    return _code(request, f"/games/{seen.id}")


@router.get("/class/qr", response_class=Response, responses=PICTURE)
@in_workshop
def class_link_as_qr(request: Request, address: str) -> Response:
    """`address` is a lesson's or the lab's, such as `/learn?variant=junior&pairs=1`."""
    if not CLASS_ADDRESS.fullmatch(address):
        detail = "'address' must be /learn or /lab, with any settings, as in /learn?variant=junior."
        raise BadInputError("bad-input", detail)
    return _code(request, address)


def _code(request: Request, address: str) -> Response:
    link, picture = public_origin(request) + address, BytesIO()
    if len(link) > LONGEST_LINK:
        detail = f"A link in a QR code is at most {LONGEST_LINK} characters, not {len(link)}."
        raise BadInputError("bad-input", detail)
    segno.make_qr(link).save(picture, kind="svg", dark="#2a170a", light="#fdf7e7", omitsize=True)
    return Response(picture.getvalue(), media_type="image/svg+xml")
