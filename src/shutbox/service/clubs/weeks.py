"""A club's table of the Daily, from Monday to Sunday."""

from dataclasses import dataclass, replace
from datetime import date, timedelta

from shutbox.service.clubs.access import SeenClub, monday_of
from shutbox.service.clubs.standings import by_rank, counted_days, ranks
from shutbox.service.daily import days
from shutbox.service.errors import NotFoundError
from shutbox.store.queries.clubs import week_queries

ONE_WEEK = timedelta(weeks=1)
PAST_WEEKS = 6


@dataclass(frozen=True, slots=True)
class WeekStanding:
    member: str
    name: str
    rank: int | None
    points: int
    days: list[int | None]
    counted: list[int]  # which of the days, from 0
    puzzles: int  # that were right in time


@dataclass(frozen=True, slots=True)
class Week:
    monday: str
    closed: bool
    first: bool  # the club has none before it
    standings: list[WeekStanding]


@dataclass(frozen=True, slots=True)
class PastWeek:
    monday: str
    winners: list[WeekStanding]


def read_week(seen: SeenClub, asked: str) -> Week:
    monday = monday_of(seen.today if asked == "this" else days.parsed(asked, "this"))
    if monday > seen.today:
        raise NotFoundError("week-to-come", f"The week of {monday} has not begun.")
    closed, first = str(monday) < seen.open_week, str(monday) <= seen.club.first_week
    return Week(str(monday), closed, first, _standings(seen, monday))


def past_weeks(seen: SeenClub) -> list[PastWeek]:
    """The latest that have closed, newest first."""
    mondays = (date.fromisoformat(seen.open_week) - ONE_WEEK * (n + 1) for n in range(PAST_WEEKS))
    return [
        PastWeek(str(monday), [each for each in _standings(seen, monday) if each.rank == 1])
        for monday in mondays
        if str(monday) >= seen.club.first_week
    ]


def _standings(seen: SeenClub, monday: date) -> list[WeekStanding]:
    dates = [str(monday + timedelta(days=number)) for number in range(7)]
    amounts, rows = week_queries.amounts(seen.db, seen.club.id, dates), []
    for stay in week_queries.in_week(seen.db, seen.club.id, dates[0]):
        scores = [amounts.get((stay.id, "points", day)) for day in dates]
        counted = counted_days(scores)
        points = sum(scores[day] or 0 for day in counted)
        puzzles = sum(amounts.get((stay.id, "puzzles", day)) or 0 for day in dates)
        rows.append(WeekStanding(stay.member, stay.name, None, points, scores, counted, puzzles))
    places = ranks([(-row.points, -row.puzzles) if row.counted else None for row in rows])
    return sorted((replace(row, rank=n) for row, n in zip(rows, places, strict=True)), key=by_rank)
