"""Puts a table, a club or a class on a big screen, so that nobody has to type its id there.

The television shows a short code, and a player enters that at their table. A game's id is its only
secret, so it goes only from the player to the television, which asks under a long id of its own.
Someone who guesses a code can put a table of their own on that screen, and learns nothing.
"""

import re
import secrets

from shutbox.engine.rule_errors import RuleError
from shutbox.service.classes.service import by_projector
from shutbox.service.clubs.access import by_link
from shutbox.service.errors import NotFoundError
from shutbox.service.games.cache import GameCache
from shutbox.service.ids import is_id, new_id
from shutbox.service.resources import Resources
from shutbox.service.visitors.callers import Caller
from shutbox.store.database import Connection, until_won
from shutbox.store.queries import television_queries
from shutbox.store.queries.television_queries import Television

CODE_SECONDS = 15 * 60
# No vowels, so no words; no digits, so a phone needs only one of its keyboards.
CODE_LETTERS, CODE_LENGTH = "BCDFGHJKLMNPQRSTVWXZ", 6


def new_code() -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))


class Televisions:
    def __init__(self, resources: Resources, cache: GameCache) -> None:
        self._resources, self._cache = resources, cache

    def add(self, caller: Caller) -> Television:
        """Each new one clears away some that have expired, so those never pile up."""
        caller.spend("new television codes")
        now = self._resources.now()

        def work(db: Connection) -> Television:
            new = Television(new_id(), new_code())
            television_queries.sweep(db, now)
            television_queries.add(db, new, now + CODE_SECONDS)
            return new

        return self._resources.database.write(work)

    def read(self, television_id: str) -> Television:
        now, read = self._resources.now(), self._resources.database.read
        if is_id(television_id) and (
            found := read(lambda db: television_queries.find(db, television_id, now))
        ):
            return found
        raise NotFoundError("no-such-television", "There is no such television, or it has expired.")

    def show_table(self, caller: Caller, game_id: str, typed: str) -> None:
        """Whoever can watch a table may show it."""
        caller.spend("tries of a television code")

        def attempt() -> None:
            if self._cache.see(caller, game_id).stored.setup.get("level"):
                raise RuleError("tables-only", "A television shows a table, and this is a match.")
            self._resources.database.try_write(lambda db: self._give(db, typed, game_id=game_id))

        until_won(attempt)

    def show_club(self, caller: Caller, link: str, typed: str) -> None:
        caller.spend("tries of a television code")
        self._resources.database.write(
            lambda db: self._give(db, typed, club_link=by_link(db, link).link)
        )

    def show_class(self, caller: Caller, projector: str, typed: str) -> None:
        caller.spend("tries of a television code")

        def work(db: Connection) -> None:
            self._give(
                db, typed, projector=by_projector(db, projector, self._resources.now()).projector
            )

        self._resources.database.write(work)

    def _give(self, db: Connection, typed: str, **thing: str) -> None:
        """Case, spaces and hyphens don't matter."""
        code, now = re.sub(r"[^0-9A-Z]", "", typed.upper()), self._resources.now()
        # A code that is entered in its last second must still reach its television.
        if not television_queries.give(db, code, now, now + CODE_SECONDS, **thing):
            raise NotFoundError("no-such-code", "No television is showing that code.")
