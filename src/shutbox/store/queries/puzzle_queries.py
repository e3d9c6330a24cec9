"""Queries on each day's puzzles."""

from typing import Any

from sqlalchemy import Connection, select

from shutbox.store.queries.upsert import upsert
from shutbox.store.schema import puzzle_days

Kept = list[dict[str, Any]]


def add(connection: Connection, day: str, puzzles: Kept) -> Kept:
    """Of two sets for one day, the first stands, and both callers get it."""
    row = {"day": day, "puzzles": puzzles}
    connection.execute(upsert(connection, puzzle_days).on_conflict_do_nothing(), row)
    return between(connection, day, day)


def between(connection: Connection, first: str, last: str) -> Kept:
    query = select(puzzle_days.c.puzzles).where(puzzle_days.c.day.between(first, last))
    return [puzzle for day in connection.scalars(query) for puzzle in day]
