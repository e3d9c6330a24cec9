"""A visitor's own games: written down as each ends, and read back as a whole."""

from dataclasses import dataclass
from datetime import date
from typing import cast

from shutbox.engine.levels import Level
from shutbox.play.review import review
from shutbox.service import days
from shutbox.service.callers import Caller, identify
from shutbox.service.sight import Sight
from shutbox.service.streaks import Streak, read_streak
from shutbox.service.world import World
from shutbox.store import (
    Connection,
    board_queries,
    challenge_queries,
    game_queries,
    result_queries,
    visitor_queries,
)
from shutbox.store.challenge_queries import Challenge
from shutbox.store.game_queries import UnfinishedGame
from shutbox.store.result_queries import LevelRecord, MatchResult
from shutbox.store.visitor_queries import Profile

LATEST_RESULTS = 50
LATEST_OTHERS = 20


@dataclass(frozen=True, slots=True)
class History:
    profile: Profile | None
    today: date
    first_day: str
    days: dict[str, int]
    streak: Streak
    levels: list[LevelRecord]
    results: list[MatchResult]
    unfinished: list[UnfinishedGame]
    challenges: list[Challenge]
    tables: list[str]  # the ids of those that are finished


def read_history(world: World, caller: Caller) -> History:
    """A stranger has a history too: an empty one."""

    def work(db: Connection) -> History:
        visitor_id = identify(db, caller) or ""
        today = days.today(db, world, world.now())
        played = board_queries.days_of(db, visitor_id)
        return History(
            visitor_queries.profile(db, visitor_id) if visitor_id else None,
            today,
            challenge_queries.first_day(db) or str(today),
            played,
            read_streak(db, world, visitor_id, list(played), today),
            result_queries.by_level(db, visitor_id),
            result_queries.latest(db, visitor_id, LATEST_RESULTS),
            game_queries.unfinished(db, visitor_id, LATEST_OTHERS),
            challenge_queries.of_visitor(db, visitor_id, LATEST_OTHERS),
            game_queries.finished_tables(db, visitor_id, LATEST_OTHERS),
        )

    return world.database.read(work)


@dataclass(frozen=True, slots=True)
class Ended:
    """What a match's last action adds to its player's history: the only way a score is made."""

    visitor_id: str
    result: MatchResult
    board: str | None
    penalties: tuple[int, ...]

    def store(self, db: Connection) -> None:
        result_queries.add(db, self.visitor_id, self.result)
        if self.board:
            points, now = self.result.points, self.result.finished_at
            board_queries.enter(db, self.board, self.visitor_id, points, self.penalties, now)


def ended(sight: Sight) -> Ended | None:
    game, challenge_id = sight.game, sight.listing.challenge_id
    result = game.setup.format.personal_result(game.position)
    if result is None:
        return None
    penalties = game.position.scores[result.seat].penalties
    row = MatchResult(
        game_id=sight.id,
        level=cast(Level, game.setup.level),
        day=game.setup.day,
        challenge=challenge_id is not None,
        ranked=sight.ranked,
        outcome=result.outcome,
        points=result.points,
        boxes_shut=penalties.count(0),
        cost_per_box=review(game).seats[result.seat].cost / len(penalties),
        finished_at=sight.now,
        variant=sight.listing.variant,
    )
    board = challenge_id if sight.ranked else None
    return Ended(sight.listing.owners[result.seat], row, board, penalties)
