"""Starting, reading and playing games. Any of this may be slow, and none of it in a transaction."""

from collections.abc import Collection
from functools import partial

from shutbox.play.actions import Action
from shutbox.play.names import checked_name
from shutbox.play.setup import Setup
from shutbox.service.errors import ConflictError, ForbiddenError
from shutbox.service.games.access import SeenGame, just_written
from shutbox.service.games.cache import GameCache
from shutbox.service.games.changes import change_by, opening_of
from shutbox.service.games.permissions import acting_seat
from shutbox.service.resources import Resources
from shutbox.service.visitors.callers import Caller, admit
from shutbox.service.visitors.nicknames import nickname
from shutbox.store import Connection
from shutbox.store.database import until_won
from shutbox.store.queries import game_queries, log_queries, visitor_queries
from shutbox.store.queries.game_queries import GameInfo


class Games:
    def __init__(self, resources: Resources, cache: GameCache) -> None:
        self._resources, self._cache = resources, cache

    def start(
        self, caller: Caller, setup: Setup, names: dict[int, str], request_key: str | None = None
    ) -> SeenGame:
        """The named seats are all the caller's."""
        caller.spend("new games")
        key = f"asked {request_key}" if request_key else None
        opening = opening_of(setup, self._resources.new_seed(), self._resources.now())

        def work(db: Connection) -> SeenGame | str:
            host_id = admit(db, caller, self._resources.now())
            if key and (game_id := game_queries.by_key(db, host_id, key)):
                return game_id
            locked = setup.online and visitor_queries.name_is_locked(db, host_id)
            shown = {seat: nickname() for seat in names} if locked else names
            opening.store(db, GameInfo(dict.fromkeys(names, host_id), shown, host_id), key)
            return just_written(db, opening.id, opening.game, host_id, opening.row.at)

        return self._cache.written(caller, self._resources.database.write(work))

    def read(self, caller: Caller, game_id: str) -> SeenGame:
        return self._cache.see(caller, game_id)

    def seqs(self, game_ids: Collection[str]) -> dict[str, int]:
        return self._resources.database.read(lambda db: log_queries.seqs(db, game_ids))

    def act(self, caller: Caller, game_id: str, seq: int, action: Action) -> SeenGame:
        if action.type == "rematch":
            caller.spend("new games")
        return until_won(partial(self._try_to_act, caller, game_id, seq, action))

    def join(self, caller: Caller, game_id: str, typed: str | None) -> SeenGame:
        name = None if typed is None else checked_name(typed)
        return until_won(partial(self._try_to_join, caller, game_id, name))

    def _try_to_act(self, caller: Caller, game_id: str, seq: int, action: Action) -> SeenGame:
        seen = self.read(caller, game_id)
        if not seen.mine:
            raise ForbiddenError("not-seated", "You have no seat in this game.")
        if seq != seen.game.seq:
            if self._is_a_repeat(seen, seq, action):
                return seen
            raise ConflictError("wrong-seq", f"The game is at seq {seen.game.seq}, not {seq}.")
        change = change_by(self._resources, seen, action, acting_seat(seen, action))
        self._resources.database.try_write(change.store)
        self._cache.keep(game_id, change.seen.game)
        return change.seen

    def _is_a_repeat(self, seen: SeenGame, seq: int, action: Action) -> bool:
        if not 0 <= seq < seen.game.seq:
            return False
        chair, done = self._resources.database.read(
            lambda db: log_queries.action_at(db, seen.id, seq + 1)
        )
        same_name = action.name is None or action.name in seen.info.names.values()
        is_theirs = seen.info.owners.get(chair) == seen.visitor_id
        return is_theirs and same_name and done == action.to_json()

    def _try_to_join(self, caller: Caller, game_id: str, name: str | None) -> SeenGame:
        seen = self.read(caller, game_id)
        if seen.mine:
            return seen
        vacant = [number for number, seat in enumerate(seen.game.table.seats) if seat.vacant]
        if not vacant:
            raise ConflictError("table-full", "This table has no open seat.")
        change = change_by(self._resources, seen, Action("join"), vacant[0])

        def work(db: Connection) -> SeenGame:
            visitor_id = admit(db, caller, seen.now)
            own = visitor_queries.profile(db, visitor_id).name
            shown = own if name is None or visitor_queries.name_is_locked(db, visitor_id) else name
            change.store(db)
            game_queries.give_seats(db, game_id, {vacant[0]: visitor_id}, {vacant[0]: shown})
            return just_written(db, game_id, change.seen.game, visitor_id, seen.now)

        return self._cache.written(caller, self._resources.database.try_write(work))
