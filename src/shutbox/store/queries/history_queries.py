"""Queries that go through all that a visitor has."""

from typing import Any, Literal

from sqlalchemy import Connection, Select, func, select

from shutbox.engine.referee import RULES_VERSION
from shutbox.store import schema
from shutbox.store.schema import actions, challenges, devices, games, seats, visitors

Kind = Literal["results", "leaderboards", "challenges", "puzzle_answers", "classes"]
# For each kind of row: the column that says whose it is, and one that is unique among theirs.
_OWNER_AND_KEY = {
    "results": (schema.results.c.visitor_id, schema.results.c.game_id),
    "leaderboards": (schema.entries.c.visitor_id, schema.entries.c.challenge_id),
    "challenges": (challenges.c.host_id, challenges.c.id),
    "puzzle_answers": (schema.puzzle_answers.c.visitor_id, schema.puzzle_answers.c.puzzle_id),
    "classes": (schema.classes.c.teacher_id, schema.classes.c.code),
}
# A list shows the games that this release can open, other than lessons.
_LISTED = games.c.rules_version <= RULES_VERSION, games.c.setup["lesson"].as_string().is_(None)

# By each game's id, the visitor's first chair in it.
OwnGames = dict[str, int]


def oldest_first(connection: Connection, visitor_id: str) -> OwnGames:
    """Every game that they have a seat in."""
    query = _games_of(visitor_id).order_by(games.c.created_at, games.c.id)
    return dict(connection.execute(query).all())


def newest_first(connection: Connection, visitor_id: str, skip: int, limit: int) -> OwnGames:
    latest = func.coalesce(games.c.finished_at, games.c.created_at).desc()
    query = _games_of(visitor_id).where(*_LISTED).order_by(latest, games.c.id)
    return dict(connection.execute(query.offset(skip).limit(limit)).all())


def unfinished(connection: Connection, visitor_id: str, limit: int) -> OwnGames:
    query = _games_of(visitor_id).where(*_LISTED, games.c.finished_at.is_(None))
    query = query.order_by(games.c.created_at.desc(), games.c.id)
    return dict(connection.execute(query.limit(limit)).all())


def unfinished_online(connection: Connection, visitor_id: str, limit: int) -> OwnGames:
    """Those that last got anywhere come first."""
    query = _games_of(visitor_id).where(*_LISTED, games.c.finished_at.is_(None))
    query = query.where(games.c.moved_at.is_not(None)).order_by(games.c.moved_at.desc(), games.c.id)
    return dict(connection.execute(query.limit(limit)).all())


def finished_tables(connection: Connection, visitor_id: str, limit: int) -> OwnGames:
    is_a_table = games.c.setup["level"].as_string().is_(None)
    query = _games_of(visitor_id).where(*_LISTED, is_a_table, games.c.finished_at.is_not(None))
    query = query.order_by(games.c.finished_at.desc(), games.c.id)
    return dict(connection.execute(query.limit(limit)).all())


def count_listed(connection: Connection, visitor_id: str) -> int:
    query = select(func.count()).select_from(_games_of(visitor_id).where(*_LISTED).subquery())
    return connection.execute(query).scalar_one()


def rows(connection: Connection, kind: Kind, visitor_id: str) -> list[dict[str, Any]]:
    """In the order of their keys, and never with a seed."""
    owner, key = _OWNER_AND_KEY[kind]
    columns = (each for each in key.table.c if each.name not in (owner.name, "seed"))
    query = select(*columns).where(owner == visitor_id).order_by(key)
    return [dict(row) for row in connection.execute(query).mappings()]


def identity(connection: Connection, visitor_id: str) -> dict[str, Any]:
    """Without the hashes of their secrets."""
    has_link = visitors.c.recovery_hash.is_not(None).label("has_recovery_link")
    query = select(visitors.c.name, visitors.c.name_locked, has_link, visitors.c.created_at)
    return dict(connection.execute(query.where(visitors.c.id == visitor_id)).mappings().one())


def device_times(connection: Connection, visitor_id: str) -> list[int]:
    return sorted(connection.scalars(select(devices.c.created_at).filter_by(visitor_id=visitor_id)))


def action_times(connection: Connection, game_id: str, chairs: list[int]) -> dict[int, int]:
    """By seq, for each action that was sent from one of these chairs."""
    query = select(actions.c.seq, actions.c.at).filter_by(game_id=game_id).order_by(actions.c.seq)
    return dict(connection.execute(query.where(actions.c.chair.in_(chairs))).all())


def _games_of(visitor_id: str) -> Select[str, int]:
    query = select(games.c.id, func.min(seats.c.chair)).join(seats)
    return query.where(seats.c.visitor_id == visitor_id).group_by(games.c.id)
