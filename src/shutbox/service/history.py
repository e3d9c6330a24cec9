"""A visitor's own games: written down as each ends, and read back as a whole."""

from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date
from typing import cast

from shutbox.engine.levels import Level
from shutbox.engine.rule_errors import RuleError
from shutbox.play.review import review
from shutbox.service import days
from shutbox.service.callers import Caller, identify, is_signed_out
from shutbox.service.refusals import RefusalError
from shutbox.service.shelf import Shelf
from shutbox.service.sight import Sight
from shutbox.service.streaks import Streak, read_streak
from shutbox.service.world import World
from shutbox.store import (
    Connection,
    board_queries,
    challenge_queries,
    history_queries,
    result_queries,
    visitor_queries,
)
from shutbox.store.challenge_queries import Challenge
from shutbox.store.database_errors import DatabaseAwayError
from shutbox.store.history_queries import OwnGame
from shutbox.store.result_queries import LevelRecord, MatchResult
from shutbox.store.visitor_queries import Profile

LATEST_RESULTS = 50
LATEST_OTHERS = 20


@dataclass(frozen=True, slots=True)
class History:
    profile: Profile | None
    signed_out: bool
    today: date
    first_day: str
    days: dict[str, int]
    streak: Streak
    levels: list[LevelRecord]
    results: list[MatchResult]
    unfinished: list[OwnGame]
    challenges: list[Challenge]
    tables: list[OwnGame]  # those that are finished


def read_history(world: World, caller: Caller) -> History:
    """A stranger has a history too: an empty one."""

    def work(db: Connection) -> History:
        visitor_id = identify(db, caller) or ""
        today = days.today(db, world, world.now())
        played = board_queries.days_of(db, visitor_id)
        return History(
            visitor_queries.profile(db, visitor_id) if visitor_id else None,
            is_signed_out(db, caller),
            today,
            challenge_queries.first_day(db) or str(today),
            played,
            read_streak(db, world, visitor_id, list(played), today),
            result_queries.by_level(db, visitor_id),
            result_queries.latest(db, visitor_id, LATEST_RESULTS),
            history_queries.unfinished(db, visitor_id, LATEST_OTHERS),
            challenge_queries.of_visitor(db, visitor_id, LATEST_OTHERS),
            history_queries.finished_tables(db, visitor_id, LATEST_OTHERS),
        )

    history = world.database.read(work)
    return replace(history, results=_with_decisions(world, caller, history.results))


def _with_decisions(world: World, caller: Caller, results: list[MatchResult]) -> list[MatchResult]:
    """Release 0.1.0 kept no count of decisions, so each of its matches is reviewed again, once."""
    counted = {}
    for old in results:
        if old.decisions is None:
            with suppress(RefusalError, RuleError):  # just deleted, or from newer rules
                if ending := ended(Shelf(world).see(caller, old.game_id)):
                    decisions, cost = ending.result.decisions, ending.result.cost_per_decision
                    counted[old.game_id] = replace(old, decisions=decisions, cost_per_decision=cost)
    if counted:
        with suppress(DatabaseAwayError):  # they can be shown all the same
            world.database.write(lambda db: result_queries.note_decisions(db, [*counted.values()]))
    return [counted.get(result.game_id, result) for result in results]


@dataclass(frozen=True, slots=True)
class Ended:
    """What a match's last action adds to its player's history: the only way a score is made."""

    result: MatchResult
    board: str | None
    penalties: tuple[int, ...]

    def store(self, db: Connection, visitor_id: str) -> None:
        result_queries.add(db, visitor_id, self.result)
        if self.board:
            points, now = self.result.points, self.result.finished_at
            board_queries.enter(db, self.board, visitor_id, points, self.penalties, now)


def ended(sight: Sight) -> Ended | None:
    game, challenge_id = sight.game, sight.listing.challenge_id
    result = game.setup.format.personal_result(game.position)
    if result is None:
        return None
    penalties = game.position.scores[result.seat].penalties
    reviewed = review(game)
    cost = reviewed.seats[result.seat].cost
    decisions = sum(decision.seat == result.seat for decision in reviewed.decisions)
    row = MatchResult(
        game_id=sight.id,
        level=cast(Level, game.setup.level),
        day=game.setup.day,
        challenge=challenge_id is not None,
        ranked=sight.ranked,
        outcome=result.outcome,
        points=result.points,
        boxes_shut=penalties.count(0),
        cost_per_box=cost / len(penalties),
        finished_at=sight.listing.finished_at or sight.now,
        variant=sight.listing.variant,
        decisions=decisions,
        cost_per_decision=cost / decisions if decisions else None,
        on_device=sight.listing.on_device,
    )
    board = challenge_id if sight.ranked else None
    return Ended(row, board, penalties)
