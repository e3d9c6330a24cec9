"""Queries that go through all that a visitor has, a part at a time."""

from dataclasses import dataclass
from typing import Any, Literal

from sqlalchemy import Connection, Select, func, select, tuple_

from shutbox.engine.referee import RULES_VERSION
from shutbox.play.setup import Setup
from shutbox.store import schema
from shutbox.store.schema import actions, challenges, devices, games, seats, visitors

Kind = Literal["results", "leaderboards", "challenges", "puzzle_answers"]
# For each kind of row: the column that says whose it is, and one that is unique among theirs.
_OWNER_AND_KEY = {
    "results": (schema.results.c.visitor_id, schema.results.c.game_id),
    "leaderboards": (schema.entries.c.visitor_id, schema.entries.c.challenge_id),
    "challenges": (challenges.c.host_id, challenges.c.id),
    "puzzle_answers": (schema.puzzle_answers.c.visitor_id, schema.puzzle_answers.c.puzzle_id),
}
_LISTED = games.c.rules_version <= RULES_VERSION, games.c.setup["lesson"].as_string().is_(None)


@dataclass(frozen=True, slots=True)
class OwnGame:
    id: str
    setup: Setup | None  # none for a game from newer rules than this release knows
    created_at: int
    finished_at: int | None
    on_device: bool
    challenge_id: str | None
    name: str | None  # its challenge's
    variant: str | None  # its challenge's


def oldest_first(
    connection: Connection, visitor_id: str, after: OwnGame | None, limit: int
) -> list[OwnGame]:
    """Every game that they have a seat in."""
    query = _games_of(visitor_id).order_by(games.c.created_at, games.c.id)
    if after:
        query = query.where(tuple_(games.c.created_at, games.c.id) > (after.created_at, after.id))
    return _own_games(connection, query.limit(limit))


def newest_first(connection: Connection, visitor_id: str, skip: int, limit: int) -> list[OwnGame]:
    """Those that this release can open, other than lessons."""
    latest = func.coalesce(games.c.finished_at, games.c.created_at).desc()
    query = _games_of(visitor_id).where(*_LISTED).order_by(latest, games.c.id)
    return _own_games(connection, query.offset(skip).limit(limit))


def count_listed(connection: Connection, visitor_id: str) -> int:
    query = select(func.count()).select_from(_games_of(visitor_id).where(*_LISTED).subquery())
    return connection.execute(query).scalar_one()


def rows_after(
    connection: Connection, kind: Kind, visitor_id: str, after: str, limit: int
) -> dict[str, dict[str, Any]]:
    """By their keys, in order, and never with a seed."""
    owner, key = _OWNER_AND_KEY[kind]
    columns = (each for each in key.table.c if each.name not in (owner.name, "seed"))
    query = select(*columns).where(owner == visitor_id, key > after).order_by(key).limit(limit)
    return {row[key.name]: dict(row) for row in connection.execute(query).mappings()}


def identity(connection: Connection, visitor_id: str) -> dict[str, Any]:
    """Without the hashes of their secrets."""
    has_link = visitors.c.recovery_hash.is_not(None).label("has_recovery_link")
    query = select(visitors.c.name, visitors.c.name_locked, has_link, visitors.c.created_at)
    return dict(connection.execute(query.where(visitors.c.id == visitor_id)).mappings().one())


def device_times(connection: Connection, visitor_id: str) -> list[int]:
    return sorted(connection.scalars(select(devices.c.created_at).filter_by(visitor_id=visitor_id)))


def own_play(connection: Connection, visitor_id: str, game_id: str) -> list[tuple[int, int]]:
    """The seq and the time of each action that was sent from one of their seats."""
    chairs = select(seats.c.chair).filter_by(game_id=game_id, visitor_id=visitor_id)
    query = select(actions.c.seq, actions.c.at).filter_by(game_id=game_id)
    rows = connection.execute(query.where(actions.c.chair.in_(chairs)).order_by(actions.c.seq))
    return [(seq, at) for seq, at in rows]


def _games_of(visitor_id: str) -> Select[*tuple[Any, ...]]:
    return (
        select(games.c.id, games.c.setup, games.c.rules_version)
        .add_columns(games.c.created_at, games.c.finished_at, games.c.on_device)
        .add_columns(games.c.challenge_id, challenges.c.name, challenges.c.variant)
        .outerjoin(challenges)
        .where(games.c.id.in_(select(seats.c.game_id).filter_by(visitor_id=visitor_id)))
    )


def _own_games(connection: Connection, query: Select[*tuple[Any, ...]]) -> list[OwnGame]:
    return [
        OwnGame(game_id, Setup.from_json(setup) if version <= RULES_VERSION else None, *rest)
        for game_id, setup, version, *rest in connection.execute(query)
    ]
