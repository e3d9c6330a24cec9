"""Queries on who is in a club's weeks, and what they scored in the Daily and its puzzles.

A week reads the Daily's own tables. Joining two histories rewrites those, so beforehand each day
that it could change is pinned at what the member had, and a pinned day is read instead.
"""

from typing import Any, Literal, NamedTuple

from sqlalchemy import ColumnElement, Connection, Select, func, literal, or_, select

from shutbox.store.queries.upsert import upsert
from shutbox.store.schema import challenges, club_members, entries
from shutbox.store.schema import club_pinned_days as pinned
from shutbox.store.schema import club_stays as stays
from shutbox.store.schema import puzzle_answers as answers

Kind = Literal["points", "puzzles"]
# By stay, kind and day.
Amounts = dict[tuple[str, Kind, str], int | None]

STAYS_AT_A_TIME = 5

# Each gives a stay, a day and an amount.
_POINTS = select(
    stays.c.id, entries.c.challenge_id.label("day"), entries.c.points.label("amount")
).join(entries, entries.c.visitor_id == stays.c.visitor_id)
_RIGHT_IN_TIME = answers.c.right & (answers.c.answered_at < challenges.c.closes_at)
_PUZZLES = (
    select(stays.c.id, answers.c.day, func.count().filter(_RIGHT_IN_TIME).label("amount"))
    .join(answers, answers.c.visitor_id == stays.c.visitor_id)
    .join(challenges, challenges.c.id == answers.c.day)
    .group_by(stays.c.id, answers.c.day)
)


class Stay(NamedTuple):
    id: str
    member: str
    name: str


def begin_stay(
    connection: Connection, new_id: str, member_id: str, visitor_id: str | None, week: str
) -> None:
    """Someone who comes back in the week that they left carries on as before."""
    own = {"member_id": member_id, "visitor_id": visitor_id}
    just_ended = select(stays.c.id).filter_by(**own).where(stays.c.until_week >= week)
    if resumed := connection.scalar(just_ended.order_by(stays.c.from_week)):
        connection.execute(stays.update().filter_by(id=resumed).values(until_week=None))
    else:
        connection.execute(stays.insert(), own | {"id": new_id, "from_week": week})


def end_stay(connection: Connection, member_id: str, week: str) -> None:
    ongoing = stays.update().filter_by(member_id=member_id, until_week=None)
    connection.execute(ongoing.values(until_week=week))


def in_week(connection: Connection, club_id: str, monday: str) -> list[Stay]:
    query = select(stays.c.id, club_members.c.id, club_members.c.name).join(club_members)
    query = query.where(*_in_week(club_id, monday)).order_by(club_members.c.added)
    return [Stay(*row) for row in connection.execute(query)]


def amounts(connection: Connection, club_id: str, days: list[str]) -> Amounts:
    """Of those in the week that has these days."""
    theirs = select(stays.c.id).join(club_members).where(*_in_week(club_id, days[0]))
    # A puzzle's id is its day, a hyphen and its number. So each member's are found by key.
    queries: dict[Kind, Select[str, str, int]] = {
        "points": _POINTS.where(entries.c.challenge_id.in_(days)),
        "puzzles": _PUZZLES.where(answers.c.puzzle_id.between(days[0], f"{days[-1]}-9")),
    }
    found: Amounts = {}
    for kind, query in queries.items():
        rows = connection.execute(query.where(stays.c.id.in_(theirs))).all()
        found |= {(stay_id, kind, day): amount for stay_id, day, amount in rows}
    kept = select(pinned).where(pinned.c.stay_id.in_(theirs), pinned.c.day.in_(days))
    return found | {(row[0], row[1], row[2]): row.amount for row in connection.execute(kept).all()}


