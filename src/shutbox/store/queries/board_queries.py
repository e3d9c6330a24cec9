"""Queries on leaderboards.

There are only a few hundred possible scores, so a tally of each gives any rank, and the place where
any page begins, without counting entries.
"""

from dataclasses import dataclass

from sqlalchemy import Connection, select

from shutbox.store.queries.upsert import upsert
from shutbox.store.schema import challenges, entries, tallies, visitors

_ENTRIES = select(
    entries.c.visitor_id, visitors.c.name, entries.c.points, entries.c.penalties
).join(visitors)


@dataclass(frozen=True, slots=True)
class Entry:
    visitor_id: str
    name: str
    points: int
    penalties: list[int]


def enter(
    connection: Connection,
    challenge_id: str,
    visitor_id: str,
    points: int,
    penalties: tuple[int, ...],
    now: int,
) -> None:
    score = {"challenge_id": challenge_id, "points": points}
    entry = score | {"visitor_id": visitor_id, "penalties": penalties, "finished_at": now}
    connection.execute(entries.insert(), entry)
    one_more = upsert(connection, tallies).on_conflict_do_update(
        index_elements=tallies.primary_key, set_={"players": tallies.c.players + 1}
    )
    connection.execute(one_more, score | {"players": 1})


def withdraw(connection: Connection, visitor_id: str, challenge_id: str) -> None:
    # Two statements, since DELETE … RETURNING needs SQLite 3.35 and RHEL 9 has 3.34.
    own = {"visitor_id": visitor_id, "challenge_id": challenge_id}
    points = connection.scalar(select(entries.c.points).filter_by(**own))
    if connection.execute(entries.delete().filter_by(**own)).rowcount:
        tally = tallies.update().filter_by(challenge_id=challenge_id, points=points)
        connection.execute(tally.values(players=tallies.c.players - 1))


def tally(connection: Connection, challenge_id: str) -> dict[int, int]:
    """How many players have each score, highest first."""
    query = select(tallies.c.points, tallies.c.players).filter_by(challenge_id=challenge_id)
    rows = connection.execute(query.order_by(tallies.c.points.desc())).all()
    return {points: players for points, players in rows if players}


def from_score(
    connection: Connection, challenge_id: str, points: int, skip: int, limit: int
) -> list[Entry]:
    """Entries downwards from a score. Among equals, whoever finished first comes first."""
    query = (
        _ENTRIES.where(entries.c.challenge_id == challenge_id, entries.c.points <= points)
        .order_by(entries.c.points.desc(), entries.c.finished_at, entries.c.visitor_id)
        .offset(skip)
        .limit(limit)
    )
    return [Entry(*row) for row in connection.execute(query)]


def entry_of(connection: Connection, challenge_id: str, visitor_id: str) -> Entry | None:
    query = _ENTRIES.where(
        entries.c.challenge_id == challenge_id, entries.c.visitor_id == visitor_id
    )
    row = connection.execute(query).first()
    return Entry(*row) if row else None


def days_of(connection: Connection, visitor_id: str) -> dict[str, int]:
    """A visitor's points in each Daily that they finished in time."""
    query = (
        select(challenges.c.day, entries.c.points)
        .join(challenges)
        .where(entries.c.visitor_id == visitor_id, challenges.c.day.is_not(None))
    )
    return {row.day: row.points for row in connection.execute(query.order_by(challenges.c.day))}
