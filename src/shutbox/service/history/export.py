"""All that is kept of a visitor, as one JSON file that is made a piece at a time."""

from collections.abc import Iterable, Iterator, Mapping
from functools import partial
from typing import Any, get_args

from pydantic_core import to_json

from shutbox.play.records.record import Record
from shutbox.service.errors import IdentityBusyError, NotFoundError
from shutbox.service.games.cache import GameCache
from shutbox.service.resources import Resources
from shutbox.service.times import moment
from shutbox.service.visitors.callers import Caller, known, owner_of
from shutbox.service.visitors.identity_changes import (
    IdentityChanges,
    UnderWayError,
    check_none_under_way,
)
from shutbox.store import Connection
from shutbox.store.queries import history_queries, visitor_queries
from shutbox.store.queries.history_queries import Kind
from shutbox.store.queries.visitor_queries import IdentityChange

VERSION = 1


class Export:
    """What is the visitor's is read at one moment, so a later join changes nothing in it.

    Only each game's play is read as it is needed. If the caller is deleted or signed out meanwhile,
    the export fails, and never ends short.
    """

    def __init__(self, resources: Resources, changes: IdentityChanges, caller: Caller) -> None:
        self.resources, self._caller = resources, caller
        try:
            resources.database.read(self._take_stock)
        except UnderWayError as met:
            changes.finish(met.change)
            resources.database.read(self._take_stock)

    def _take_stock(self, db: Connection) -> None:
        check_none_under_way(db, visitor_id := known(owner_of(db, self._caller)))
        devices = history_queries.device_times(db, visitor_id)
        self.me = _dated(history_queries.identity(db, visitor_id))
        self.me["devices"] = [{"created_at": _moment(each)} for each in devices]
        self.games = history_queries.oldest_first(db, visitor_id)
        self._rows = {kind: history_queries.rows(db, kind, visitor_id) for kind in get_args(Kind)}

    def check_not_deleted(self) -> None:
        """To be called after a read, and before what it gave is sent."""

        def check(db: Connection) -> None:
            visitor_id = known(owner_of(db, self._caller))
            if IdentityChange(visitor_id, None) in visitor_queries.changes(db, visitor_id):
                raise IdentityBusyError

        self.resources.database.read(check)

    def as_json(self) -> Iterator[bytes]:
        head = {"version": VERSION, "exported_at": _moment(self.resources.now()), "me": self.me}
        yield to_json(head).removesuffix(b"}")
        for kind, rows in self._rows.items():
            yield from _listed(kind, map(_dated, rows))
        yield from _listed("played", self._played())
        yield from _listed("games", self._records())
        self.check_not_deleted()
        yield b"}\n"

    def _played(self) -> Iterator[dict[str, Any]]:
        """What is kept about each game that a record has no place for."""
        for game in self.games:
            actions = self.resources.database.read(partial(history_queries.own_play, game=game))
            yield {
                "game_id": game.id,
                "challenge_id": game.challenge_id,
                "created_at": _moment(game.created_at),
                "finished_at": _moment(game.finished_at),
                "actions": {seq: _moment(at) for seq, at in actions},
            }

    def _records(self) -> Iterator[Record]:
        for game in (game for game in self.games if game.setup):
            try:
                # A cache of its own, so that old games don't push out those in play.
                yield GameCache(self.resources).see_from(game).record()
            except NotFoundError:
                if game.finished_at is not None:  # an unfinished one may have just been pruned
                    raise


def _listed(name: str, items: Iterable[object]) -> Iterator[bytes]:
    """A further field of an object, with a line for each item."""
    yield b',\n"%s":[' % name.encode()
    for index, item in enumerate(items):
        yield (b",\n" if index else b"\n") + to_json(item)
    yield b"]"


def _dated(row: Mapping[str, Any]) -> dict[str, Any]:
    return {name: _moment(value) if name.endswith("_at") else value for name, value in row.items()}


def _moment(seconds: int | None) -> str | None:
    return None if seconds is None else moment(seconds)