def pin_some(connection: Connection, newcomer: str, heir: str) -> bool:
    """For a few stays of either, pins each day that the other played. Says if there were any."""
    query = select(stays).where(
        stays.c.visitor_id.in_((newcomer, heir)), stays.c.pinned_for.is_distinct_from(newcomer)
    )
    found = connection.execute(query.limit(STAYS_AT_A_TIME)).all()
    for stay in found:
        other = heir if stay.visitor_id == newcomer else newcomer
        dailies = select(challenges.c.day).join(entries).where(entries.c.visitor_id == other)
        _pin(connection, stay.id, "points", _POINTS, dailies, stay.from_week)
        puzzles = select(answers.c.day).filter_by(visitor_id=other).distinct()
        _pin(connection, stay.id, "puzzles", _PUZZLES, puzzles, stay.from_week)
        connection.execute(stays.update().filter_by(id=stay.id).values(pinned_for=newcomer))
    return bool(found)


def count_puzzle_if_pinned(connection: Connection, visitor_id: str, day: str) -> None:
    """A day may be pinned while it is still open, and what is answered afterwards is their own."""
    one_more = pinned.update().values(amount=func.coalesce(pinned.c.amount, 0) + 1)
    connection.execute(one_more.where(*_pinned_day(visitor_id, "puzzles", day)))


def members_stayed_as(connection: Connection, visitor_id: str) -> list[str]:
    """The id of each name under which they have been in a club, whoever has it now."""
    query = select(stays.c.member_id).filter_by(visitor_id=visitor_id).distinct()
    return list(connection.scalars(query.order_by(stays.c.member_id)))


def stays_of(connection: Connection, member_id: str, visitor_id: str) -> list[dict[str, Any]]:
    query = select(stays.c.from_week, stays.c.until_week).order_by(stays.c.from_week)
    query = query.filter_by(member_id=member_id, visitor_id=visitor_id)
    return [dict(row) for row in connection.execute(query).mappings()]


def pinned_days(connection: Connection, member_id: str, visitor_id: str) -> list[dict[str, Any]]:
    query = select(pinned.c.day, pinned.c.kind, pinned.c.amount).join(stays)
    query = query.filter_by(member_id=member_id, visitor_id=visitor_id)
    query = query.order_by(pinned.c.day, pinned.c.kind)
    return [dict(row) for row in connection.execute(query).mappings()]


def hand_over(connection: Connection, newcomer: str, heir: str) -> None:
    connection.execute(stays.update().filter_by(visitor_id=newcomer).values(visitor_id=heir))


def hide_score(connection: Connection, visitor_id: str, day: str) -> None:
    connection.execute(pinned.delete().where(*_pinned_day(visitor_id, "points", day)))


def erase_some(connection: Connection, visitor_id: str) -> bool:
    """Says whether any stay was still theirs."""
    query = select(stays.c.id).filter_by(visitor_id=visitor_id).limit(STAYS_AT_A_TIME)
    if some := connection.scalars(query).all():
        connection.execute(pinned.delete().where(pinned.c.stay_id.in_(some)))
        cleared = stays.update().where(stays.c.id.in_(some))
        connection.execute(cleared.values(visitor_id=None, pinned_for=None))
    return bool(some)


def _in_week(club_id: str, monday: str) -> tuple[ColumnElement[bool], ...]:
    not_left = or_(stays.c.until_week.is_(None), stays.c.until_week > monday)
    return club_members.c.club_id == club_id, stays.c.from_week <= monday, not_left


def _pinned_day(visitor_id: str, kind: Kind, day: str) -> tuple[ColumnElement[bool], ...]:
    theirs = select(stays.c.id).filter_by(visitor_id=visitor_id)
    return pinned.c.stay_id.in_(theirs), pinned.c.kind == kind, pinned.c.day == day


def _pin(
    connection: Connection,
    stay_id: str,
    kind: Kind,
    by_day: Select[str, str, int],
    days: Select[str],
    since: str,
) -> None:
    """A day that is pinned already stays as it is."""
    own, theirs = by_day.where(stays.c.id == stay_id).subquery(), days.subquery()
    rows = select(literal(stay_id), literal(kind), theirs.c.day, own.c.amount)
    rows = rows.select_from(theirs.outerjoin(own, own.c.day == theirs.c.day))
    insert = upsert(connection, pinned).from_select(
        list(pinned.c), rows.where(theirs.c.day >= since)
    )
    connection.execute(insert.on_conflict_do_nothing())
