"""Transactions, on either database."""

import re
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

from sqlalchemy import Connection, Engine, exc, select

from shutbox.store import migrate, postgres, schema, sqlite
from shutbox.store.batches import Batches
from shutbox.store.errors import DatabaseAwayError, UnusableDatabaseError

T = TypeVar("T")

TRIES = 20
LOST_A_RACE = ("23505", "23503", "40P01")  # a taken key, a row just deleted, a deadlock
OUTAGES = (exc.OperationalError, exc.InterfaceError, exc.InternalError, exc.TimeoutError)


class Database:
    def __init__(self, location: str) -> None:
        self.is_postgres = bool(re.match(r"postgres(ql)?(\+psycopg)?://", location))
        if self.is_postgres:
            self._engine = postgres.open_engine(location)
            self.name = self._engine.url.database or "the database"
            self._reader: Engine = self._engine.execution_options(isolation_level="REPEATABLE READ")
            self._pool = ThreadPoolExecutor(postgres.CONNECTIONS)
        elif "://" in location:
            raise UnusableDatabaseError("The database is a file's path, or a postgresql:// URL.")
        else:
            self._engine = self._reader = sqlite.open_engine(Path(location).expanduser())
            self.name = location
            self._batches = Batches(self._engine.execution_options(writes=True), _translated)
        try:
            self.write(self._migrate)
        except UnusableDatabaseError:
            self.close()
            raise
        except (DatabaseAwayError, exc.DBAPIError) as error:
            self.close()
            raise UnusableDatabaseError(
                f"Can't keep games in {self.name}: {_cause(error)}"
            ) from error

    def read(self, work: Callable[[Connection], T]) -> T:
        """`work` sees the database as it stood at one moment."""
        with _outages(), self._reader.connect() as connection:
            return work(connection)

    def submit(self, work: Callable[[Connection], T]) -> Future[T]:
        """All of `work` is on the disk when this gives a result, or none of it if it raises."""
        if self.is_postgres:
            return self._pool.submit(self._retried, work)
        return self._batches.submit(work)

    def write(self, work: Callable[[Connection], T]) -> T:
        return self.submit(work).result()

    def ping(self) -> None:
        self.read(lambda connection: connection.scalar(select(schema.games.c.id).limit(1)))

    def close(self) -> None:
        (self._pool if self.is_postgres else self._batches).shutdown()
        self._engine.dispose()

    def _retried(self, work: Callable[[Connection], T]) -> T:
        """Whoever loses a race starts again, and so sees what the winner did."""
        with _outages():
            for _ in range(TRIES):
                try:
                    with self._engine.begin() as connection:
                        return work(connection)
                except exc.DBAPIError as error:
                    if getattr(error.orig, "sqlstate", None) not in LOST_A_RACE:
                        raise
        raise DatabaseAwayError(f"a write lost {TRIES} races in a row")

    def _migrate(self, connection: Connection) -> None:
        if self.is_postgres:
            postgres.take_turn_to_migrate(connection)
        migrate.check_ours(connection, self.name)
        migrate.upgrade(connection)


def _cause(error: Exception) -> str:
    """Only the first line: those after it may quote a row."""
    return str(getattr(error, "orig", error)).partition("\n")[0]


def _translated(error: Exception) -> Exception:
    return DatabaseAwayError(_cause(error)) if isinstance(error, OUTAGES) else error


@contextmanager
def _outages() -> Iterator[None]:
    try:
        yield
    except OUTAGES as error:
        raise _translated(error) from error
