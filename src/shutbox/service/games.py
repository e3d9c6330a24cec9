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
from shutbox.service.history import note_result
from shutbox.service.ids import is_id, new_id
from shutbox.service.sight import Sight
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

    def start(self, caller: Caller, setup: Setup, request_key: str | None = None) -> Sight:
        key = request_key and f"asked {request_key}"

        def work(db: Connection) -> Sight:
            host_id = admit(db, caller, self._world.now())
            if key and (game_id := games.by_key(db, host_id, key)):
                return self.see(db, game_id, host_id)
            return self.add(db, Game.new(setup, self._world.new_seed()), host_id, key or None)

        return self._remember(self._world.database.write(work))

    def read(self, caller: Caller, game_id: str) -> Sight:
        return self._remember(
            self._world.database.read(lambda db: self.see(db, game_id, identify(db, caller)))
        )

    def act(self, caller: Caller, game_id: str, seq: int, action: Action) -> Sight:
        def work(db: Connection) -> Sight:
            visitor_id = identify(db, caller)
            sight = self.see(db, game_id, visitor_id)
            game, mine = sight.game, sight.mine
            if not (visitor_id and mine):
                raise ForbiddenError("not-seated", "You have no seat in this game.")
            if seq != game.seq:
                if 0 <= seq < game.seq:
                    seat, done = games.action_at(db, game_id, seq + 1)
                    if seat in mine and done == action.to_json():
                        return sight
                raise ConflictError("wrong-seq", f"The game is at seq {game.seq}, not {seq}.")
            seat = turn_in_play(game.position).seat
            if seat not in mine:
                raise ForbiddenError("out-of-turn", "It is not your turn.")
            sight = replace(sight, game=dealer.act(game, action))
            games.append(db, game_id, game, sight.game, seat, action, sight.now)
            if sight.game.position.result:
                note_result(db, sight, visitor_id)
            return sight

        return self._remember(self._world.database.write(work))

    def add(
        self,
        db: Connection,
        game: Game,
        host_id: str,
        key: str | None,
        challenge_id: str | None = None,
    ) -> Sight:
        game_id = new_id()
        people = [number for number, seat in enumerate(game.setup.seats) if not seat.computer]
        games.add(db, game_id, game, host_id, key, challenge_id, self._world.now())
        games.give_seats(db, game_id, people, host_id)
        return self.see(db, game_id, host_id)

    def see(self, db: Connection, game_id: str, visitor_id: str | None) -> Sight:
        listing = games.listing(db, game_id) if is_id(game_id) else None
        if listing is None:
            raise NotFoundError("no-such-game", "There is no such game.")
        with self._cache_lock:
            cached = self._cache.get(game_id)
        game = games.caught_up(db, game_id, cached or games.unplayed(db, game_id))
        return Sight(game_id, game, listing, visitor_id, self._world.now())

    def _remember(self, sight: Sight) -> Sight:
        """Called after the commit, so that the cache is never ahead of the disk."""
        with self._cache_lock:
            self._cache[sight.id] = sight.game
        return sight
