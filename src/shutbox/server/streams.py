"""Server-sent events: tells each watcher a game's seq whenever it changes.

A change made here wakes its watchers at once. One made by another process is found by asking the
database, for all watched games in one query, a few times a second.
"""

import asyncio
import logging
from collections.abc import Callable, Collection
from contextlib import AbstractContextManager, suppress
from dataclasses import dataclass, field
from functools import partial

from starlette.concurrency import run_in_threadpool
from starlette.responses import Response
from starlette.types import Receive, Scope, Send

from shutbox.store.errors import DatabaseAwayError

POLL_SECONDS = 0.25
HEARTBEAT_SECONDS = 15
ENDED = -1

HEADERS = [
    (b"content-type", b"text/event-stream"),
    (b"cache-control", b"no-store"),
    (b"x-accel-buffering", b"no"),  # or nginx would hold the messages back
]


@dataclass
class Watched:
    seq: int
    watchers: set[asyncio.Event] = field(default_factory=set)


class Streams:
    """Everything but `changed` and `close` runs on the event loop."""

    def __init__(self, seqs_of: Callable[[Collection[str]], dict[str, int]]) -> None:
        self._seqs_of = seqs_of
        self._loop: asyncio.AbstractEventLoop | None = None
        self._closed = False
        self.watched: dict[str, Watched] = {}

    def changed(self, game_id: str, seq: int) -> None:
        if self._loop and game_id in self.watched:
            self._loop.call_soon_threadsafe(self._publish, game_id, seq)

    def close(self) -> None:
        """The server can't stop while a stream is open."""
        self._closed = True
        for game_id in list(self.watched):
            self.changed(game_id, ENDED)

    async def poll(self) -> None:
        self._loop = asyncio.get_running_loop()
        while True:
            await asyncio.sleep(POLL_SECONDS)
            if game_ids := list(self.watched):
                try:
                    seqs = await run_in_threadpool(self._seqs_of, game_ids)
                    for game_id in game_ids:
                        self._publish(game_id, seqs.get(game_id, ENDED))
                except DatabaseAwayError:
                    pass
                except Exception:
                    logging.getLogger("shutbox").exception(
                        "Streams could not be brought up to date."
                    )

    async def serve(self, game_id: str, seq: int, receive: Receive, send: Send) -> None:
        woken, game = asyncio.Event(), self.watched.setdefault(game_id, Watched(seq))
        self._publish(game_id, seq)
        game.watchers.add(woken)
        gone = asyncio.create_task(_until_disconnected(receive))
        gone.add_done_callback(lambda _: woken.set())
        try:
            await send({"type": "http.response.start", "status": 200, "headers": HEADERS})
            told = None
            while not (gone.done() or self._closed or game.seq == ENDED):
                woken.clear()
                news, told = game.seq != told, game.seq
                text = f'retry: 1000\nid: {told}\ndata: {{"seq": {told}}}\n\n' if news else ":\n\n"
                await send({"type": "http.response.body", "body": text.encode(), "more_body": True})
                with suppress(TimeoutError):
                    async with asyncio.timeout(HEARTBEAT_SECONDS):
                        await woken.wait()
            await send({"type": "http.response.body"})
        finally:
            gone.cancel()
            game.watchers.remove(woken)
            if not game.watchers:
                del self.watched[game_id]

    def _publish(self, game_id: str, seq: int) -> None:
        game = self.watched.get(game_id)
        if game and (seq == ENDED or seq > game.seq != ENDED):
            game.seq = seq
            for woken in game.watchers:
                woken.set()


class Stream(Response):
    def __init__(
        self, streams: Streams, game_id: str, seq: int, allowance: AbstractContextManager[None]
    ) -> None:
        super().__init__()
        self._serve, self._allowance = partial(streams.serve, game_id, seq), allowance

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        with self._allowance:
            await self._serve(receive, send)


async def _until_disconnected(receive: Receive) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass
