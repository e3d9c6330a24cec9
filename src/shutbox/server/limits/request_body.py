"""Takes in a request's body, within limits on its size, its time and the memory that all take.

Starlette's own limit answers in plain text, and bounds only the size.
"""

import asyncio
from collections.abc import Callable

from starlette.requests import Request
from starlette.responses import Response
from starlette.types import Message, Receive

from shutbox.server.error_replies import refusal, refuse
from shutbox.server.limits.rate_limits import TooFastError

LARGEST_BODY = 64 * 1024
BODY_SECONDS = 10
# A record may be long, and come over a slow link. It may pause for as long as another body takes.
UPLOADING = ("POST", "/api/records")
LARGEST_UPLOAD = 4 * 1024 * 1024
UPLOAD_SECONDS = 300


async def bounded_body(request: Request, hold: Callable[[int], None]) -> bytes | Response:
    """`hold` is asked for room for each byte past the usual limit, as it comes."""
    if (request.method, request.scope["path"]) == UPLOADING:
        largest, size, seconds = LARGEST_UPLOAD, f"{LARGEST_UPLOAD >> 20} MB", UPLOAD_SECONDS
        delay = f"paused for {BODY_SECONDS} seconds, or took more than {seconds}"
    else:
        largest, size, seconds = LARGEST_BODY, f"{LARGEST_BODY >> 10} KB", BODY_SECONDS
        delay = f"took more than {seconds} seconds"
    body, chunks = bytearray(), request.stream()
    declared = int(request.headers.get("content-length", 0))
    try:
        async with asyncio.timeout(seconds):
            while max(declared, len(body)) <= largest:
                async with asyncio.timeout(BODY_SECONDS):
                    chunk = await anext(chunks, None)
                if chunk is None:
                    return bytes(body)
                body += chunk
                if len(body) > LARGEST_BODY and largest > LARGEST_BODY:
                    hold(min(len(chunk), len(body) - LARGEST_BODY))
    except TimeoutError:
        return refuse(408, "too-slow", f"The body {delay} to arrive.", {"Connection": "close"})
    except TooFastError as error:
        return refusal(error)
    return refuse(413, "too-large", f"The body is over {size}.")


def replaying(body: bytes, receive: Receive) -> Receive:
    unread: list[Message] = [{"type": "http.request", "body": body}]

    async def replay() -> Message:
        return unread.pop() if unread else await receive()

    return replay
