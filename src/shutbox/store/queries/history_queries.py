"""Queries that go through all that a visitor has."""

import json
from dataclasses import dataclass
from typing import Any, Literal

from sqlalchemy import Connection, Select, Text, cast, func, select

from shutbox.engine.referee import RULES_VERSION
from shutbox.play.setup import Setup
from shutbox.store import schema
from shutbox.store.queries.log_queries import LATEST_SEQ
from shutbox.store.schema import actions, challenges, devices, games, seats, visitors

Kind = Literal["results", "leaderboards", "challenges", "puzzle_answers"]
# For each kind of row: the column that says whose it is, and one that is unique among theirs.
_OWNER_AND_KEY = {
    "results": (schema.results.c.visitor_id, schema.results.c.game_id),
    "leaderboards": (schema.entries.c.visitor_id, schema.entries.c.challenge_id),
    "challenges": (challenges.c.host_id, challenges.c.id),
    "puzzle_answers": (schema.puzzle_answers.c.visitor_id, schema.puzzle_answers.c.puzzle_id),
}
# A list shows the games that this release can open, other than lessons.
_LISTED = games.c.rules_version <= RULES_VERSION, games.c.setup["lesson"].as_string().is_(None)


@dataclass(frozen=True, slots=True)
class OwnGame:
    id: str
    stored_setup: str  # JSON, which is small, and is read outside the transaction
    rules_version: int
    created_at: int
    finished_at: int | None
    on_device: bool
    challenge_id: str | None
    name: str | None  # its challenge's
    variant: str | None  # its challenge's
    seq: int
    chair: int  # the visitor's first

    @property
    def setup(self) -> Setup | None:
        """None for a game from newer rules than this release knows."""
        known = self.rules_version <= RULES_VERSION
        return Setup.from_json(json.loads(self.stored_setup)) if known else None


def oldest_first(connection: Connection, visitor_id: str) -> list[OwnGame]:
    """Every game that they have a seat in."""
    query = _games_of(visitor_id).order_by(games.c.created_at, games.c.id)
    return [OwnGame(*row) for row in connection.execute(query)]


def newest_first(connection: Connection, visitor_id: str, skip: int, limit: int) -> list[OwnGame]:
    latest = func.coalesce(games.c.finished_at, games.c.created_at).desc()
    query = _games_of(visitor_id).where(*_LISTED).order_by(latest, games.c.id)
    return [OwnGame(*row) for row in connection.execute(query.offset(skip).limit(limit))]


def unfinished(connection: Connection, visitor_id: str, limit: int) -> list[OwnGame]:
    query = _games_of(visitor_id).where(*_LISTED, games.c.finished_at.is_(None))
    latest = query.order_by(games.c.created_at.desc()).limit(limit)
    return [OwnGame(*row) for row in connection.execute(latest)]


def finished_tables(connection: Connection, visitor_id: str, limit: int) -> list[OwnGame]:
    is_a_table = games.c.setup["level"].as_string().is_(None)
    query = _games_of(visitor_id).where(*_LISTED, is_a_table, games.c.finished_at.is_not(None))
    latest = query.order_by(games.c.finished_at.desc()).limit(limit)
    return [OwnGame(*row) for row in connection.execute(latest)]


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


def own_play(connection: Connection, game: OwnGame) -> list[tuple[int, int]]:
    """The seq and the time of each action that was sent from one of their seats."""
    taken = select(seats.c.chair, seats.c.visitor_id).filter_by(game_id=game.id)
    owners = dict(connection.execute(taken).all())
    chairs = [chair for chair, owner in owners.items() if owner == owners.get(game.chair)]
    query = select(actions.c.seq, actions.c.at).filter_by(game_id=game.id)
    found = connection.execute(query.where(actions.c.chair.in_(chairs)).order_by(actions.c.seq))
    return [(seq, at) for seq, at in found]


def _games_of(visitor_id: str) -> Select[*tuple[Any, ...]]:
    own = (
        select(seats.c.game_id, func.min(seats.c.chair).label("chair"))
        .filter_by(visitor_id=visitor_id)
        .group_by(seats.c.game_id)
        .subquery()
    )
    return (
        select(games.c.id, cast(games.c.setup, Text), games.c.rules_version)
        .add_columns(games.c.created_at, games.c.finished_at, games.c.on_device)
        .add_columns(games.c.challenge_id, challenges.c.name, challenges.c.variant)
        .add_columns(LATEST_SEQ, own.c.chair)
        .select_from(own.join(games, games.c.id == own.c.game_id).outerjoin(challenges))
    )
