"""What every request passes before it reaches a route, and the headers on every reply."""

import asyncio
import math
import time
from urllib.parse import urlsplit

from limits import RateLimitItemPerMinute
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from shutbox.server.context import COOKIE
from shutbox.server.errors import refuse

LARGEST_BODY = 64 * 1024
BODY_SECONDS = 10
VISITORS_TO_AN_ADDRESS = 50
READS = ("GET", "HEAD", "OPTIONS")

HEADERS = [
    (
        b"content-security-policy",
        b"default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; "
        b"form-action 'self'; frame-ancestors 'none'",
    ),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"same-origin"),
]


class Guards:
    def __init__(self, app: ASGIApp, rate_limit: int) -> None:
        self._app = app
        self._limiter = FixedWindowRateLimiter(MemoryStorage())
        self._rate_limit = rate_limit

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or scope["path"].startswith("/static/"):
            return await self._app(scope, receive, send)

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], *HEADERS]
            await send(message)

        request = Request(scope, receive)
        answer: ASGIApp = self._too_fast(request) or _from_another_site(request) or self._app
        if answer is self._app and request.method not in READS:
            try:
                body = await _bounded_body(request)
            except ClientDisconnect:
                return None
            if isinstance(body, Response):
                answer = body
            else:
                receive = _replaying(body, receive)
        return await answer(scope, receive, send_with_headers)

    def _too_fast(self, request: Request) -> Response | None:
        if not self._rate_limit or not request.scope["path"].startswith("/api/"):
            return None
        address = request.client.host if request.client else ""
        # A cookie can be made up, so the address is counted too, with room for a classroom.
        for key, allowance in (
            ("visitor " + request.cookies.get(COOKIE, address)[:64], self._rate_limit),
            ("address " + address, self._rate_limit * VISITORS_TO_AN_ADDRESS),
        ):
            limit = RateLimitItemPerMinute(allowance)
            if not self._limiter.hit(limit, key):
                reset = self._limiter.get_window_stats(limit, key).reset_time
                wait = max(1, math.ceil(reset - time.time()))
                detail = f"More than {allowance} requests in a minute. Try again in {wait} s."
                return refuse(429, "too-fast", detail, {"Retry-After": str(wait)})
        return None


def _from_another_site(request: Request) -> Response | None:
    if request.method in READS:
        return None
    # Browsers send Sec-Fetch-Site only to HTTPS and localhost. Programs send neither header.
    site, origin = request.headers.get("sec-fetch-site"), request.headers.get("origin")
    if site:
        ours = site in ("same-origin", "none")
    else:
        ours = origin is None or _host_of(origin) == request.headers.get("host")
    return None if ours else refuse(403, "another-site", "Another site can't play for you here.")


def _host_of(origin: str) -> str:
    try:
        return urlsplit(origin).netloc
    except ValueError:
        return ""


async def _bounded_body(request: Request) -> bytes | Response:
    """Starlette's own limit answers in plain text, and doesn't bound the time."""
    body = bytearray()
    declared = int(request.headers.get("content-length", 0))
    try:
        async with asyncio.timeout(BODY_SECONDS):
            if declared <= LARGEST_BODY:
                async for chunk in request.stream():
                    body += chunk
                    if len(body) > LARGEST_BODY:
                        break
    except TimeoutError:
        detail = f"The body took more than {BODY_SECONDS} seconds to arrive."
        return refuse(408, "too-slow", detail, {"Connection": "close"})
    if max(declared, len(body)) > LARGEST_BODY:
        return refuse(413, "too-large", f"The body is over {LARGEST_BODY // 1024} KB.")
    return bytes(body)


def _replaying(body: bytes, receive: Receive) -> Receive:
    unread: list[Message] = [{"type": "http.request", "body": body}]

    async def replay() -> Message:
        return unread.pop() if unread else await receive()

    return replay
