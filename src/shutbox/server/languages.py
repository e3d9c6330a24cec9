"""Which language a visitor reads."""

import re
from collections.abc import Collection

from starlette.requests import Request
from starlette.responses import Response

from shutbox.server.context import COOKIE_SECONDS, public_origin

DEFAULT = "en"
COOKIE = "language"


def language_of(request: Request, offered: Collection[str]) -> str:
    """The one that they chose here, or else their browser's favourite of those on offer."""
    asked = re.findall(
        r"([a-z]+)[\w-]*\s*(?:;\s*q=([01](?:\.\d*)?))?",
        request.headers.get("accept-language", "").lower(),
    )
    wanted = [
        name
        for name, weight in sorted(asked, key=lambda each: -float(each[1] or 1))
        if float(weight or 1)
    ]
    return next(
        (name for name in (request.cookies.get(COOKIE, ""), *wanted) if name in offered), DEFAULT
    )


def renew_choice(response: Response, request: Request, language: str) -> None:
    """Safari keeps a cookie that a script set for only a week, so the server sets it again."""
    if request.cookies.get(COOKIE) == language:
        secure = public_origin(request).startswith("https:")
        response.set_cookie(COOKIE, language, COOKIE_SECONDS, samesite="lax", secure=secure)
        response.headers["Cache-Control"] = "private, no-cache"
