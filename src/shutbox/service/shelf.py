"""Games as they stand, from their logs."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from threading import Lock

from cachetools import LRUCache

from shutbox.play.game import Game
from shutbox.service.callers import Caller, identify
from shutbox.service.ids import is_id
from shutbox.service.refusals import NotFoundError
from shutbox.service.sight import Sight
from shutbox.service.world import World
from shutbox.store import Connection, Work, game_queries, log_queries
from shutbox.store.game_queries import Listing
from shutbox.store.history_queries import OwnGame

CACHED_EVENTS = 100_000


class Shelf:
    """What it keeps is only ever a head start, and is checked against the log before each use."""

    def __init__(self, world: World) -> None:
        self._world = world
        self._games: LRUCache[str, Game] = LRUCache(
            CACHED_EVENTS, lambda game: min(len(game.steps) + 10, CACHED_EVENTS)
        )
        self._lock = Lock()

    def see(self, caller: Caller, game_id: str) -> Sight:
        game, listing, visitor_id = self._load(game_id, partial(identify, caller=caller))
        return Sight(game_id, game, listing, visitor_id, self._world.now())

    def see_from(self, own: OwnGame) -> Sight:
        """As its player sees it, whichever identity they have by now."""
        game, listing, _ = self._load(own.id, lambda _: None)
        return Sight(own.id, game, listing, listing.owners.get(own.chair), self._world.now())

    def each_of(self, game_ids: list[str]) -> Iterator[tuple[str, Game, Listing]]:
        """Leaves out any that has just been deleted."""
        for game_id in game_ids:
            with suppress(NotFoundError):
                yield game_id, *self._load(game_id, lambda _: None)[:2]

    def _load(self, game_id: str, whose: Work[str | None]) -> tuple[Game, Listing, str | None]:
        kept = self.kept(game_id)

        def work(db: Connection) -> tuple[str | None, Listing, Game, list[str]]:
            visitor_id = whose(db)
            listing = game_queries.listing(db, game_id) if is_id(game_id) else None
            if listing is None:
                raise NotFoundError("no-such-game", "There is no such game.")
            # What is kept can be ahead of a database that has been restored.
            known = kept if kept and kept.seq <= listing.seq else game_queries.unplayed(db, game_id)
            missed = log_queries.between(db, game_id, known.seq, listing.seq)
            return visitor_id, listing, known, missed

        visitor_id, listing, game, missed = self._world.database.read(work)
        if missed:
            game = game.after(log_queries.events_in(missed), listing.seq)
            self.keep(game_id, game)
        return game, listing, visitor_id

    def kept(self, game_id: str) -> Game | None:
        with self._lock:
            return self._games.get(game_id)

    def written(self, caller: Caller, outcome: Sight | str) -> Sight:
        """Takes a game that has just been written, or the id of one that a repeat has found.

        The first isn't read again, since a request that has changed something must not be refused.
        """
        if isinstance(outcome, str):
            return self.see(caller, outcome)
        self.keep(outcome.id, outcome.game)
        return outcome

    def keep(self, game_id: str, game: Game) -> None:
        """Only for what is on the disk."""
        with self._lock:
            self._games[game_id] = game
