"""Clears what has been deleted out of the database's own log."""

from shutbox.store.database import Database


class Wiper:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._wiped = False  # the last server may have been killed just after a deletion

    def wipe(self) -> None:
        """It may fail, or find a backup in the way, and is then left to `catch_up`."""
        self._wiped = False
        self._wiped = self._database.backend.wipe_deleted()

    def catch_up(self) -> None:
        if not self._wiped:
            self.wipe()
