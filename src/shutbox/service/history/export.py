"""All that is kept of a visitor, as a file that is made a piece at a time."""

from collections.abc import Iterable, Iterator, Mapping
from functools import partial
from typing import Any, get_args

from pydantic_core import to_json

from shutbox.engine.referee import RULES_VERSION
from shutbox.service.clubs import identities as in_clubs
from shutbox.service.errors import IdentityBusyError
from shutbox.service.games.access import SeenGame
from shutbox.service.history import spreadsheet
from shutbox.service.history.lists import own_games
from shutbox.service.history.own_games import OwnGame
from shutbox.service.resources import Resources
from shutbox.service.spreadsheets import Spreadsheet
from shutbox.service.visitors.callers import Caller, known, owner_of
from shutbox.service.visitors.identity_changes import (
    IdentityChanges,
    UnderWayError,
    check_none_under_way,
)
from shutbox.store.database import Connection
from shutbox.store.queries import game_queries, history_queries, visitor_queries
from shutbox.store.queries.history_queries import Kind
from shutbox.store.queries.visitor_queries import IdentityChange
from shutbox.store.rows import iso_time

VERSION = 1
GAMES_AT_A_TIME = 100


class Export:
    """What is the visitor's is read at one moment, so a later join changes nothing in it.

    Only each game itself is read as it is needed. If the caller is deleted or signed out meanwhile,
    the export fails, and never ends short.
    """

    def __init__(self, resources: Resources, changes: IdentityChanges, caller: Caller) -> None:
        self._database, self._caller, self._now = resources.database, caller, resources.now()
        try:
            self._database.read(self._take_stock)
        except UnderWayError as met:
            changes.finish(caller, met.change)
            self._database.read(self._take_stock)

    def _take_stock(self, db: Connection) -> None:
        check_none_under_way(db, visitor_id := known(owner_of(db, self._caller)))
        devices = history_queries.device_times(db, visitor_id)
        self._me = _dated(history_queries.identity(db, visitor_id))
        self._me["devices"] = [{"created_at": iso_time(each)} for each in devices]
        self._chairs = list(history_queries.oldest_first(db, visitor_id).items())
        self._rows = {kind: history_queries.rows(db, kind, visitor_id) for kind in get_args(Kind)}
        self._rows["clubs"] = in_clubs.exported(db, visitor_id)

    def as_json(self) -> Iterator[bytes]:
        head = {"version": VERSION, "exported_at": iso_time(self._now), "me": self._me}
        yield to_json(head).removesuffix(b"}")
        for kind, rows in self._rows.items():
            yield from _listed(kind, (to_json(_dated(row)) for row in rows))
        yield from _listed(
            "played", (self._played(game) for some in self._games() for game in some)
        )
        yield from _listed("games", self._records())
        self._database.read(self._check_not_deleted)
        yield b"}\n"

    def as_csv(self, sheet: Spreadsheet) -> Iterator[bytes]:
        yield sheet.heading()
        for some in self._games():
            yield self._caller.compute(spreadsheet.lines, sheet, some, self._me["name"])
        self._database.read(self._check_not_deleted)

    def _games(self) -> Iterator[list[OwnGame]]:
        for first in range(0, len(self._chairs), GAMES_AT_A_TIME):
            chairs = dict(self._chairs[first : first + GAMES_AT_A_TIME])
            yield self._database.read(partial(own_games, chairs=chairs, now=self._now))

    def _played(self, game: OwnGame) -> bytes:
        """What is kept about a game that a record has no place for."""
        game_id, info = game.seen.stored.id, game.seen.info
        chairs = [chair for chair, owner in info.owners.items() if owner == game.seen.visitor_id]
        times = self._database.read(lambda db: history_queries.action_times(db, game_id, chairs))
        row = {name: getattr(info, name) for name in ("challenge_id", "created_at", "finished_at")}
        actions = {seq: iso_time(at) for seq, at in times.items()}
        return to_json({"game_id": game_id, **_dated(row), "actions": actions})

    def _records(self) -> Iterator[bytes]:
        for game_id, chair in self._chairs:
            found = self._database.read(partial(game_queries.whole, game_id=game_id))
            if found and found[0].rules_version <= RULES_VERSION:
                seen = SeenGame(*found, found[1].owners.get(chair), self._now)
                # So that old games don't push those in play out of the worker's memory.
                yield self._caller.compute(seen.record_json, remember=False)

    def _check_not_deleted(self, db: Connection) -> None:
        visitor_id = known(owner_of(db, self._caller))
        if IdentityChange(visitor_id, None) in visitor_queries.changes(db, visitor_id):
            raise IdentityBusyError


def _listed(name: str, items: Iterable[bytes]) -> Iterator[bytes]:
    """A further field of an object, with a line for each item."""
    yield b',\n"%s":[' % name.encode()
    for index, item in enumerate(items):
        yield (b",\n" if index else b"\n") + item
    yield b"]"


def _dated(row: Mapping[str, Any]) -> dict[str, Any]:
    times = {
        name: iso_time(at) for name, at in row.items() if name.endswith("_at") and at is not None
    }
    return {**row, **times}
