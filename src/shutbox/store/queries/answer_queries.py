"""Queries on visitors' answers to puzzles."""

from dataclasses import asdict
from typing import Any

from sqlalchemy import Connection, Select, func, select

from shutbox.store.queries.upsert import upsert
from shutbox.store.rows import PuzzleAnswer
from shutbox.store.schema import challenges
from shutbox.store.schema import puzzle_answers as answers

AT_A_TIME = 500


def add(connection: Connection, visitor_id: str, answer: PuzzleAnswer) -> PuzzleAnswer:
    """Of two answers to one puzzle, the first stands, and both callers get it."""
    row = asdict(answer) | {"visitor_id": visitor_id}
    connection.execute(upsert(connection, answers).on_conflict_do_nothing(), row)
    query = _of(visitor_id).filter_by(puzzle_id=answer.puzzle_id)
    return PuzzleAnswer(*connection.execute(query).one())


def on_day(connection: Connection, visitor_id: str, day: str) -> list[PuzzleAnswer]:
    query = _of(visitor_id).filter_by(day=day).order_by(answers.c.number)
    return [PuzzleAnswer(*row) for row in connection.execute(query)]


def in_practice(connection: Connection, visitor_id: str) -> list[PuzzleAnswer]:
    """Oldest first."""
    query = _of(visitor_id).filter_by(day=None).order_by(answers.c.answered_at, answers.c.number)
    return [PuzzleAnswer(*row) for row in connection.execute(query)]


def forget(connection: Connection, visitor_id: str, puzzle_ids: list[str]) -> None:
    own = answers.delete().filter_by(visitor_id=visitor_id)
    connection.execute(own.where(answers.c.puzzle_id.in_(puzzle_ids)))


def days_finished(connection: Connection, visitor_id: str, puzzles: int) -> list[str]:
    """In order, the days on which so many were answered before the day closed."""
    query = (
        select(answers.c.day)
        .join(challenges, challenges.c.id == answers.c.day)
        .where(answers.c.visitor_id == visitor_id, answers.c.answered_at < challenges.c.closes_at)
        .group_by(answers.c.day)
        .having(func.count() == puzzles)
    )
    return list(connection.scalars(query.order_by(answers.c.day)))


def move_some(connection: Connection, from_id: str, to_id: str) -> bool:
    """Says whether there were any. Where both have answered, the earlier answer stands."""
    query = select(answers.c.puzzle_id).filter_by(visitor_id=from_id).limit(AT_A_TIME)
    puzzle_ids = connection.scalars(query).all()
    some, rival = answers.c.puzzle_id.in_(puzzle_ids), answers.alias()
    same_puzzle = select(rival).where(rival.c.puzzle_id == answers.c.puzzle_id)
    earlier = same_puzzle.where(
        rival.c.visitor_id == from_id, rival.c.answered_at < answers.c.answered_at
    )
    connection.execute(answers.delete().filter_by(visitor_id=to_id).where(some, earlier.exists()))
    standing = same_puzzle.where(rival.c.visitor_id == to_id).exists()
    connection.execute(answers.delete().filter_by(visitor_id=from_id).where(some, standing))
    moved = answers.update().filter_by(visitor_id=from_id).where(some)
    connection.execute(moved.values(visitor_id=to_id))
    return bool(puzzle_ids)


def erase_some(connection: Connection, visitor_id: str) -> bool:
    """Says whether there were any."""
    some = select(answers.c.puzzle_id).filter_by(visitor_id=visitor_id).limit(AT_A_TIME)
    erased = answers.delete().filter_by(visitor_id=visitor_id).where(answers.c.puzzle_id.in_(some))
    return connection.execute(erased).rowcount > 0


def _of(visitor_id: str) -> Select[*tuple[Any, ...]]:
    columns = (answers.c[name] for name in PuzzleAnswer.__slots__)
    return select(*columns).filter_by(visitor_id=visitor_id)
