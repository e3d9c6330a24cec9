"""Which language a visitor reads."""

import re
from collections.abc import Collection

from starlette.requests import Request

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
