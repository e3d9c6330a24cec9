"""Files that are made as they are sent.

A fault part of the way breaks the connection, so that half a file never passes for a whole one.
"""

from asyncio import wait_for
from collections.abc import AsyncIterator, Iterator
from contextlib import suppress
from typing import Annotated, Any

from fastapi import Depends, Query, Response
from fastapi.responses import StreamingResponse
from starlette.types import Send

from shutbox.server.context import TheCaller

UNREAD_SECONDS = 300
CSV: dict[int | str, dict[str, Any]] = {200: {"content": {"text/csv": {}}}}

Language = Annotated[
    str | None, Query(max_length=20, description="Whose spreadsheets are to read it, such as de.")
]


async def _counted(caller: TheCaller) -> AsyncIterator[None]:
    """Exports are limited in number, and not by their work, so that none is ever cut off."""
    with caller.context.limits.holding(caller.client, "exports"):
        caller.spend("exports")
        caller.account = None
        yield


COUNTED = Depends(_counted)


class Download(StreamingResponse):
    async def stream_response(self, send: Send) -> None:
        """A reader that has vanished without a word would hold its place among the exports."""
        with suppress(TimeoutError):
            await super().stream_response(lambda piece: wait_for(send(piece), UNREAD_SECONDS))


def download(pieces: Iterator[bytes], name: str, kind: str) -> Response:
    headers = {"Content-Disposition": f'attachment; filename="{name}"', "X-Accel-Buffering": "no"}
    return Download(pieces, headers=headers, media_type=kind)
