"""What a route takes from a request, and how it answers."""

import time
from functools import partial
from typing import Any

from fastapi import Request, Response
from pydantic_core import to_json

from shutbox.server.config import Config
from shutbox.server.rate_limits import COOKIE, RateLimits
from shutbox.server.streams import Streams
from shutbox.service.house import House
from shutbox.service.visitors import Caller

COOKIE_SECONDS = 400 * 24 * 3600  # the longest that browsers allow; renewed with each new game


def house(request: Request) -> House:
    found: House = request.app.state.house
    return found


def streams(request: Request) -> Streams:
    found: Streams = request.app.state.streams
    return found


def limits(request: Request) -> RateLimits:
    found: RateLimits = request.app.state.limits
    return found


def public_origin(request: Request) -> str:
    """Where a shared link should point, which from the host's own browser is not at loopback."""
    config: Config = request.app.state.config
    url = request.base_url
    if config.lan_host and url.hostname in ("127.0.0.1", "localhost"):
        url = url.replace(hostname=config.lan_host)
    return config.public_url or str(url).rstrip("/")


def caller_of(request: Request) -> Caller:
    return Caller(request.cookies.get(COOKIE), partial(limits(request).spend, request))


def reply(body: Any, status: int = 200) -> Response:
    """Encodes the body itself, which is much quicker than handing it to FastAPI."""
    return Response(to_json(body), status, {"Cache-Control": "no-store"}, "application/json")


def with_identity(response: Response, request: Request, caller: Caller) -> Response:
    if caller.token:
        secure = public_origin(request).startswith("https:")
        response.set_cookie(
            COOKIE, caller.token, COOKIE_SECONDS, httponly=True, samesite="lax", secure=secure
        )
    return response


def moment(seconds: int) -> str:
    return time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(seconds))
