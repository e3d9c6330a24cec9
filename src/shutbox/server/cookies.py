"""The cookies that say who a visitor, or a class's tablet, is.

Cookies ignore the port, so each database's has a name of its own. Where that is missing, the one
that 0.2.0 shared among a host's servers is read, which holds up to eight tokens.
"""

import re
import secrets

from fastapi import Request, Response

SHARED, MOST_SHARED = "shutbox", 8
SECONDS = 400 * 24 * 3600  # the longest that browsers allow

# A class's tablet has a cookie that goes only to that class's routes. It outlasts the class, so
# that a tablet is told when that has ended.
TABLET, TABLET_SECONDS = "shutbox_tablet", 25 * 3600


def cookie_of(request: Request, name: str) -> str:
    """Looks for just the one, since reading thousands of others would hold everyone up."""
    sent = "; ".join(request.headers.getlist("cookie"))
    found: list[str] = re.findall(f'{name}=(?<![^; ]{name}=)"?([^;" ]*)', sent)
    return found[-1] if found else ""


def tokens_in(request: Request, name: str) -> list[str]:
    sent = cookie_of(request, name) or cookie_of(request, SHARED)
    return sent.split(".", MOST_SHARED)[:MOST_SHARED] if sent else []


def set_cookie(
    response: Response, name: str, value: str, origin: str, httponly: bool = True
) -> None:
    secure = origin.startswith("https:")
    response.set_cookie(name, value, SECONDS, httponly=httponly, samesite="lax", secure=secure)


def set_tablet_cookie(response: Response, code: str, token: str, origin: str) -> None:
    path, secure = f"/api/classes/{code}", origin.startswith("https:")
    response.set_cookie(TABLET, token, TABLET_SECONDS, path=path, httponly=True, secure=secure)


def forget_identity(response: Response, request: Request, name: str, origin: str) -> None:
    if cookie_of(request, SHARED):  # which may name an identity that this browser has left behind
        set_cookie(response, name, secrets.token_hex(8), origin)  # a token that is nobody's
    else:
        response.delete_cookie(name)
