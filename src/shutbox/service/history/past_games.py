"""A visitor's games of every kind, each with how it ended, and without replaying any."""

import math
from dataclasses import dataclass

from shutbox.service.history.endings import PastTable, past_tables
from shutbox.service.resources import Resources
from shutbox.service.visitors.callers import Caller, identify
from shutbox.store import Connection
from shutbox.store.queries import history_queries, result_queries
from shutbox.store.queries.history_queries import OwnGame
from shutbox.store.queries.result_queries import MatchResult

PAGE = 20


@dataclass(frozen=True, slots=True)
class PastGame:
    """One that is unfinished has neither a result nor a table."""

    game: OwnGame
    result: MatchResult | None
    table: PastTable | None


@dataclass(frozen=True, slots=True)
class PageOfGames:
    number: int
    pages: int
    games: list[PastGame]


def read_page(resources: Resources, caller: Caller, asked: int) -> PageOfGames:
    """Newest first. Asked for a page past the last, it gives the last."""

    def work(db: Connection) -> tuple[int, int, list[OwnGame]]:
        visitor_id = identify(db, caller) or ""
        pages = max(1, math.ceil(history_queries.count_listed(db, visitor_id) / PAGE))
        skip = (min(asked, pages) - 1) * PAGE
        return min(asked, pages), pages, history_queries.newest_first(db, visitor_id, skip, PAGE)

    number, pages, games = resources.database.read(work)
    return PageOfGames(number, pages, with_endings(resources, games))


def with_endings(resources: Resources, games: list[OwnGame]) -> list[PastGame]:
    finished = [game for game in games if game.setup and game.finished_at is not None]
    results = resources.database.read(
        lambda db: result_queries.of_games(db, [g.id for g in finished])
    )
    tables = past_tables(resources, [game for game in finished if game.id not in results])
    return [PastGame(game, results.get(game.id), tables.get(game.id)) for game in games]
