"""Finds the seating of each unfinished table in a list.

Only a replay can tell whose turn it is. So the answer is cached until the table's next action, and
a list of tables at which nothing has happened reads no log.
"""

from threading import Lock

from cachetools import LRUCache

from shutbox.play.stored import StoredGame
from shutbox.service.games.access import SeenGame
from shutbox.service.history.seating import Seating, replay_seatings
from shutbox.service.visitors.callers import Caller
from shutbox.store.database import Connection
from shutbox.store.queries import game_queries

CACHED_TABLES = 4096
# A table on one device always awaits its owner, so a very long one is not worth replaying.
MOST_ACTIONS_ON_ONE_DEVICE = 1000


_cached = LRUCache[tuple[str, int], Seating](CACHED_TABLES)
_lock = Lock()


def read_tables(db: Connection, games: list[SeenGame]) -> dict[str, Seating | StoredGame]:
    """By id, each unfinished table's seating if that is cached, or else what to replay for it."""
    return {
        seen.stored.id: _read(db, seen)
        for seen in games
        if seen.info.finished_at is None and not seen.stored.setup["level"]
    }


def seatings(caller: Caller, tables: dict[str, Seating | StoredGame]) -> dict[str, Seating]:
    """Finishes what `read_tables` began, once its transaction is over."""
    found = {key: each for key, each in tables.items() if isinstance(each, Seating)}
    if logs := [each for each in tables.values() if isinstance(each, StoredGame)]:
        for stored, seating in zip(logs, caller.compute(replay_seatings, logs), strict=True):
            found[stored.id] = seating
            with _lock:
                _cached[stored.id, stored.seq] = seating
    return found


def _read(db: Connection, seen: SeenGame) -> Seating | StoredGame:
    stored, seq = seen.stored, seen.info.seq
    if seq > MOST_ACTIONS_ON_ONE_DEVICE and not stored.setup["online"]:
        seq = stored.seq  # with no log
    with _lock:
        cached = _cached.get((stored.id, seq))
    return cached or game_queries.caught_up(db, stored.id, seq, stored)
