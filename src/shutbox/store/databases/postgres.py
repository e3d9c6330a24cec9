"""Transactions on PostgreSQL, such that an outage is noticed quickly, and outlived.

Nothing is set for longer than a transaction, so a pooler such as PgBouncer may stand in between.
"""

import os
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, TypeVar

from sqlalchemy import Connection, create_engine, func, select
from sqlalchemy.exc import DBAPIError

from shutbox.store.databases.driver_errors import translating
from shutbox.store.errors import UnusableDatabaseError

T = TypeVar("T")

CONNECTIONS = 10
MIGRATION_LOCK = 0x5368757462  # any number that no other program would pick
WAIT_SECONDS = 2
SILENCE_SECONDS = 10


class Postgres:
    def __init__(self, location: str, deadline: int | None) -> None:
        settings = _settings_in(location)
        self.engine = create_engine(
            "postgresql+psycopg://",
            pool_size=CONNECTIONS,
            max_overflow=0,
            hide_parameters=True,
            use_native_hstore=False,
            # The driver begins nothing itself, and prepares nothing that a pooler would lose.
            isolation_level="AUTOCOMMIT",
            connect_args=settings | {"client_encoding": "utf8", "prepare_threshold": None},
        )
        self.name = settings.get("dbname", "the database")
        has_its_own = "statement_timeout" in settings.get("options", "")
        self._limit = "" if has_its_own else f"; SET LOCAL statement_timeout = '{deadline or 0}s'"
        self._threads = ThreadPoolExecutor(CONNECTIONS, "shutbox-database")

    def read(self, work: Callable[[Connection], T]) -> Future[T]:
        return self._threads.submit(self._transaction, "REPEATABLE READ", work)

    def write(self, work: Callable[[Connection], T]) -> Future[T]:
        return self._threads.submit(self._transaction, "READ COMMITTED", work)

    def wipe_deleted(self) -> bool:
        """PostgreSQL reuses the space in its own time, and its files are not ours to touch."""
        return True

    def take_turn_to_migrate(self, connection: Connection) -> None:
        """Of servers that start together, one migrates, and the rest then find nothing to do."""
        connection.exec_driver_sql("SET LOCAL statement_timeout = 0")
        connection.execute(select(func.pg_advisory_xact_lock(MIGRATION_LOCK)))

    def close(self) -> None:
        self._threads.shutdown()
        self.engine.dispose()

    def _transaction(self, isolation: str, work: Callable[[Connection], T]) -> T:
        begin = f"BEGIN ISOLATION LEVEL {isolation}{self._limit}"
        with translating(), self.engine.connect() as connection:
            try:
                connection.exec_driver_sql(begin)
            except DBAPIError as error:
                if not error.connection_invalidated:
                    raise
                # It died while it lay in the pool. Finding out here saves a ping every time.
                connection.rollback()
                connection.exec_driver_sql(begin)
            result = work(connection)
            connection.commit()
            return result


def _settings_in(url: str) -> dict[str, Any]:
    """As libpq reads it, so that it may name several hosts."""
    try:
        import psycopg
    except ImportError as error:
        detail = "PostgreSQL needs the extra: pip install '.[postgres]'"
        raise UnusableDatabaseError(detail) from error
    waits = {  # unless the URL has its own
        "connect_timeout": os.environ.get("PGCONNECT_TIMEOUT", WAIT_SECONDS),
        "tcp_user_timeout": SILENCE_SECONDS * 1000,
    }
    try:
        return waits | psycopg.conninfo.conninfo_to_dict(url.replace("+psycopg:", ":", 1))
    except (psycopg.Error, UnicodeError):
        # Its own message would quote the password.
        detail = "The database's URL should be postgresql://USER:PASSWORD@HOST/NAME."
        raise UnusableDatabaseError(detail) from None
