"""What every request passes before it reaches a route, and the headers on every reply."""

import re
from contextlib import ExitStack

from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from shutbox.server.config import LOOPBACK
from shutbox.server.context import Context
from shutbox.server.cookies import tokens_in
from shutbox.server.error_replies import refusal, refuse
from shutbox.server.limits.clients import client_of
from shutbox.server.limits.rate_limits import TooFastError
from shutbox.server.limits.request_body import bounded_body, replaying
from shutbox.server.pages.build import current_build
from shutbox.server.pages.shell import EMBEDDED, inline_script_source

LARGEST_HEAD = 32 * 1024
MOST_PARAMETERS = 100
LONGEST_QUERY = 12 * 1024  # holds the longest question, of 4,000 characters, with each one escaped
ENDLESS = re.compile(r"/stream$|/me/export|\.csv$")  # where HEAD would do all the work of GET
READS = ("GET", "HEAD", "OPTIONS")

NO_SNIFFING = (b"x-content-type-options", b"nosniff")
POLICY = (
    "default-src 'self'; script-src 'self' {}; img-src 'self' data:; object-src 'none'; "
    "base-uri 'none'; form-action 'self'"
)
HEADERS = [NO_SNIFFING, (b"referrer-policy", b"same-origin")]
NOT_KEPT = (b"cache-control", b"no-store")
HTTPS_ONLY = (b"strict-transport-security", b"max-age=31536000")


class Guards:
    def __init__(self, app: ASGIApp, context: Context) -> None:
        self._app, self._limits = app, context.limits
        self._cookie, config = context.cookie, context.config
        self._public_url = config.public_url or ""
        self._on_loopback = config.on_loopback
        policy = POLICY.format(inline_script_source(current_build())).encode()
        usual = HEADERS + [HTTPS_ONLY] * self._public_url.startswith("https:")
        self._framed_headers = [(b"content-security-policy", policy), *usual]
        self._headers = [
            (b"content-security-policy", policy + b"; frame-ancestors 'none'"),
            (b"x-frame-options", b"DENY"),
            *usual,
        ]

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)

        # A script or a picture needs no policy of its own, and the first screen has many.
        headers = [NO_SNIFFING] if scope["path"].startswith("/static/") else self._headers
        if EMBEDDED.fullmatch(scope["path"]):
            headers = self._framed_headers
        in_the_api = scope["path"].startswith("/api/")

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], *headers, *[NOT_KEPT] * in_the_api]
            await send(message)

        if too_large := _large_head(scope):
            return await too_large(scope, receive, send_with_headers)
        if scope["method"] == "HEAD" and in_the_api and not ENDLESS.search(scope["path"]):
            scope = {**scope, "method": "GET"}  # uvicorn, which has the original, sends no body
        request = Request(scope, receive)
        scope["tokens"] = tokens_in(request, self._cookie)
        scope["limited_as"] = client = client_of(request, scope["tokens"])
        answer: ASGIApp = (
            self._wrong_host(request)
            or self._too_fast(request)
            or self._stale_page(request)
            or self._from_another_site(request)
            or self._app
        )
        if answer is not self._app or request.method in READS:
            return await answer(scope, receive, send_with_headers)
        with ExitStack() as room:

            def hold(size: int) -> None:
                room.enter_context(self._limits.holding(client, "MB of uploads", size / 2**20))

            try:
                body = await bounded_body(request, hold)
            except ClientDisconnect:
                return None
            if isinstance(body, Response):
                return await body(scope, receive, send_with_headers)
            return await self._app(scope, replaying(body, receive), send_with_headers)

    def _wrong_host(self, request: Request) -> Response | None:
        """Another site could otherwise point its own name at loopback, and read from us."""
        host = request.headers.get("host", "")
        if (
            not self._on_loopback
            or LOOPBACK.fullmatch(host)
            or _without_port(self._public_url).endswith(f"//{_without_port(host.lower())}")
        ):
            return None
        return refuse(403, "wrong-host", "This server doesn't go by that name. See --public-url.")

    def _stale_page(self, request: Request) -> Response | None:
        """Our own page names its build, so that old scripts never act on a new server."""
        if request.headers.get("shutbox-page") in (None, current_build().name):
            return None
        return refuse(409, "stale-page", "The game has been upgraded. Reload the page.")

    def _too_fast(self, request: Request) -> Response | None:
        try:
            if request.scope["path"].startswith("/api/"):
                self._limits.spend(request.scope["limited_as"], "requests")
        except TooFastError as error:
            return refusal(error)
        return None

    def _from_another_site(self, request: Request) -> Response | None:
        if request.method in READS:
            return None
        # Browsers send Sec-Fetch-Site only to HTTPS and localhost. Programs send neither header.
        site, origin = request.headers.get("sec-fetch-site"), request.headers.get("origin")
        if site:
            ours = site in ("same-origin", "none")
        else:
            ours = origin in (None, self._public_url) or str(origin).endswith(
                f"://{request.headers.get('host')}"
            )
        detail = "Another site can't play for you here. Behind a proxy, see --public-url."
        return None if ours else refuse(403, "another-site", detail)


def _without_port(address: str) -> str:
    """A proxy may drop the port from Host, as nginx's $host does, or add the usual one."""
    return re.sub(r":\d+$", "", address)


def _large_head(scope: Scope) -> Response | None:
    if scope["query_string"].count(b"&") >= MOST_PARAMETERS:
        return refuse(431, "too-large", f"The address has over {MOST_PARAMETERS} parameters.")
    if len(scope["query_string"]) > LONGEST_QUERY:
        return refuse(431, "too-large", f"The parameters are over {LONGEST_QUERY // 1024} KB.")
    headers = sum(len(name) + len(value) for name, value in scope["headers"])
    if len(scope["path"]) + len(scope["query_string"]) + headers <= LARGEST_HEAD:
        return None
    return refuse(431, "too-large", f"The address and headers are over {LARGEST_HEAD // 1024} KB.")
