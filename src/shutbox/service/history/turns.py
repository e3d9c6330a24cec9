"""Who sits at each unfinished table, and whose turn it is.

Only a replay can tell. So the answer is cached until the table's next action, and a list of tables
at which nothing has happened reads no log.
"""

import logging
from dataclasses import dataclass, replace
from threading import Lock

from cachetools import LRUCache

from shutbox.play.setup import Seat
from shutbox.play.stored import StoredGame
from shutbox.service.games.access import SeenGame
from shutbox.service.visitors.callers import Caller
from shutbox.store.database import Connection
from shutbox.store.queries import game_queries

CACHED_TABLES = 4096
# A table on one device always awaits its owner, so a very long one is not worth replaying.
MOST_ACTIONS_ON_ONE_DEVICE = 1000


@dataclass(frozen=True, slots=True)
class Seating:
    seats: dict[int, Seat]  # by chair, in the order of play
    turn: int | None  # a seat's number; none while a seat is vacant, or if it was not replayed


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
        for stored, seating in zip(logs, caller.compute(_replayed, logs), strict=True):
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


def _replayed(games: list[StoredGame]) -> list[Seating]:
    return [_seating(stored) for stored in games]


def _seating(stored: StoredGame) -> Seating:
    try:
        table = stored.replay().table
    except (ValueError, LookupError, TypeError) as error:
        if not stored.log:
            raise
        # One damaged log must not hide all of a visitor's games.
        logging.getLogger("shutbox").warning("Game %s doesn't replay: %s", stored.id, error)
        return _seating(replace(stored, log=()))
    turn = table.position.turn if stored.log and not table.waiting else None
    return Seating(dict(zip(table.chairs, table.seats, strict=True)), turn.seat if turn else None)
