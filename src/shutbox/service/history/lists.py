"""A visitor's history, as the page lists it. A stranger has one too: an empty one."""

import math
from dataclasses import dataclass

from shutbox.play.stored import StoredGame
from shutbox.service.daily import days
from shutbox.service.daily.streaks import StreakDue, read_streak
from shutbox.service.games.access import SeenGame
from shutbox.service.history.own_games import ListedGame, OwnGame, PastTable, Unfinished, listed
from shutbox.service.history.seating import Seating
from shutbox.service.history.turns import read_tables, seatings
from shutbox.service.resources import Resources
from shutbox.service.visitors.callers import Caller, identify, is_signed_out
from shutbox.store.database import Connection
from shutbox.store.queries import (
    board_queries,
    challenge_queries,
    ending_queries,
    game_queries,
    history_queries,
    result_queries,
    visitor_queries,
)
from shutbox.store.queries.challenge_queries import OwnChallenge
from shutbox.store.queries.clubs import club_queries
from shutbox.store.queries.clubs.club_queries import OwnClub
from shutbox.store.queries.result_queries import LevelRecord
from shutbox.store.queries.visitor_queries import Profile
from shutbox.store.rows import MatchResult

LATEST_RESULTS = 50
LATEST_OTHERS = 20
PAGE = 20


@dataclass(slots=True)
class History:
    me: Profile | None
    signed_out: bool  # this device had another identity, which is still kept
    today: str
    first_day: str
    days: dict[str, int]
    streak: int
    best_streak: int
    streak_due: StreakDue | None
    boxes_shut: int
    levels: list[LevelRecord]
    matches: list[MatchResult]
    challenges: list[OwnChallenge]
    unfinished: list[Unfinished]
    tables: list[PastTable]
    clubs: list[OwnClub]


@dataclass(frozen=True, slots=True)
class PageOfGames:
    page: int
    pages: int
    games: list[ListedGame]


@dataclass(frozen=True, slots=True)
class _Found:
    """What a transaction reads, for a list to be made from afterwards."""

    games: list[OwnGame]
    tables: dict[str, Seating | StoredGame]


def read_history(resources: Resources, caller: Caller) -> History:
    def work(db: Connection) -> tuple[History, _Found]:
        visitor_id, now = identify(db, caller) or "", resources.now()
        today, played = days.today(db, resources, now), board_queries.days_of(db, visitor_id)
        streak = read_streak(db, resources, visitor_id, list(played), today)
        chairs = history_queries.unfinished(db, visitor_id, LATEST_OTHERS)
        # An older table may await the visitor too.
        chairs |= history_queries.unfinished_online(db, visitor_id, LATEST_OTHERS)
        chairs |= history_queries.finished_tables(db, visitor_id, LATEST_OTHERS)
        history = History(
            me=visitor_queries.profile(db, visitor_id) if visitor_id else None,
            signed_out=is_signed_out(db, caller),
            today=str(today),
            first_day=challenge_queries.first_day(db) or str(today),
            days=played,
            streak=streak.length,
            best_streak=streak.best,
            streak_due=streak.due,
            boxes_shut=result_queries.boxes_shut(db, visitor_id),
            levels=result_queries.by_level(db, visitor_id),
            matches=result_queries.latest(db, visitor_id, LATEST_RESULTS),
            challenges=challenge_queries.of_visitor(db, visitor_id, LATEST_OTHERS),
            unfinished=[],
            tables=[],
            clubs=club_queries.of_visitor(db, visitor_id),
        )
        return history, _find(db, chairs, now)

    history, found = resources.database.read(work)
    rows = _listed(caller, found)
    history.unfinished = _awaiting_first([row.unfinished for row in rows if row.unfinished])
    history.tables = [row.table for row in rows if row.table]
    return history


def read_page(resources: Resources, caller: Caller, asked: int) -> PageOfGames:
    """Newest first. Asked for a page past the last, it gives the last."""

    def work(db: Connection) -> tuple[int, _Found]:
        visitor_id = identify(db, caller) or ""
        pages = max(1, math.ceil(history_queries.count_listed(db, visitor_id) / PAGE))
        chairs = history_queries.newest_first(db, visitor_id, (min(asked, pages) - 1) * PAGE, PAGE)
        return pages, _find(db, chairs, resources.now())

    pages, found = resources.database.read(work)
    return PageOfGames(min(asked, pages), pages, _listed(caller, found))


def own_games(db: Connection, chairs: history_queries.OwnGames, now: int) -> list[OwnGame]:
    """Each is seen by its chair's present owner, since a join may come during an export."""
    ids = list(chairs)
    infos, games = game_queries.infos(db, ids), game_queries.without_logs(db, ids)
    results, summaries = result_queries.of_games(db, ids), ending_queries.of_games(db, ids)
    return [
        OwnGame(
            SeenGame(games[each], infos[each], infos[each].owners.get(chair), now),
            results.get(each),
            summaries.get(each),
        )
        for each, chair in chairs.items()
        if each in infos
    ]


def _find(db: Connection, chairs: history_queries.OwnGames, now: int) -> _Found:
    games = own_games(db, chairs, now)
    return _Found(games, read_tables(db, [game.seen for game in games]))


def _listed(caller: Caller, found: _Found) -> list[ListedGame]:
    games, tables = found.games, seatings(caller, found.tables)
    if any(game.summary for game in games):
        return caller.compute(listed, games, tables)
    return listed(games, tables)


def _awaiting_first(games: list[Unfinished]) -> list[Unfinished]:
    """Where others are kept waiting comes first of all. Past the latest, only those are listed."""
    kept = games[:LATEST_OTHERS] + [game for game in games[LATEST_OTHERS:] if game.your_turn]
    return sorted(kept, key=lambda game: (not game.your_turn, not (game.your_turn and game.online)))
