"""Starting, reading and playing games. Any of this may be slow, and none of it in a transaction."""

from collections.abc import Collection
from functools import partial

from shutbox.play.actions import Action
from shutbox.play.names import checked_name
from shutbox.play.setup import Setup
from shutbox.service.callers import Caller, admit
from shutbox.service.changes import change_by, opening_of
from shutbox.service.nicknames import nickname
from shutbox.service.refusals import ConflictError, ForbiddenError
from shutbox.service.seats import acting_seat
from shutbox.service.shelf import Shelf
from shutbox.service.sight import Sight, just_written
from shutbox.service.world import World
from shutbox.store import Connection, game_queries, log_queries, visitor_queries
from shutbox.store.database import until_won
from shutbox.store.game_queries import Listing


class Games:
    def __init__(self, world: World, shelf: Shelf) -> None:
        self._world, self._shelf = world, shelf

    def start(
        self, caller: Caller, setup: Setup, names: dict[int, str], request_key: str | None = None
    ) -> Sight:
        """The named seats are all the caller's."""
        caller.spend("new games")
        key = f"asked {request_key}" if request_key else None
        opening = opening_of(setup, self._world.new_seed(), self._world.now())

        def work(db: Connection) -> Sight | str:
            host_id = admit(db, caller, self._world.now())
            if key and (game_id := game_queries.by_key(db, host_id, key)):
                return game_id
            locked = setup.online and visitor_queries.name_is_locked(db, host_id)
            shown = {seat: nickname() for seat in names} if locked else names
            opening.store(db, Listing(dict.fromkeys(names, host_id), shown, host_id), key)
            return just_written(db, opening.id, opening.game, host_id, opening.row.at)

        return self._shelf.written(caller, self._world.database.write(work))

    def read(self, caller: Caller, game_id: str) -> Sight:
        return self._shelf.see(caller, game_id)

    def seqs(self, game_ids: Collection[str]) -> dict[str, int]:
        return self._world.database.read(lambda db: log_queries.seqs(db, game_ids))

    def act(self, caller: Caller, game_id: str, seq: int, action: Action) -> Sight:
        if action.type == "rematch":
            caller.spend("new games")
        return until_won(partial(self._try_to_act, caller, game_id, seq, action))

    def join(self, caller: Caller, game_id: str, typed: str | None) -> Sight:
        name = None if typed is None else checked_name(typed)
        return until_won(partial(self._try_to_join, caller, game_id, name))

    def _try_to_act(self, caller: Caller, game_id: str, seq: int, action: Action) -> Sight:
        sight = self.read(caller, game_id)
        if not sight.mine:
            raise ForbiddenError("not-seated", "You have no seat in this game.")
        if seq != sight.game.seq:
            if self._is_a_repeat(sight, seq, action):
                return sight
            raise ConflictError("wrong-seq", f"The game is at seq {sight.game.seq}, not {seq}.")
        change = change_by(self._world, sight, action, acting_seat(sight, action))
        self._world.database.try_write(change.store)
        self._shelf.keep(game_id, change.sight.game)
        return change.sight

    def _is_a_repeat(self, sight: Sight, seq: int, action: Action) -> bool:
        if not 0 <= seq < sight.game.seq:
            return False
        chair, done = self._world.database.read(
            lambda db: log_queries.action_at(db, sight.id, seq + 1)
        )
        same_name = action.name is None or action.name in sight.listing.names.values()
        is_theirs = sight.listing.owners.get(chair) == sight.visitor_id
        return is_theirs and same_name and done == action.to_json()

    def _try_to_join(self, caller: Caller, game_id: str, name: str | None) -> Sight:
        sight = self.read(caller, game_id)
        if sight.mine:
            return sight
        vacant = [number for number, seat in enumerate(sight.game.table.seats) if seat.vacant]
        if not vacant:
            raise ConflictError("table-full", "This table has no open seat.")
        change = change_by(self._world, sight, Action("join"), vacant[0])

        def work(db: Connection) -> Sight:
            visitor_id = admit(db, caller, sight.now)
            own = visitor_queries.profile(db, visitor_id).name
            shown = own if name is None or visitor_queries.name_is_locked(db, visitor_id) else name
            change.store(db)
            game_queries.give_seats(db, game_id, {vacant[0]: visitor_id}, {vacant[0]: shown})
            return just_written(db, game_id, change.sight.game, visitor_id, sight.now)

        return self._shelf.written(caller, self._world.database.try_write(work))
