"""The short way for an ordinary throw or move, which is nearly every request that there is.

It takes no thread, and shares its queries and its commit with whoever else is moving. Whatever is
slow or unusual is left, with nothing changed, for `Games.act`.
"""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from shutbox.odds.effort import NotQuickError, in_a_hurry
from shutbox.play.actions import Action
from shutbox.service.callers import Caller
from shutbox.service.changes import Change, change_by
from shutbox.service.gathering import Gathering
from shutbox.service.seats import acting_seat
from shutbox.service.shelf import Shelf
from shutbox.service.sight import Sight
from shutbox.service.world import World
from shutbox.store import Connection, game_queries, log_queries, visitor_queries
from shutbox.store.database_errors import LostRaceError
from shutbox.store.game_queries import Listing
from shutbox.store.log_queries import LogRow
from shutbox.store.visitor_queries import Owner

Shown = TypeVar("Shown")

ORDINARY = ("roll", "shut", "leave")


class QuickMoves:
    def __init__(self, world: World, shelf: Shelf) -> None:
        self._world, self._shelf = world, shelf
        self._lookups, self._appends = Gathering(self._look_up), Gathering(self._append)
        self._moving: set[str] = set()  # the games with a move under way

    async def act(
        self, caller: Caller, game_id: str, seq: int, action: Action, show: Callable[[Sight], Shown]
    ) -> Shown | None:
        """What `show` makes of the game, once the action is on the disk."""
        if game_id in self._moving:  # it would lose the race, and take its whole batch with it
            return None
        self._moving.add(game_id)
        try:
            return await self._act(caller, game_id, seq, action, show)
        finally:
            self._moving.remove(game_id)

    async def _act(
        self, caller: Caller, game_id: str, seq: int, action: Action, show: Callable[[Sight], Shown]
    ) -> Shown | None:
        game = self._shelf.kept(game_id)
        if action.type not in ORDINARY or game is None or game.seq != seq:
            return None
        owner, listing = await self._lookups.ask((caller, game_id))
        if owner is None or owner.changing or listing is None:
            return None
        if listing.seq != seq or owner.id not in listing.owners.values():
            return None
        sight = Sight(game_id, game, listing, owner.id, self._world.now())
        try:
            with in_a_hurry():
                change = change_by(self._world, sight, action, acting_seat(sight, action))
                shown = show(change.sight)
            await self._store(change)
        except (NotQuickError, LostRaceError):
            return None
        self._shelf.keep(game_id, change.sight.game)
        return shown

    async def _store(self, change: Change) -> None:
        if change.only_the_log:
            await self._appends.ask(change.row)
        else:
            await self._world.database.try_write_async(change.store)

    async def _look_up(
        self, asked: list[tuple[Caller, str]]
    ) -> list[tuple[Owner | None, Listing | None]]:
        hashes = [each for caller, _ in asked for each in caller.token_hashes]
        game_ids = [game_id for _, game_id in asked]

        def work(db: Connection) -> tuple[dict[bytes, Owner], dict[str, Listing]]:
            return visitor_queries.by_tokens(db, hashes), game_queries.listings(db, game_ids)

        owners, listings = await self._world.database.read_async(work)
        return [(caller.recognised(owners), listings.get(game_id)) for caller, game_id in asked]

    async def _append(self, rows: list[LogRow]) -> list[None]:
        """Should one of them lose a race, they all go the long way."""
        await self._world.database.try_write_async(partial(log_queries.append, rows=rows))
        return [None] * len(rows)
