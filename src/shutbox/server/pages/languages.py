"""Which language a visitor reads."""

import re
from collections.abc import Collection

from starlette.requests import Request
from starlette.responses import Response

from shutbox.server.cookies import cookie_of, set_cookie

DEFAULT = "en"
COOKIE = "language"
LONGEST_LIST = 500  # characters, which is dozens of languages


def language_of(request: Request, offered: Collection[str]) -> str:
    """The one that they chose here, or else their browser's favourite of those on offer."""
    asked = re.findall(
        r"([a-z]+)[\w-]*\s*(?:;\s*q=([01](?:\.\d*)?))?",
        request.headers.get("accept-language", "")[:LONGEST_LIST].lower(),
    )
    wanted = [
        name
        for name, weight in sorted(asked, key=lambda each: -float(each[1] or 1))
        if float(weight or 1)
    ]
    return next(
        (name for name in (cookie_of(request, COOKIE), *wanted) if name in offered), DEFAULT
    )


def renew_choice(response: Response, request: Request, language: str, origin: str) -> None:
    """Safari keeps a cookie that a script set for only a week, so the server sets it again."""
    if cookie_of(request, COOKIE) == language:
        set_cookie(response, COOKIE, language, origin, httponly=False)
        response.headers["Cache-Control"] = "private, no-cache"
