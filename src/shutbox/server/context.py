"""What a route takes from a request, and how it answers."""

from typing import Any

from fastapi import Request, Response
from pydantic_core import to_json

from shutbox.server.config import Config
from shutbox.server.limits.rate_limits import RateLimits
from shutbox.server.streams import Streams
from shutbox.service.services import Services

COOKIE_SECONDS = 400 * 24 * 3600  # the longest that browsers allow


def services(request: Request) -> Services:
    found: Services = request.app.state.services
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
    if config.lan_host and url.hostname in ("127.0.0.1", "::1", "localhost"):
        url = url.replace(hostname=config.lan_host)
    return config.public_url or str(url).rstrip("/")


def reply(body: Any, status: int = 200) -> Response:
    """Encodes the body itself, which is much quicker than handing it to FastAPI."""
    return Response(to_json(body), status, {"Cache-Control": "no-store"}, "application/json")


def set_cookie(response: Response, request: Request, name: str, value: str, httponly: bool) -> None:
    secure = public_origin(request).startswith("https:")
    response.set_cookie(
        name, value, COOKIE_SECONDS, httponly=httponly, samesite="lax", secure=secure
    )
