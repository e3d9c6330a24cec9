"""Sends a page, as small as it can be made."""

from functools import lru_cache

import brotli  # type: ignore[import-untyped]
from starlette.requests import Request
from starlette.responses import HTMLResponse

from shutbox.server.context import context_of

ASK_AGAIN = {"Cache-Control": "no-cache", "Vary": "Accept-Language, Cookie"}

_compressed = lru_cache(maxsize=256)(brotli.compress)


def html_reply(request: Request, page: str, status: int = 200) -> HTMLResponse:
    # Brotli takes 40 ms, so it is only for pages that repeat. A page holds the server's address,
    # which a caller could vary without end unless it is fixed. Any other page gets the API's gzip.
    config = context_of(request).config
    repeats = config.public_url or config.on_loopback
    if not (repeats and "br" in request.headers.get("accept-encoding", "")):
        return HTMLResponse(page, status, ASK_AGAIN)
    reply = HTMLResponse(_compressed(page.encode()), status, ASK_AGAIN | {"Content-Encoding": "br"})
    reply.headers.add_vary_header("Accept-Encoding")
    return reply
