"""SQLite's write-ahead log, which holds recent commits until a checkpoint copies them to the file.

Before version 3.51.3, a checkpoint that meets another connection's write can corrupt the database
(https://sqlite.org/wal.html#walresetbug). SQLite's automatic checkpoints take no write lock, so
they are turned off, and these ones take it.
"""

from pathlib import Path

from sqlalchemy import Engine

LARGEST = 4 << 20  # bytes
# The file is cut back whenever the log starts afresh, so its size tells when a checkpoint is due.
PRAGMAS = ("journal_mode = WAL", "wal_autocheckpoint = 0", f"journal_size_limit = {LARGEST}")


class WriteAheadLog:
    def __init__(self, engine: Engine, database: Path) -> None:
        self._engine, self._file = engine, Path(f"{database.resolve()}-wal")

    def checkpoint_if_due(self) -> None:
        if self._file.stat().st_size > LARGEST:
            self._checkpoint()

    def empty(self) -> bool:
        """Says whether it could. It can't while a long read, such as a backup, needs the log."""
        if not self._checkpoint():
            return False
        # This kind takes the write lock itself, but would hold it while it waited for that read.
        with self._engine.connect() as connection:
            return not connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").one().busy

    def _checkpoint(self) -> bool:
        """Says whether the whole log is in the database's file now."""
        with self._engine.connect() as lock, self._engine.connect() as connection:
            lock.exec_driver_sql("BEGIN IMMEDIATE")
            done = connection.exec_driver_sql("PRAGMA wal_checkpoint(PASSIVE)").one()
            return bool(not done.busy and done.checkpointed == done.log)
