"""Reads games from the database, and keeps their logs in memory, so that only new rows are read."""

from collections.abc import Sequence
from threading import Lock

from cachetools import LRUCache

from shutbox.play.stored import StoredGame
from shutbox.service.errors import NotFoundError
from shutbox.service.games.access import SeenGame
from shutbox.service.ids import is_id
from shutbox.service.resources import Resources
from shutbox.service.visitors.callers import Caller, identify
from shutbox.store.database import Connection
from shutbox.store.queries import game_queries
from shutbox.store.rows import GameInfo

CACHED_BYTES = 16 << 20

Found = tuple[StoredGame, GameInfo]


class GameCache:
    def __init__(self, resources: Resources) -> None:
        self._resources, self._lock = resources, Lock()
        self._games = LRUCache[str, StoredGame](CACHED_BYTES, _size)

    def see(self, caller: Caller, game_id: str) -> SeenGame:
        visitor_id, found = self._resources.database.read(
            lambda db: (identify(db, caller), self.load(db, [game_id]))
        )
        return self.seen(found.get(game_id), visitor_id)

    def seen(self, found: Found | None, visitor_id: str | None) -> SeenGame:
        if found is None:
            raise NotFoundError("no-such-game", "There is no such game.")
        return SeenGame(*found, visitor_id, self._resources.now())

    def load(self, db: Connection, game_ids: Sequence[str]) -> dict[str, Found]:
        """Those that exist. Not for a transaction that writes, since that may yet be undone."""
        found = {}
        for game_id, info in game_queries.infos(db, list(filter(is_id, game_ids))).items():
            with self._lock:
                known = self._games.get(game_id)
            found[game_id] = game_queries.caught_up(db, game_id, info.seq, known), info
            if found[game_id][0] is not known:
                self.keep(found[game_id][0])
        return found

    def after_saving(self, caller: Caller, saved: SeenGame | str) -> SeenGame:
        """Takes a game that has just been committed, or the id of one that a repeat has found."""
        if isinstance(saved, str):
            return self.see(caller, saved)
        self.keep(saved.stored)
        return saved

    def keep(self, stored: StoredGame) -> None:
        """Only for what is on the disk."""
        with self._lock:
            self._games[stored.id] = stored


def _size(stored: StoredGame) -> int:
    """With Python's own overhead. One that is bigger than the whole cache has it to itself."""
    return min(3000 + 60 * len(stored.log) + sum(map(len, stored.log)), CACHED_BYTES)
