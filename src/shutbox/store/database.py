"""Transactions."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import Lock
from typing import TypeVar

from sqlalchemy import Connection, select
from sqlalchemy.exc import OperationalError

from shutbox.store import migrate, schema, sqlite
from shutbox.store.errors import DatabaseAwayError, UnusableDatabaseError

T = TypeVar("T")


class Database:
    def __init__(self, location: str) -> None:
        if "://" in location:
            raise UnusableDatabaseError("The database must be given as the path of a SQLite file.")
        self._engine = sqlite.open_engine(Path(location).expanduser())
        self._writer = self._engine.execution_options(writes=True)
        # Writers that queue here are served in turn. Left to SQLite, they sleep and retry.
        self._turn_to_write = Lock()
        try:
            self.write(migrate.upgrade)
        except DatabaseAwayError as error:
            self.close()
            raise UnusableDatabaseError(f"Can't keep games in {location}: {error}.") from error

    def read(self, work: Callable[[Connection], T]) -> T:
        with _outages(), self._engine.connect() as connection:
            return work(connection)

    def write(self, work: Callable[[Connection], T]) -> T:
        """All of `work` is on the disk when this returns, or none of it if this raises."""
        with _outages(), self._turn_to_write, self._writer.begin() as connection:
            return work(connection)

    def ping(self) -> None:
        self.read(lambda connection: connection.scalar(select(schema.games.c.id).limit(1)))

    def close(self) -> None:
        self._engine.dispose()


@contextmanager
def _outages() -> Iterator[None]:
    try:
        yield
    except OperationalError as error:
        raise DatabaseAwayError(str(error.orig)) from error
