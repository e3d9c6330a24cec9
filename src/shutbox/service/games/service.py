"""Starting, reading and joining games."""

from collections.abc import Callable, Collection
from functools import partial

from shutbox.engine.levels import Level
from shutbox.engine.rules import Rules
from shutbox.engine.typed import word
from shutbox.play.actions import Action
from shutbox.play.names import checked_name
from shutbox.play.setup import MATCH_NAMES, Setup
from shutbox.service.games.access import SeenGame
from shutbox.service.games.cache import GameCache
from shutbox.service.games.changes import change_by, opening_of
from shutbox.service.games.saving import just_saved, save_change, save_opening
from shutbox.service.resources import Resources
from shutbox.service.visitors.callers import Caller, admit
from shutbox.service.visitors.nicknames import nickname
from shutbox.store.database import Connection, until_won
from shutbox.store.queries import game_queries, log_queries, visitor_queries
from shutbox.store.rows import GameInfo


class Games:
    def __init__(self, resources: Resources, cache: GameCache) -> None:
        self._resources, self._cache = resources, cache

    def start(
        self,
        caller: Caller,
        setup: Callable[[], Setup],
        names: dict[int, str],
        request_key: str | None = None,
        brief: bool = False,
        variant: str | None = None,
    ) -> SeenGame:
        """The named seats are all the caller's. Unless it is `brief`, a worker makes the setup."""
        caller.spend("new games")
        key, now = f"asked {request_key}" if request_key else None, self._resources.now()
        new = caller.submit(partial(opening_of, setup, self._resources.new_seed()), brief).result()

        def work(db: Connection) -> SeenGame | str:
            host_id = admit(db, caller, now)
            if key and (game_id := game_queries.by_key(db, host_id, key)):
                return game_id
            locked = new.stored.setup["online"] and visitor_queries.name_is_locked(db, host_id)
            shown = {seat: nickname() for seat in names} if locked else names
            owners = dict.fromkeys(names, host_id)
            info = GameInfo(owners, shown, host_id, variant=variant, created_at=now)
            return save_opening(db, new, info, key)

        return self._cache.after_saving(caller, self._resources.database.write(work))

    def start_match(
        self, caller: Caller, level: Level, variant: str | None, request_key: str | None
    ) -> SeenGame:
        """A variant that is the level's own box counts as none."""
        own_box = Setup.match(level).rules
        rules = own_box if variant is None else Rules.variant(variant)
        name = word(variant) if variant and rules != own_box else None
        setup = partial(Setup.match, level, rules)
        return self.start(caller, setup, MATCH_NAMES, request_key, brief=not name, variant=name)

    def read(self, caller: Caller, game_id: str) -> SeenGame:
        return self._cache.see(caller, game_id)

    def seqs(self, game_ids: Collection[str]) -> dict[str, int]:
        return self._resources.database.read(lambda db: log_queries.seqs(db, game_ids))

    def join(self, caller: Caller, game_id: str, typed: str | None) -> SeenGame:
        name = None if typed is None else checked_name(typed)
        return until_won(partial(self._try_to_join, caller, game_id, name))

    def _try_to_join(self, caller: Caller, game_id: str, name: str | None) -> SeenGame:
        seen, action = self.read(caller, game_id), Action("join")
        if seen.seated:
            return seen
        change = caller.compute(change_by, seen, action, 0)

        def work(db: Connection) -> SeenGame:
            visitor_id = admit(db, caller, seen.now)
            own = visitor_queries.profile(db, visitor_id).name
            shown = own if name is None or visitor_queries.name_is_locked(db, visitor_id) else name
            save_change(db, seen, action, change)
            game_queries.give_seats(db, game_id, {change.seat: visitor_id}, {change.seat: shown})
            return just_saved(db, seen.stored.with_rows(change.events), visitor_id, seen.now)

        return self._cache.after_saving(caller, self._resources.database.try_write(work))
