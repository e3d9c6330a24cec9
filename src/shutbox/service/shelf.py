"""Games as they stand, from their logs."""

from threading import Lock

from cachetools import LRUCache

from shutbox.play.game import Game
from shutbox.service.callers import Caller, identify
from shutbox.service.ids import is_id
from shutbox.service.refusals import NotFoundError
from shutbox.service.sight import Sight
from shutbox.service.world import World
from shutbox.store import Connection, game_queries, log_queries
from shutbox.store.game_queries import Listing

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
        kept = self.kept(game_id)

        def work(db: Connection) -> tuple[str | None, Listing, Game, list[str]]:
            listing = game_queries.listing(db, game_id) if is_id(game_id) else None
            if listing is None:
                raise NotFoundError("no-such-game", "There is no such game.")
            # What is kept can be ahead of a database that has been restored.
            known = kept if kept and kept.seq <= listing.seq else game_queries.unplayed(db, game_id)
            missed = log_queries.between(db, game_id, known.seq, listing.seq)
            return identify(db, caller), listing, known, missed

        visitor_id, listing, game, missed = self._world.database.read(work)
        if missed:
            game = game.after(log_queries.events_in(missed), listing.seq)
            self.keep(game_id, game)
        return Sight(game_id, game, listing, visitor_id, self._world.now())

    def kept(self, game_id: str) -> Game | None:
        with self._lock:
            return self._games.get(game_id)

    def keep(self, game_id: str, game: Game) -> None:
        """Only for what is on the disk."""
        with self._lock:
            self._games[game_id] = game
