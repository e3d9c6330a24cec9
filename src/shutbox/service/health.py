"""Whether games can be kept."""

from time import monotonic

from shutbox.service.batcher import Batcher
from shutbox.service.ids import new_id
from shutbox.store.database import Connection, Database
from shutbox.store.errors import DatabaseAwayError
from shutbox.store.queries import visitor_queries

# A small write can succeed where players' writes fail, so their failures count for a while.
UNWELL_SECONDS = 3


class Health:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._trials = Batcher(self._try_a_write)

    async def check(self) -> None:
        """Raises if the database doesn't answer, or can't be written to."""
        if monotonic() - self._database.write_failed_at < UNWELL_SECONDS:
            raise DatabaseAwayError("writes are failing")
        await self._trials.ask(None)

    async def _try_a_write(self, asked: list[None]) -> list[None]:
        def work(db: Connection) -> None:
            visitor_queries.add(db, nobody := new_id(), "", 0)
            visitor_queries.delete(db, nobody)

        await self._database.try_write_async(work)
        return asked
