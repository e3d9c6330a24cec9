"""All that is kept of a visitor, as JSON that is written a piece at a time."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar, get_args

from pydantic_core import to_json

from shutbox.play.record import Record, record_of
from shutbox.service.callers import Caller, identify, require
from shutbox.service.moments import moment
from shutbox.service.refusals import ForbiddenError, NotFoundError
from shutbox.service.shelf import Shelf
from shutbox.service.world import World
from shutbox.store import Connection, Work, history_queries
from shutbox.store.history_queries import Kind, OwnGame

T = TypeVar("T")

VERSION = 1
ROWS_AT_A_TIME = 200


class Export:
    """It fails, and never ends short, if its caller is deleted or signed out part of the way."""

    def __init__(self, world: World, caller: Caller) -> None:
        self.world, self.caller = world, caller
        self._visitor_id = world.database.read(partial(require, caller=caller))

    def identity(self) -> dict[str, Any]:
        found = self._read(partial(history_queries.identity, visitor_id=self._visitor_id))
        times = self._read(partial(history_queries.device_times, visitor_id=self._visitor_id))
        return _dated(found) | {"devices": [{"created_at": _moment(each)} for each in times]}

    def games(self) -> Iterator[list[OwnGame]]:
        """Oldest first, some at a time."""
        query = partial(
            history_queries.oldest_first, visitor_id=self._visitor_id, limit=ROWS_AT_A_TIME
        )
        last = None
        while some := self._read(partial(query, after=last)):
            yield some
            last = some[-1]

    def as_json(self) -> Iterator[bytes]:
        head = {"version": VERSION, "exported_at": _moment(self.world.now()), "me": self.identity()}
        yield to_json(head).removesuffix(b"}")
        for kind in get_args(Kind):
            yield from _listed(kind, self._rows(kind))
        yield from _listed("played", self._played())
        yield from _listed("games", self._records())
        yield b"}\n"

    def _rows(self, kind: Kind) -> Iterator[dict[str, Any]]:
        query = partial(
            history_queries.rows_after, kind=kind, visitor_id=self._visitor_id, limit=ROWS_AT_A_TIME
        )
        last = ""
        while some := self._read(partial(query, after=last)):
            yield from map(_dated, some.values())
            last = list(some)[-1]

    def _played(self) -> Iterator[dict[str, Any]]:
        """What is kept about each game that a record has no place for."""
        query = partial(history_queries.own_play, visitor_id=self._visitor_id)
        for game in (game for some in self.games() for game in some):
            actions = self.world.database.read(partial(query, game_id=game.id))
            yield {
                "game_id": game.id,
                "challenge_id": game.challenge_id,
                "created_at": _moment(game.created_at),
                "finished_at": _moment(game.finished_at),
                "actions": {seq: _moment(at) for seq, at in actions},
            }

    def _records(self) -> Iterator[Record]:
        for game in (game for some in self.games() for game in some if game.setup):
            # One that has just been pruned is left out. If the caller has gone, `games` says so.
            with suppress(NotFoundError, ForbiddenError):
                # A shelf of its own, so that old games don't push out those in play.
                sight = Shelf(self.world).see(self.caller, game.id)
                yield record_of(sight.game, sight.viewpoint)

    def _read(self, work: Work[T]) -> T:
        def checked(db: Connection) -> T:
            if identify(db, self.caller) != self._visitor_id:
                raise NotFoundError("no-identity", "This browser's identity has just changed.")
            return work(db)

        return self.world.database.read(checked)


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
