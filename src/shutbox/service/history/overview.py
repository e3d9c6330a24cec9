"""A visitor's own games: written down as each ends, and read back as a whole."""

from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date
from typing import cast

from shutbox.engine.levels import Level
from shutbox.engine.rule_errors import RuleError
from shutbox.play.review import review
from shutbox.service.daily import days
from shutbox.service.daily.streaks import Streak, read_streak
from shutbox.service.errors import RefusalError
from shutbox.service.games.access import SeenGame
from shutbox.service.games.cache import GameCache
from shutbox.service.resources import Resources
from shutbox.service.visitors.callers import Caller, identify, is_signed_out
from shutbox.store import Connection
from shutbox.store.errors import DatabaseAwayError
from shutbox.store.queries import (
    board_queries,
    challenge_queries,
    history_queries,
    result_queries,
    visitor_queries,
)
from shutbox.store.queries.challenge_queries import Challenge
from shutbox.store.queries.history_queries import OwnGame
from shutbox.store.queries.result_queries import LevelRecord, MatchResult
from shutbox.store.queries.visitor_queries import Profile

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


def read_history(resources: Resources, caller: Caller) -> History:
    """A stranger has a history too: an empty one."""

    def work(db: Connection) -> History:
        visitor_id = identify(db, caller) or ""
        today = days.today(db, resources, resources.now())
        played = board_queries.days_of(db, visitor_id)
        return History(
            visitor_queries.profile(db, visitor_id) if visitor_id else None,
            is_signed_out(db, caller),
            today,
            challenge_queries.first_day(db) or str(today),
            played,
            read_streak(db, resources, visitor_id, list(played), today),
            result_queries.by_level(db, visitor_id),
            result_queries.latest(db, visitor_id, LATEST_RESULTS),
            history_queries.unfinished(db, visitor_id, LATEST_OTHERS),
            challenge_queries.of_visitor(db, visitor_id, LATEST_OTHERS),
            history_queries.finished_tables(db, visitor_id, LATEST_OTHERS),
        )

    history = resources.database.read(work)
    return replace(history, results=_with_decisions(resources, caller, history.results))


def _with_decisions(
    resources: Resources, caller: Caller, results: list[MatchResult]
) -> list[MatchResult]:
    """Release 0.1.0 kept no count of decisions, so each of its matches is reviewed again, once."""
    counted = {}
    for old in results:
        if old.decisions is None:
            with suppress(RefusalError, RuleError):  # just deleted, or from newer rules
                if ending := ended(GameCache(resources).see(caller, old.game_id)):
                    decisions, cost = ending.result.decisions, ending.result.cost_per_decision
                    counted[old.game_id] = replace(old, decisions=decisions, cost_per_decision=cost)
    if counted:
        with suppress(DatabaseAwayError):  # they can be shown all the same
            resources.database.write(
                lambda db: result_queries.note_decisions(db, [*counted.values()])
            )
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


def ended(seen: SeenGame) -> Ended | None:
    game, challenge_id = seen.game, seen.info.challenge_id
    result = game.setup.format.personal_result(game.position)
    if result is None:
        return None
    penalties = game.position.scores[result.seat].penalties
    reviewed = review(game)
    cost = reviewed.seats[result.seat].cost
    decisions = sum(decision.seat == result.seat for decision in reviewed.decisions)
    row = MatchResult(
        game_id=seen.id,
        level=cast(Level, game.setup.level),
        day=game.setup.day,
        challenge=challenge_id is not None,
        ranked=seen.ranked,
        outcome=result.outcome,
        points=result.points,
        boxes_shut=penalties.count(0),
        cost_per_box=cost / len(penalties),
        finished_at=seen.info.finished_at or seen.now,
        variant=seen.info.variant,
        decisions=decisions,
        cost_per_decision=cost / decisions if decisions else None,
        on_device=seen.info.on_device,
    )
    board = challenge_id if seen.ranked else None
    return Ended(row, board, penalties)
