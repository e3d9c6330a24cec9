"""The short way for an ordinary throw or move, which is nearly every request that there is.

It takes no thread, and shares its queries and its commit with whoever else is moving. Whatever is
slow or unusual is left, with nothing changed, for `Games.act`.
"""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from shutbox.odds.effort import NotQuickError, in_a_hurry
from shutbox.play.actions import Action
from shutbox.service.batcher import Batcher
from shutbox.service.games.access import SeenGame
from shutbox.service.games.cache import GameCache
from shutbox.service.games.changes import Change, change_by
from shutbox.service.games.permissions import acting_seat
from shutbox.service.resources import Resources
from shutbox.service.visitors.callers import Caller
from shutbox.store import Connection
from shutbox.store.errors import LostRaceError
from shutbox.store.queries import game_queries, log_queries, visitor_queries
from shutbox.store.queries.game_queries import GameInfo
from shutbox.store.queries.log_queries import LogRow
from shutbox.store.queries.visitor_queries import Owner

Shown = TypeVar("Shown")

ORDINARY = ("roll", "shut", "leave")


class QuickMoves:
    def __init__(self, resources: Resources, cache: GameCache) -> None:
        self._resources, self._cache = resources, cache
        self._lookups, self._appends = Batcher(self._look_up), Batcher(self._append)
        self._moving: set[str] = set()  # the games with a move under way

    async def act(
        self,
        caller: Caller,
        game_id: str,
        seq: int,
        action: Action,
        show: Callable[[SeenGame], Shown],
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
        self,
        caller: Caller,
        game_id: str,
        seq: int,
        action: Action,
        show: Callable[[SeenGame], Shown],
    ) -> Shown | None:
        game = self._cache.kept(game_id)
        if action.type not in ORDINARY or game is None or game.seq != seq:
            return None
        owner, info = await self._lookups.ask((caller, game_id))
        if owner is None or owner.changing or info is None:
            return None
        if info.seq != seq or owner.id not in info.owners.values():
            return None
        seen = SeenGame(game_id, game, info, owner.id, self._resources.now())
        try:
            with in_a_hurry():
                change = change_by(self._resources, seen, action, acting_seat(seen, action))
                shown = show(change.seen)
            await self._store(change)
        except (NotQuickError, LostRaceError):
            return None
        self._cache.keep(game_id, change.seen.game)
        return shown

    async def _store(self, change: Change) -> None:
        if change.only_the_log:
            await self._appends.ask(change.row)
        else:
            await self._resources.database.try_write_async(change.store)

    async def _look_up(
        self, asked: list[tuple[Caller, str]]
    ) -> list[tuple[Owner | None, GameInfo | None]]:
        hashes = [each for caller, _ in asked for each in caller.token_hashes]
        game_ids = [game_id for _, game_id in asked]

        def work(db: Connection) -> tuple[dict[bytes, Owner], dict[str, GameInfo]]:
            return visitor_queries.by_tokens(db, hashes), game_queries.infos(db, game_ids)

        owners, infos = await self._resources.database.read_async(work)
        return [(caller.recognised(owners), infos.get(game_id)) for caller, game_id in asked]

    async def _append(self, rows: list[LogRow]) -> list[None]:
        """Should one of them lose a race, they all go the long way."""
        await self._resources.database.try_write_async(partial(log_queries.append, rows=rows))
        return [None] * len(rows)
