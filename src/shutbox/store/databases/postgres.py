"""Transactions on PostgreSQL, such that an outage is noticed quickly, and outlived.

Nothing is set for longer than a transaction, so a pooler such as PgBouncer may stand in between.
"""

import os
import re
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, TypeVar

from sqlalchemy import Connection, create_engine, func, select
from sqlalchemy.exc import DBAPIError

from shutbox.store.databases.driver_errors import cause, translating
from shutbox.store.errors import UnusableDatabaseError

T = TypeVar("T")

CONNECTIONS = 10
MIGRATION_LOCK = 0x5368757462  # any number that no other program would pick
WAIT_SECONDS = 2
SILENCE_SECONDS = 10
NO_PRIVILEGE, NO_SCHEMA = "42501", "3F000"
# libpq takes the rest of such a password for a host or a database, which messages then quote.
SPLIT_PASSWORD = re.compile(r"[^/]*//[^/@]*:[^/@]*[/@][^?]*@")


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
        self._user = settings.get("user", "USER")
        place = ":".join(settings[each] for each in ("host", "port") if each in settings)
        named = "PostgreSQL database" + f" {self.name}" * ("dbname" in settings)
        self.description = f"the {named} on {place}" if place else f"the {named}"
        has_its_own = "statement_timeout" in settings.get("options", "")
        self._limit = "" if has_its_own else f"; SET LOCAL statement_timeout = '{deadline or 0}s'"
        self._threads = ThreadPoolExecutor(CONNECTIONS, "shutbox-database")

    def read(self, work: Callable[[Connection], T]) -> Future[T]:
        return self._threads.submit(self._transaction, "REPEATABLE READ", work)

    def write(self, work: Callable[[Connection], T]) -> Future[T]:
        return self._threads.submit(self._transaction, "READ COMMITTED", work)

    def size(self, connection: Connection) -> int:
        query = select(func.pg_database_size(func.current_database()))
        return int(connection.execute(query).scalar_one())

    def cure(self, error: Exception) -> str:
        """What to add to a failure to start, if its cause is a missing right."""
        code = getattr(getattr(error, "orig", None), "sqlstate", None)
        user = self.engine.dialect.identifier_preparer.quote(self._user)
        # From version 15, no grant on a database lets anyone make tables in it.
        if code == NO_SCHEMA or (code == NO_PRIVILEGE and "public" in cause(error)):
            grant = f"GRANT ALL ON SCHEMA public TO {user};"
            return f". Connect to {self.name} as its owner, and run: {grant}"
        return f". Its schema and tables must belong to {user}." if code == NO_PRIVILEGE else ""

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
    if SPLIT_PASSWORD.match(url):
        raise UnusableDatabaseError("In the database's password, write @ as %40 and / as %2F.")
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
