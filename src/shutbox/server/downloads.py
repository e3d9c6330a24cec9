"""A file that is made as it is sent, a slice at a time in the workshop.

A fault part of the way breaks the connection, so that half a file never passes for a whole one.
"""

from asyncio import sleep
from collections.abc import AsyncIterator, Iterator
from time import monotonic, thread_time

from fastapi import Request, Response
from starlette.responses import StreamingResponse
from starlette.types import Receive, Scope, Send

from shutbox.server.context import limits
from shutbox.server.limits.rate_limits import MINUTE, TooFastError
from shutbox.server.limits.work_pool import BusyError, workshop_of

SLICE_SECONDS = 0.02
# Shares of a visitor's work a minute. They leave some over, for the visitor to carry on playing.
HEAD_START, STEADY_SHARE = 0.2, 0.7
RETRY_SECONDS = 1


class Download(StreamingResponse):
    def __init__(self, request: Request, pieces: Iterator[bytes], name: str, kind: str) -> None:
        self._request, self._pieces = request, pieces
        self._worked, self._finished = 0.0, False
        headers = {
            "Content-Disposition": f'attachment; filename="{name}"',
            "Cache-Control": "no-store",
            "X-Accel-Buffering": "no",
        }
        super().__init__(self._paced(), headers=headers, media_type=kind)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        with limits(self._request).stream(self._request):
            await super().__call__(scope, receive, send)

    async def _paced(self) -> AsyncIterator[bytes]:
        began, allowed = monotonic(), limits(self._request).work_a_minute
        while not self._finished:
            due = began + MINUTE * (self._worked / allowed - HEAD_START) / STEADY_SHARE
            await sleep(max(0, due - monotonic()))
            try:
                done = await workshop_of(self._request).do(self._request, self._slice)
            except (TooFastError, BusyError):
                await sleep(RETRY_SECONDS)
                began += RETRY_SECONDS  # or it would hurry afterwards
            else:
                yield bytes(done.body)

    def _slice(self) -> Response:
        began, made = thread_time(), []
        for piece in self._pieces:
            made.append(piece)
            if thread_time() - began >= SLICE_SECONDS:
                break
        else:
            self._finished = True
        self._worked += thread_time() - began
        return Response(b"".join(made))
