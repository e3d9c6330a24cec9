"""Which day it is, and each day's Daily."""

import re
from contextlib import suppress
from datetime import date, datetime, time, timedelta

from shutbox.engine.rule_errors import RuleError
from shutbox.service.errors import NotFoundError
from shutbox.service.resources import Resources
from shutbox.store.database import Connection
from shutbox.store.queries import challenge_queries
from shutbox.store.queries.challenge_queries import Challenge

GRACE_SECONDS = 3600
ONE_DAY = timedelta(days=1)


def today(db: Connection, resources: Resources, now: int) -> date:
    """A day that has opened runs to its stored end, so a change of zone never repeats one."""
    by_the_clock = datetime.fromtimestamp(now, resources.zone).date()
    latest = challenge_queries.latest_day(db, now)
    if latest is None:
        return by_the_clock
    day = date.fromisoformat(latest.id)
    return day if now < latest.ends_at else max(by_the_clock, day + ONE_DAY)


def resolve(db: Connection, resources: Resources, now: int, asked: str) -> date:
    """The day that "today" or a date names, if there has been a Daily on it."""
    current = today(db, resources, now)
    day = current if asked == "today" else parsed(asked)
    if day > current:
        raise NotFoundError("day-to-come", f"It is not yet {day}: today's Daily is {current}.")
    first = challenge_queries.first_day(db) or str(current)
    if str(day) < first:
        raise NotFoundError("day-before-first", f"The first Daily here was on {first}.")
    return day


def open_day(db: Connection, resources: Resources, now: int, day: date) -> Challenge:
    """A day's Daily, which gets its seed when it is first asked for."""
    if known := challenge_queries.by_id(db, str(day)):
        return known
    opens_at, ends_at = _midnight_after(resources, day - ONE_DAY), end_of(db, resources, day)
    times = min(opens_at, now), ends_at, ends_at + GRACE_SECONDS
    return challenge_queries.add(
        db, Challenge(str(day), str(day), "medium", resources.new_seed(), None, *times)
    )


def closes_at(db: Connection, resources: Resources, day: date) -> int:
    """The end of a day's hour of grace, whether or not anyone has opened its Daily."""
    known = challenge_queries.by_id(db, str(day))
    return known.closes_at if known else end_of(db, resources, day) + GRACE_SECONDS


def oldest_open_day(db: Connection, resources: Resources, now: int) -> date:
    """Yesterday, during its hour of grace, and otherwise today."""
    current = today(db, resources, now)
    return current - ONE_DAY if now < closes_at(db, resources, current - ONE_DAY) else current


def number_of(db: Connection, day: str) -> int:
    """The server's first Daily is number 1, and a day that nobody opened still counts."""
    first = challenge_queries.first_day(db) or day
    return (date.fromisoformat(day) - date.fromisoformat(first)).days + 1


def end_of(db: Connection, resources: Resources, day: date) -> int:
    """Of a day that nobody has opened. In any zone, it is over once the next has begun."""
    midnight = _midnight_after(resources, day)
    following = challenge_queries.by_id(db, str(day + ONE_DAY))
    return min(midnight, following.opens_at) if following else midnight


def _midnight_after(resources: Resources, day: date) -> int:
    return int(datetime.combine(day + ONE_DAY, time(), resources.zone).timestamp())


def streaks(days: list[date], current: date) -> tuple[int, int]:
    """The run of days that is still alive, and the longest. `days` are in order."""
    run = best = 0
    for before, day in zip([None, *days], days, strict=False):
        run = run + 1 if before == day - ONE_DAY else 1
        best = max(best, run)
    return (run if days and days[-1] >= current - ONE_DAY else 0), best


def parsed(asked: str, word: str = "today") -> date:
    """`word` is what the caller would have taken in place of a date."""
    if re.fullmatch(r"\d{4}-\d\d-\d\d", asked):
        with suppress(ValueError):
            return date.fromisoformat(asked)
    raise RuleError("bad-date", f"{asked!r} is not a date. Give YYYY-MM-DD, or {word!r}.")
