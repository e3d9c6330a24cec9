"""The caller's past games, as lists and as files.

A file is made as it is sent. A fault part of the way breaks the connection, so that half a file
never passes for a whole one.
"""

from asyncio import wait_for
from collections.abc import AsyncIterator, Iterator
from contextlib import suppress
from typing import Annotated

from fastapi import Depends, Response
from fastapi.responses import StreamingResponse
from starlette.types import Send

from shutbox.server.bodies import Page
from shutbox.server.context import TheCaller, TheServices, api_router
from shutbox.service.history.export import Export
from shutbox.service.history.lists import History, PageOfGames, read_history, read_page

router = api_router()

UNREAD_SECONDS = 300


@router.get("/me/games")
def my_games(services: TheServices, caller: TheCaller) -> History:
    return read_history(services.resources, caller)


@router.get("/me/history")
def all_my_games(services: TheServices, caller: TheCaller, page: Page = 1) -> PageOfGames:
    """The caller's games of every kind, newest first."""
    return read_page(services.resources, caller, page)


async def _counted(caller: TheCaller) -> AsyncIterator[None]:
    """Exports are limited in number, and not by their work, so that none is ever cut off."""
    with caller.context.limits.holding(caller.client, "exports"):
        caller.spend("exports")
        caller.account = None
        yield


def _export(
    services: TheServices, caller: TheCaller, _: Annotated[None, Depends(_counted)]
) -> Export:
    return Export(services.resources, services.identity_changes, caller)


@router.get("/me/export")
def export_everything(export: Annotated[Export, Depends(_export)]) -> Response:
    """All that is kept of the caller, with a record of each game, and no seed that is secret."""
    return _download(export.as_json(), "shutbox.json", "application/json")


@router.get("/me/export.csv", responses={200: {"content": {"text/csv": {}}}})
def export_results(export: Annotated[Export, Depends(_export)]) -> Response:
    """A row for each of the caller's games."""
    return _download(export.as_csv(), "shutbox.csv", "text/csv")


class Download(StreamingResponse):
    async def stream_response(self, send: Send) -> None:
        """A reader that has vanished without a word would hold its place among the exports."""
        with suppress(TimeoutError):
            await super().stream_response(lambda piece: wait_for(send(piece), UNREAD_SECONDS))


def _download(pieces: Iterator[bytes], name: str, kind: str) -> Response:
    headers = {"Content-Disposition": f'attachment; filename="{name}"', "X-Accel-Buffering": "no"}
    return Download(pieces, headers=headers, media_type=kind)
