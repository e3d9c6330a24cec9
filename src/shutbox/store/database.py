"""Transactions, on either database."""

import asyncio
import re
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager, suppress
from functools import partial
from math import inf
from time import monotonic
from typing import TypeVar

from sqlalchemy import Connection, exc

from shutbox.store import migrate
from shutbox.store.databases.driver_errors import cause
from shutbox.store.databases.postgres import Postgres
from shutbox.store.databases.sqlite import Sqlite
from shutbox.store.errors import DatabaseAwayError, LostRaceError, UnusableDatabaseError

__all__ = ["TRIES", "Connection", "Database", "Work", "is_a_path", "until_won"]

T = TypeVar("T")
# What is done in one transaction. Others may be waiting, so it only reads and writes rows.
Work = Callable[[Connection], T]

DEADLINE_SECONDS = 5
TRIES = 20


class Database:
    def __init__(self, location: str, patient: bool = False, upgrade: bool = True) -> None:
        """A `patient` one has no deadlines, for upkeep that takes as long as it takes."""
        self._deadline = None if patient else DEADLINE_SECONDS
        self.write_failed_at = -inf  # by the monotonic clock
        self.backend: Postgres | Sqlite
        if re.match(r"postgres(ql)?(\+psycopg)?://", location):
            self.backend = Postgres(location, self._deadline)
        elif is_a_path(location):
            self.backend = Sqlite(location)
        else:
            raise UnusableDatabaseError("The database is a file's path, or a postgresql:// URL.")
        try:
            self.found = self.backend.write(partial(self._migrate, upgrade)).result()
        except UnusableDatabaseError:
            self.close()
            raise
        except (DatabaseAwayError, exc.DBAPIError) as error:
            self.close()
            cure = self.backend.cure(error) if isinstance(self.backend, Postgres) else ""
            raise UnusableDatabaseError(
                f"Can't keep games in {self.backend.name}: {cause(error)}{cure}"
            ) from error
        self.up_to_date = upgrade or self.found == "current"

    def read(self, work: Work[T]) -> T:
        """`work` sees the database as it stood at one moment."""
        return self._awaited(self.backend.read(work))

    def write(self, work: Work[T]) -> T:
        """All of `work` is on the disk when this returns. If it loses a race, it is done again."""
        return until_won(partial(self.try_write, work))

    def try_write(self, work: Work[T]) -> T:
        """For what was decided outside the transaction, and after a lost race must be again."""
        with self._noting_failure():
            return self._awaited(self.backend.write(work))

    async def read_async(self, work: Work[T]) -> T:
        answer = self.backend.read(work)
        return answer.result() if answer.done() else await self._awaited_async(answer)

    async def try_write_async(self, work: Work[T]) -> T:
        with self._noting_failure():
            return await self._awaited_async(self.backend.write(work))

    def close(self) -> None:
        self.backend.close()

    @contextmanager
    def _noting_failure(self) -> Iterator[None]:
        try:
            yield
        except DatabaseAwayError:
            self.write_failed_at = monotonic()
            raise

    def _awaited(self, answer: Future[T]) -> T:
        with _given_up_on(answer):
            return answer.result(self._deadline)

    async def _awaited_async(self, answer: Future[T]) -> T:
        with _given_up_on(answer):
            async with asyncio.timeout(self._deadline):
                return await asyncio.wrap_future(answer)

    def _migrate(self, upgrade: bool, connection: Connection) -> migrate.State:
        if isinstance(self.backend, Postgres):
            self.backend.take_turn_to_migrate(connection)
        found = migrate.check_ours(connection, self.backend.name)
        if upgrade:
            migrate.upgrade(connection)
        return found


def is_a_path(location: str) -> bool:
    """Anything else may hold a password, and so is never quoted."""
    return location != "-" and not re.search(r"^[\w+]{2,}:|\bpassword\s*=", location)


def until_won(attempt: Callable[[], T]) -> T:
    """Whoever loses a race starts again, and so sees what the winner did."""
    for _ in range(TRIES):
        with suppress(LostRaceError):
            return attempt()
    raise DatabaseAwayError(f"a write lost {TRIES} races in a row")


@contextmanager
def _given_up_on(answer: Future[T]) -> Iterator[None]:
    """A database that is frozen says nothing at all. Work that has not begun never will."""
    try:
        yield
    except TimeoutError as error:
        answer.cancel()
        raise DatabaseAwayError(f"no answer in {DEADLINE_SECONDS} seconds") from error
