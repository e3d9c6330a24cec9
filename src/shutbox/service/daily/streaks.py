"""A visitor's run of Dailies, and what they must do to keep it."""

from dataclasses import dataclass
from datetime import date

from shutbox.service.daily import days
from shutbox.service.resources import Resources
from shutbox.store.database import Connection
from shutbox.store.queries import challenge_queries, game_queries
from shutbox.store.rows import Time


@dataclass(frozen=True, slots=True)
class StreakDue:
    """The Daily that a streak hangs on, and the last moment to begin it, or to finish it."""

    day: str
    begun: bool
    by: Time


@dataclass(frozen=True, slots=True)
class Streak:
    length: int
    best: int
    due: StreakDue | None


def read_streak(
    db: Connection, resources: Resources, visitor_id: str, played: list[str], today: date
) -> Streak:
    """`played` holds the days that were finished in time, in order."""

    def due_on(day: date) -> StreakDue | None:
        known = challenge_queries.by_id(db, str(day))
        if known and game_queries.latest_in(db, known.id, visitor_id):
            due = StreakDue(known.id, True, known.closes_at)
        else:
            ends_at = known.ends_at if known else days.end_of(db, resources, day)
            due = StreakDue(str(day), False, ends_at)
        return due if resources.now() < due.by else None

    finished = list(map(date.fromisoformat, played))
    length, best = days.streaks(finished, today)
    if today in finished[-1:]:
        return Streak(length, best, None)
    if length:
        return Streak(length, best, due_on(today))
    # In the hour of grace, a match that was begun yesterday can still carry the streak on.
    yesterday = today - days.ONE_DAY
    length, _ = days.streaks(finished, yesterday)
    due = due_on(yesterday) if length else None
    return Streak(length if due else 0, best, due)
