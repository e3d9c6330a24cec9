"""Tells whoever watches a game its seq, whenever that changes.

A change made here wakes its watchers at once. One made by another process is found by asking the
database, for all watched games in one query, a few times a second.
"""

import asyncio
from collections.abc import AsyncIterator, Callable, Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

ENDED = -1


@dataclass
class Watched:
    seq: int
    watchers: set[asyncio.Event] = field(default_factory=set)


class Streams:
    """Only `changed`, `close` and `catch_up` may be called from outside the event loop."""

    def __init__(self, seqs_of: Callable[[Collection[str]], dict[str, int]]) -> None:
        self._seqs_of, self._closed = seqs_of, False
        self.watched: dict[str, Watched] = {}

    def changed(self, game_id: str, seq: int) -> None:
        if game_id in self.watched:
            self._loop.call_soon_threadsafe(self._publish, game_id, seq)

    def close(self) -> None:
        """The server can't stop while a stream is open."""
        self._closed = True
        for game_id in list(self.watched):
            self.changed(game_id, ENDED)

    def catch_up(self) -> None:
        if game_ids := list(self.watched):
            seqs = self._seqs_of(game_ids)
            for game_id in game_ids:
                game, seq = self.watched.get(game_id), seqs.get(game_id, ENDED)
                if game and seq != game.seq:
                    self.changed(game_id, seq)

    @contextmanager
    def watching(self, game_id: str, seq: int) -> Iterator[AsyncIterator[int]]:
        self._loop = asyncio.get_running_loop()
        woken, game = asyncio.Event(), self.watched.setdefault(game_id, Watched(seq))
        self._publish(game_id, seq)

        async def seqs() -> AsyncIterator[int]:
            while not self._closed and game.seq != ENDED:
                woken.clear()
                yield game.seq
                await woken.wait()

        game.watchers.add(woken)
        try:
            yield seqs()
        finally:
            game.watchers.remove(woken)
            if not game.watchers:
                del self.watched[game_id]

    def _publish(self, game_id: str, seq: int) -> None:
        game = self.watched.get(game_id)
        if game and (seq == ENDED or seq > game.seq != ENDED):
            game.seq = seq
            for woken in game.watchers:
                woken.set()
