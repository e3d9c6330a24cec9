"""Carries out an action. Those that arrive together share their queries and their commit."""

import asyncio
from contextlib import suppress
from functools import partial

from shutbox.play.actions import Action
from shutbox.service.batcher import Batcher
from shutbox.service.errors import ConflictError, ForbiddenError, IdentityBusyError
from shutbox.service.games.access import SeenGame
from shutbox.service.games.cache import Found, GameCache
from shutbox.service.games.changes import Change, change_by
from shutbox.service.games.lobby import LOBBY_ACTIONS
from shutbox.service.games.saving import row_of, save_change
from shutbox.service.resources import Resources
from shutbox.service.visitors.callers import Caller
from shutbox.store.database import TRIES, Connection
from shutbox.store.errors import DatabaseAwayError, LostRaceError
from shutbox.store.queries import log_queries, visitor_queries
from shutbox.store.queries.log_queries import LogRow
from shutbox.store.queries.visitor_queries import Owner


class Actions:
    def __init__(self, resources: Resources, cache: GameCache) -> None:
        self._resources, self._database, self._cache = resources, resources.database, cache
        self._lookups, self._appends = Batcher(self._look_up), Batcher(self._append)

    async def act(
        self, caller: Caller, game_id: str, seq: int, action: Action, after: int = 0
    ) -> bytes:
        """The Game's JSON, once the action is on the disk."""
        if action.type == "rematch":
            caller.spend("new games")
        for _ in range(TRIES):
            with suppress(LostRaceError):  # the next try sees what the winner did
                return await self._try(caller, game_id, seq, action, after)
        raise DatabaseAwayError(f"an action lost {TRIES} races in a row")

    async def _try(
        self, caller: Caller, game_id: str, seq: int, action: Action, after: int
    ) -> bytes:
        owner, found = await self._lookups.ask((caller, game_id))
        if owner and owner.changing:
            raise IdentityBusyError
        seen = self._cache.seen(found, owner.id if owner else None)
        if not seen.seated:
            raise ForbiddenError("not-seated", "You have no seat in this game.")
        if seq != seen.stored.seq:
            if not await self._is_a_repeat(seen, seq, action):
                raise ConflictError(
                    "wrong-seq", f"The game is at seq {seen.stored.seq}, not {seq}."
                )
            return await asyncio.wrap_future(
                caller.submit(partial(seen.view_json, after), seen.is_brief)
            )
        seed = self._resources.new_seed() if action.type == "rematch" else b""
        deciding = caller.submit(partial(change_by, seen, action, after, seed), seen.is_brief)
        change = deciding.result() if deciding.done() else await asyncio.wrap_future(deciding)
        await self._save(seen, action, change)
        self._cache.keep(seen.stored.with_rows(change.events))
        return change.view

    async def _is_a_repeat(self, seen: SeenGame, seq: int, action: Action) -> bool:
        if not 0 <= seq < seen.stored.seq:
            return False
        chair, done = await self._database.read_async(
            lambda db: log_queries.action_at(db, seen.stored.id, seq + 1)
        )
        same_name = action.name is None or action.name in seen.info.names.values()
        is_theirs = seen.info.owners.get(chair) == seen.visitor_id
        return is_theirs and same_name and done == action.to_json()

    async def _save(self, seen: SeenGame, action: Action, change: Change) -> None:
        if not (change.listed or change.ending or action.type in LOBBY_ACTIONS):
            # If any row of a batch loses a race, each tries alone, and so only that one loses.
            with suppress(LostRaceError):
                return await self._appends.ask(row_of(seen, action, change))
        return await self._database.try_write_async(
            lambda db: save_change(db, seen, action, change)
        )

    async def _look_up(
        self, asked: list[tuple[Caller, str]]
    ) -> list[tuple[Owner | None, Found | None]]:
        def work(db: Connection) -> list[tuple[Owner | None, Found | None]]:
            hashes = [each for caller, _ in asked for each in caller.token_hashes]
            owners = visitor_queries.by_tokens(db, hashes)
            games = self._cache.load(db, [game_id for _, game_id in asked])
            return [(caller.recognised(owners), games.get(game_id)) for caller, game_id in asked]

        return await self._database.read_async(work)

    async def _append(self, rows: list[LogRow]) -> list[None]:
        await self._database.try_write_async(partial(log_queries.append, rows=rows))
        return [None] * len(rows)
