"""Transactions on a SQLite file, such that they are real and a commit is on the disk."""

import os
import sqlite3
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from sqlalchemy import Connection, Engine, NullPool, QueuePool, create_engine
from sqlalchemy.exc import DBAPIError

from shutbox.store.databases import write_ahead_log
from shutbox.store.databases.driver_errors import translating
from shutbox.store.errors import UnusableDatabaseError
from shutbox.store.migrate import check_ours

T = TypeVar("T")

HEADER = b"SQLite format 3\0"
BUSY_SECONDS = 3
KEPT_CONNECTIONS = 10


class Sqlite:
    def __init__(self, location: str) -> None:
        self.name = location
        try:
            path = Path(location).expanduser()
        except RuntimeError as error:
            detail = f"Can't keep games in {location}: there is no such home folder."
            raise UnusableDatabaseError(detail) from error
        self.engine = _open_engine(path)
        self.description = f"the SQLite database {path.absolute()}"
        self._log = write_ahead_log.WriteAheadLog(self.engine, path)
        self._writer = ThreadPoolExecutor(1, "shutbox-writer")  # SQLite has one writer at a time

    def read(self, work: Callable[[Connection], T]) -> Future[T]:
        """Done on the spot, since in WAL mode a reader waits for nobody."""
        answer = Future[T]()
        with translating(), self.engine.connect() as connection:
            connection.exec_driver_sql("BEGIN")
            answer.set_result(work(connection))
        return answer

    def write(self, work: Callable[[Connection], T]) -> Future[T]:
        return self._writer.submit(self._transaction, work)

    def size(self, connection: Connection) -> int:
        query = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
        return int(connection.exec_driver_sql(query).scalar_one())

    def wipe_deleted(self) -> bool:
        """The log holds pages as they were before a deletion. Says whether those are gone."""
        with translating():
            return self._log.empty()

    def close(self) -> None:
        self._writer.shutdown()
        self.engine.dispose()

    def _transaction(self, work: Callable[[Connection], T]) -> T:
        with suppress(DBAPIError, OSError):  # it is tried again before the next
            self._log.checkpoint_if_due()
        with translating(), self.engine.begin() as connection:
            # A read that later turns into a write fails at once, whatever the busy timeout.
            connection.exec_driver_sql("BEGIN IMMEDIATE")
            return work(connection)


def _open_engine(path: Path) -> Engine:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.exists():
            _check_file(path)
        else:
            path.touch(mode=0o600)  # it will hold seeds that are still secret
    except OSError as error:
        cause = "a file is in the way" if isinstance(error, FileExistsError) else error.strerror
        raise UnusableDatabaseError(f"Can't keep games in {path}: {cause}.") from error
    if not os.access(path.parent, os.W_OK):
        raise UnusableDatabaseError(f"Can't keep games in {path}: its folder is not writable.")

    return create_engine(
        "sqlite://",
        creator=lambda: _connect(path),
        poolclass=QueuePool,
        pool_size=KEPT_CONNECTIONS,
        max_overflow=-1,
        hide_parameters=True,
    )


def _check_file(path: Path) -> None:
    with path.open("r+b") as file:
        if file.read(len(HEADER)) not in (HEADER, b""):
            raise UnusableDatabaseError(f"{path} is not a Shutbox database.")
    # Closing a writable connection would fold a log into the file, and a read-only one would
    # leave an empty log behind. Either would be a change to what may not be ours.
    mode = "ro" if Path(f"{path}-wal").exists() else "rw"
    uri = f"{path.absolute().as_uri()}?mode={mode}"
    engine = create_engine(
        "sqlite://", creator=lambda: sqlite3.connect(uri, uri=True), poolclass=NullPool
    )
    try:
        with engine.connect() as connection:
            check_ours(connection, str(path))
    except DBAPIError as error:
        raise UnusableDatabaseError(f"Can't read {path}: {error.orig}.") from error


def _connect(path: Path) -> sqlite3.Connection:
    # With no isolation level the driver begins nothing itself, so even DDL can be rolled back.
    connection = sqlite3.connect(
        path, timeout=BUSY_SECONDS, isolation_level=None, check_same_thread=False
    )
    for pragma in (
        *write_ahead_log.PRAGMAS,
        "synchronous = FULL",
        "fullfsync = ON",  # on macOS, a plain sync leaves the data in the drive's cache
        "foreign_keys = ON",
        "secure_delete = ON",
    ):
        connection.execute(f"PRAGMA {pragma}")
    return connection
