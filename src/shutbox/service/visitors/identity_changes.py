"""Carries out joins and deletions, one at a time for each identity.

Either takes many small transactions. The first notes the change, and from then on it will happen.
Each later one is safe for anybody to run, so whoever meets a change under way can finish it.
"""

from functools import partial
from typing import TypeVar

from shutbox.play.records.upload import play_of
from shutbox.service.clubs import identities as in_clubs
from shutbox.service.errors import IdentityBusyError
from shutbox.service.resources import Resources
from shutbox.service.visitors.callers import Caller
from shutbox.service.wiping import Wiper
from shutbox.store.database import Connection, Work
from shutbox.store.queries import erasure_queries, game_queries, merger_queries, visitor_queries
from shutbox.store.queries.visitor_queries import IdentityChange

T = TypeVar("T")


class UnderWayError(IdentityBusyError):
    def __init__(self, change: IdentityChange) -> None:
        super().__init__()
        self.change = change


def check_none_under_way(db: Connection, *visitor_ids: str) -> None:
    for change in visitor_queries.changes(db, *visitor_ids):
        raise UnderWayError(change)


class IdentityChanges:
    def __init__(self, resources: Resources, wiper: Wiper) -> None:
        self._resources, self._wiper = resources, wiper

    def write_in_turn(self, caller: Caller, work: Work[T]) -> T:
        """If `work` meets a change that is under way, that is finished first."""
        while True:
            try:
                return self._resources.database.write(work)
            except UnderWayError as met:
                self.finish(caller, met.change)

    def finish(self, caller: Caller, change: IdentityChange) -> None:
        if change.newcomer_id:
            self._delete_copies(caller, change.visitor_id, change.newcomer_id)
        while self._resources.database.write(partial(_step, self._resources, change)):
            pass
        if not change.newcomer_id:
            self._wiper.wipe()

    def finish_all(self) -> None:
        """For those that were cut off, and that nobody comes back to."""
        for change in self._resources.database.read(visitor_queries.changes):
            self.finish(Caller(), change)

    def _delete_copies(self, caller: Caller, *visitor_ids: str) -> None:
        """An upload of a game that the other identity has too would count twice."""
        database, plays = self._resources.database, set()
        for game_id in database.read(lambda db: merger_queries.possible_copies(db, *visitor_ids)):
            # Whoever else is finishing this change may have deleted it already.
            if found := database.read(partial(game_queries.whole, game_id=game_id)):
                if (play := caller.compute(play_of, found[0])) in plays and found[1].on_device:
                    database.write(partial(game_queries.delete, game_id=game_id))
                plays.add(play)


def _step(resources: Resources, change: IdentityChange, db: Connection) -> bool:
    """Says whether there was one left to take."""
    visitor_queries.lock(db, *filter(None, change))
    if change not in visitor_queries.changes(db, change.visitor_id):
        return False
    visitor_id, newcomer = change
    if newcomer:
        if not in_clubs.merge_some(db, resources, newcomer, visitor_id):
            merger_queries.merge_some(db, newcomer, visitor_id)
    elif not in_clubs.erase_some(db, resources, visitor_id):
        erasure_queries.erase_some(db, visitor_id)
    return True
