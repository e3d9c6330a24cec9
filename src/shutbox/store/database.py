"""Transactions, on either database."""

import asyncio
import re
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import TypeVar

from sqlalchemy import Connection, Engine, exc, select

from shutbox.store import migrate, postgres, schema, sqlite
from shutbox.store.batches import Batches
from shutbox.store.database_errors import DatabaseAwayError, UnusableDatabaseError

T = TypeVar("T")

DEADLINE_SECONDS = 5
TRIES = 20
LOST_A_RACE = ("23505", "23503", "40P01")  # a taken key, a row just deleted, a deadlock
OUTAGES = (exc.OperationalError, exc.InterfaceError, exc.InternalError, exc.TimeoutError)


class Database:
    def __init__(self, location: str, patient: bool = False, upgrade: bool = True) -> None:
        """A `patient` one has no deadlines, for upkeep that takes as long as it takes."""
        self._deadline = None if patient else DEADLINE_SECONDS
        self._is_postgres = bool(re.match(r"postgres(ql)?(\+psycopg)?://", location))
        if self._is_postgres:
            self._engine = postgres.open_engine(location, self._deadline)
            self._name = self._engine.url.database or "the database"
            self._reader: Engine = self._engine.execution_options(isolation_level="REPEATABLE READ")
            self._pool = ThreadPoolExecutor(postgres.CONNECTIONS)
        elif re.match(r"[\w+]{2,}:", location):
            raise UnusableDatabaseError("The database is a file's path, or a postgresql:// URL.")
        else:
            self._engine = self._reader = sqlite.open_engine(Path(location).expanduser())
            self._name = location
            self._batches = Batches(self._engine.execution_options(writes=True), _translated)
        try:
            self.up_to_date = self.submit(partial(self._migrate, upgrade)).result()
        except UnusableDatabaseError:
            self.close()
            raise
        except (DatabaseAwayError, exc.DBAPIError) as error:
            self.close()
            raise UnusableDatabaseError(
                f"Can't keep games in {self._name}: {_cause(error)}"
            ) from error

    def read(self, work: Callable[[Connection], T]) -> T:
        """`work` sees the database as it stood at one moment."""

        def reading() -> T:
            with _outages(), self._reader.connect() as connection:
                return work(connection)

        return self._awaited(self._pool.submit(reading)) if self._is_postgres else reading()

    def submit(self, work: Callable[[Connection], T]) -> Future[T]:
        """All of `work` is on the disk when this gives a result, or none of it if it raises."""
        if self._is_postgres:
            return self._pool.submit(self._retried, work)
        return self._batches.submit(work)

    def write(self, work: Callable[[Connection], T]) -> T:
        return self._awaited(self.submit(work))

    async def write_async(self, work: Callable[[Connection], T]) -> T:
        answer = self.submit(work)
        with _given_up_on(answer):
            async with asyncio.timeout(self._deadline):
                return await asyncio.wrap_future(answer)

    def ping(self) -> None:
        self.read(lambda connection: connection.scalar(select(schema.games.c.id).limit(1)))

    def close(self) -> None:
        (self._pool if self._is_postgres else self._batches).shutdown()
        self._engine.dispose()

    def _awaited(self, answer: Future[T]) -> T:
        with _given_up_on(answer):
            return answer.result(self._deadline)

    def _retried(self, work: Callable[[Connection], T]) -> T:
        """Whoever loses a race starts again, and so sees what the winner did."""
        with _outages():
            for _ in range(TRIES):
                try:
                    with self._engine.begin() as connection:
                        return work(connection)
                except exc.NoResultFound:
                    pass  # a row that was there a moment ago has been deleted
                except exc.DBAPIError as error:
                    if getattr(error.orig, "sqlstate", None) not in LOST_A_RACE:
                        raise
        raise DatabaseAwayError(f"a write lost {TRIES} races in a row")

    def _migrate(self, upgrade: bool, connection: Connection) -> bool:
        if self._is_postgres:
            postgres.take_turn_to_migrate(connection)
        up_to_date = migrate.check_ours(connection, self._name)
        if upgrade:
            migrate.upgrade(connection)
        return upgrade or up_to_date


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


@contextmanager
def _given_up_on(answer: Future[T]) -> Iterator[None]:
    """A database that is frozen says nothing at all. Work that has not begun never will."""
    try:
        yield
    except TimeoutError as error:
        answer.cancel()
        raise DatabaseAwayError(f"no answer in {DEADLINE_SECONDS} seconds") from error
