"""Starting, reading and playing games."""

from collections.abc import Collection
from dataclasses import replace
from threading import Lock
from typing import Any

from cachetools import LRUCache

from shutbox.play import dealer
from shutbox.play.actions import Action
from shutbox.play.game import Game
from shutbox.play.names import checked_name
from shutbox.play.setup import Setup
from shutbox.service.history import note_result
from shutbox.service.ids import is_id, new_id
from shutbox.service.nicknames import nickname
from shutbox.service.refusals import ConflictError, ForbiddenError, NotFoundError
from shutbox.service.seats import acting_seat
from shutbox.service.sight import Sight
from shutbox.service.visitors import Caller, admit, identify
from shutbox.service.world import World
from shutbox.store import Connection, game_queries, log_queries, visitor_queries
from shutbox.store.game_queries import Listing

CACHED_EVENTS = 100_000


class Games:
    def __init__(self, world: World) -> None:
        self._world = world
        # Only ever a head start: a cached game is caught up from the log before it is used.
        self._cache: LRUCache[str, Game] = LRUCache(
            CACHED_EVENTS, lambda game: min(len(game.steps) + 10, CACHED_EVENTS)
        )
        self._cache_lock = Lock()

    def start(
        self, caller: Caller, setup: Setup, names: dict[int, str], request_key: str | None = None
    ) -> Sight:
        """The named seats are all the caller's."""
        caller.spend("new games")
        key = f"asked {request_key}" if request_key else None

        def work(db: Connection) -> Sight:
            host_id = admit(db, caller, self._world.now())
            if key and (game_id := game_queries.by_key(db, host_id, key)):
                return self.see(db, game_id, host_id)
            locked = setup.online and visitor_queries.name_is_locked(db, host_id)
            shown = {seat: nickname() for seat in names} if locked else names
            listing = Listing(dict.fromkeys(names, host_id), shown, host_id)
            return self.add(db, setup, self._world.new_seed(), listing, key)

        return self._remember(self._world.database.write(work))

    def read(self, caller: Caller, game_id: str) -> Sight:
        return self._remember(
            self._world.database.read(lambda db: self.see(db, game_id, identify(db, caller)))
        )

    def seqs(self, game_ids: Collection[str]) -> dict[str, int]:
        return self._world.database.read(lambda db: log_queries.seqs(db, game_ids))

    async def act(self, caller: Caller, game_id: str, seq: int, action: Action) -> Sight:
        """The busiest call by far, so it waits without taking up a thread."""
        if action.type == "rematch":
            caller.spend("new games")

        def work(db: Connection) -> Sight:
            sight = self.see(db, game_id, identify(db, caller))
            if not sight.mine:
                raise ForbiddenError("not-seated", "You have no seat in this game.")
            if seq == sight.game.seq:
                return self._carry_out(db, sight, action, acting_seat(sight, action))
            if 0 <= seq < sight.game.seq:
                chair, done = log_queries.action_at(db, game_id, seq + 1)
                if sight.listing.owners.get(chair) == sight.visitor_id and done == action.to_json():
                    return sight
            raise ConflictError("wrong-seq", f"The game is at seq {sight.game.seq}, not {seq}.")

        return self._remember(await self._world.database.write_async(work))

    def join(self, caller: Caller, game_id: str, typed: str | None) -> Sight:
        name = None if typed is None else checked_name(typed)

        def work(db: Connection) -> Sight:
            visitor_id = admit(db, caller, self._world.now())
            sight = self.see(db, game_id, visitor_id)
            if sight.mine:
                return sight
            seat = next((n for n, each in enumerate(sight.game.table.seats) if each.vacant), None)
            if seat is None:
                raise ConflictError("table-full", "This table has no open seat.")
            own = visitor_queries.profile(db, visitor_id).name
            known_as = (
                own if name is None or visitor_queries.name_is_locked(db, visitor_id) else name
            )
            owners, names = {seat: visitor_id}, {seat: known_as}
            game_queries.give_seats(db, game_id, owners, names)
            # Not read again: the join must stand on the seq that it saw, to lose any race cleanly.
            old = sight.listing
            seated = replace(
                sight, listing=replace(old, owners=old.owners | owners, names=old.names | names)
            )
            return self._carry_out(db, seated, Action("join"), seat)

        return self._remember(self._world.database.write(work))

    def add(
        self, db: Connection, setup: Setup, seed: bytes, listing: Listing, key: str | None
    ) -> Sight:
        game_id = new_id()
        game_queries.add(db, game_id, dealer.deal(setup, seed), listing, key, self._world.now())
        return self.see(db, game_id, listing.host_id)

    def see(self, db: Connection, game_id: str, visitor_id: str | None) -> Sight:
        listing = game_queries.listing(db, game_id) if is_id(game_id) else None
        if listing is None:
            raise NotFoundError("no-such-game", "There is no such game.")
        with self._cache_lock:
            cached = self._cache.get(game_id)
        known = (
            cached if cached and cached.seq <= listing.seq else game_queries.unplayed(db, game_id)
        )
        game = log_queries.caught_up(db, game_id, known, listing.seq)
        return Sight(game_id, game, listing, visitor_id, self._world.now())

    def _carry_out(self, db: Connection, sight: Sight, action: Action, seat: int) -> Sight:
        before = sight.game
        game = dealer.act(before, action, seat)
        chair = before.table.chairs[min(sight.mine)]
        log_queries.append(
            db, sight.id, game, sight.now, first_step=len(before.steps), chair=chair, action=action
        )

        changes: dict[str, Any] = {}
        if game.position.result != before.position.result:
            changes["finished_at"] = sight.now if game.position.result else None
        # Handing other seats back and forth must not keep an idle one safe.
        if game.setup.online and (game.position is not before.position or before.table.waiting):
            changes["moved_at"] = sight.now
        if action.type == "rematch":
            changes["rematch_id"] = self._rematch(db, sight).id
        elif action.type == "undo" and sight.listing.rematch_id:
            changes["rematch_id"] = None
        if changes:
            game_queries.change(db, sight.id, **changes)
        sight = replace(sight, game=game, listing=replace(sight.listing, **changes))
        if result := game.setup.format.personal_result(game.position):
            note_result(db, sight, result)
        return sight

    def _rematch(self, db: Connection, sight: Sight) -> Sight:
        """The same table with new dice. Anyone who has deleted their data is stood in for."""
        old = sight.listing
        chairs = enumerate(sight.game.table.chairs)
        staying = {seat: chair for seat, chair in chairs if chair in old.owners}
        owners = {seat: old.owners[chair] for seat, chair in staying.items()}
        names = {seat: old.names[chair] for seat, chair in staying.items()}
        setup, seed = sight.game.rematch_setup(staying), self._world.new_seed()
        return self.add(db, setup, seed, Listing(owners, names, sight.visitor_id), key=None)

    def _remember(self, sight: Sight) -> Sight:
        """Called after the commit, so that the cache is never ahead of the disk."""
        with self._cache_lock:
            self._cache[sight.id] = sight.game
        return sight
