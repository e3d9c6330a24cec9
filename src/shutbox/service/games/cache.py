"""Games as they stand, from their logs."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from threading import Lock

from cachetools import LRUCache

from shutbox.play.game import Game
from shutbox.service.errors import NotFoundError
from shutbox.service.games.access import SeenGame
from shutbox.service.ids import is_id
from shutbox.service.resources import Resources
from shutbox.service.visitors.callers import Caller, identify
from shutbox.store import Connection, Work
from shutbox.store.queries import game_queries, log_queries
from shutbox.store.queries.game_queries import GameInfo
from shutbox.store.queries.history_queries import OwnGame

CACHED_EVENTS = 100_000


class GameCache:
    """What it keeps is only ever a head start, and is checked against the log before each use."""

    def __init__(self, resources: Resources) -> None:
        self._resources = resources
        self._games: LRUCache[str, Game] = LRUCache(
            CACHED_EVENTS, lambda game: min(len(game.steps) + 10, CACHED_EVENTS)
        )
        self._lock = Lock()

    def see(self, caller: Caller, game_id: str) -> SeenGame:
        game, info, visitor_id = self._load(game_id, partial(identify, caller=caller))
        return SeenGame(game_id, game, info, visitor_id, self._resources.now())

    def see_from(self, own: OwnGame) -> SeenGame:
        """As its player sees it, whichever identity they have by now."""
        game, info, _ = self._load(own.id, lambda _: None)
        return SeenGame(own.id, game, info, info.owners.get(own.chair), self._resources.now())

    def each_of(self, game_ids: list[str]) -> Iterator[tuple[str, Game, GameInfo]]:
        """Leaves out any that has just been deleted."""
        for game_id in game_ids:
            with suppress(NotFoundError):
                yield game_id, *self._load(game_id, lambda _: None)[:2]

    def _load(self, game_id: str, whose: Work[str | None]) -> tuple[Game, GameInfo, str | None]:
        kept = self.kept(game_id)

        def work(db: Connection) -> tuple[str | None, GameInfo, Game, list[str]]:
            visitor_id = whose(db)
            info = game_queries.info(db, game_id) if is_id(game_id) else None
            if info is None:
                raise NotFoundError("no-such-game", "There is no such game.")
            # What is kept can be ahead of a database that has been restored.
            known = kept if kept and kept.seq <= info.seq else game_queries.unplayed(db, game_id)
            missed = log_queries.between(db, game_id, known.seq, info.seq)
            return visitor_id, info, known, missed

        visitor_id, info, game, missed = self._resources.database.read(work)
        if missed:
            game = game.after(log_queries.events_in(missed), info.seq)
            self.keep(game_id, game)
        return game, info, visitor_id

    def kept(self, game_id: str) -> Game | None:
        with self._lock:
            return self._games.get(game_id)

    def written(self, caller: Caller, outcome: SeenGame | str) -> SeenGame:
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
