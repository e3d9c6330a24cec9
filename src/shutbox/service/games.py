"""Starting, reading and playing games."""

from dataclasses import replace
from threading import Lock

from cachetools import LRUCache

from shutbox.engine.game import turn_in_play
from shutbox.play import dealer
from shutbox.play.actions import Action
from shutbox.play.game import Game
from shutbox.play.setup import Setup
from shutbox.service.errors import ConflictError, ForbiddenError, NotFoundError
from shutbox.service.ids import is_id, new_id
from shutbox.service.sight import Sight, see
from shutbox.service.visitors import Caller, admit, identify
from shutbox.service.world import World
from shutbox.store import Connection, games

CACHED_EVENTS = 100_000


class Games:
    def __init__(self, world: World) -> None:
        self._world = world
        # Only ever a head start: a cached game is caught up from the log before it is used.
        self._cache: LRUCache[str, Game] = LRUCache(
            CACHED_EVENTS, lambda game: len(game.steps) + 10
        )
        self._cache_lock = Lock()

    def start(self, caller: Caller, setup: Setup, key: str | None = None) -> Sight:
        def work(db: Connection) -> Sight:
            now = self._world.now()
            host_id = admit(db, caller, now)
            if key and (game_id := games.by_request_key(db, host_id, key)):
                return self._see(db, game_id, host_id)
            game_id, game = new_id(), Game.new(setup, self._world.new_seed())
            people = [number for number, seat in enumerate(setup.seats) if not seat.computer]
            games.add(db, game_id, game, host_id, key, now)
            games.give_seats(db, game_id, people, host_id)
            return Sight(game_id, game, frozenset(people))

        return self._remember(self._world.database.write(work))

    def read(self, caller: Caller, game_id: str) -> Sight:
        return self._remember(
            self._world.database.read(lambda db: self._see(db, game_id, identify(db, caller)))
        )

    def act(self, caller: Caller, game_id: str, seq: int, action: Action) -> Sight:
        def work(db: Connection) -> Sight:
            sight = self._see(db, game_id, identify(db, caller))
            game = sight.game
            if not sight.mine:
                raise ForbiddenError("not-seated", "You have no seat in this game.")
            if seq != game.seq:
                if 0 <= seq < game.seq:
                    seat, done = games.action_at(db, game_id, seq + 1)
                    if seat in sight.mine and done == action.to_json():
                        return sight
                raise ConflictError("wrong-seq", f"The game is at seq {game.seq}, not {seq}.")
            seat = turn_in_play(game.position).seat
            if seat not in sight.mine:
                raise ForbiddenError("out-of-turn", "It is not your turn.")
            played = dealer.act(game, action)
            games.append(db, game_id, game, played, seat, action, self._world.now())
            return replace(sight, game=played)

        return self._remember(self._world.database.write(work))

    def _see(self, db: Connection, game_id: str, visitor_id: str | None) -> Sight:
        owners = games.owners(db, game_id) if is_id(game_id) else None
        if owners is None:
            raise NotFoundError("no-such-game", "There is no such game.")
        with self._cache_lock:
            cached = self._cache.get(game_id)
        game = games.caught_up(db, game_id, cached or games.unplayed(db, game_id))
        return see(game_id, game, owners, visitor_id)

    def _remember(self, sight: Sight) -> Sight:
        """Called after the commit, so that the cache is never ahead of the disk."""
        with self._cache_lock:
            self._cache[sight.id] = sight.game
        return sight
