"""The cookie that says who a visitor is.

Cookies ignore the port, so Shutbox servers on one host share it. It holds a token for each of them,
and a server leaves the others' tokens as they are.
"""

import re
from functools import partial

from fastapi import Request, Response

from shutbox.server.context import limits, set_cookie
from shutbox.server.limits.clients import COOKIE, cookie_of
from shutbox.service.visitors.callers import Caller

MOST_TOKENS = 8
TOKEN = re.compile("[0-9a-f]{64}")


def caller_of(request: Request) -> Caller:
    parts = cookie_of(request, COOKIE).split(".", MOST_TOKENS)[:MOST_TOKENS]
    return Caller(list(filter(TOKEN.fullmatch, parts)), partial(limits(request).spend, request))


def with_identity(response: Response, request: Request, caller: Caller) -> Response:
    tokens = [*filter(None, [caller.token]), *caller.other_tokens][:MOST_TOKENS]
    if tokens:
        set_cookie(response, request, COOKIE, ".".join(tokens), httponly=True)
    else:
        response.delete_cookie(COOKIE)
    return response
