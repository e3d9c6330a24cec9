"""Queries on challenges. A Daily is a challenge whose id is its date."""

from dataclasses import asdict, dataclass
from typing import Any

from sqlalchemy import Connection, func, select, union

from shutbox.engine.levels import Level
from shutbox.engine.rules import Rules
from shutbox.play.setup import Setup
from shutbox.store.queries.upsert import upsert
from shutbox.store.rows import Time
from shutbox.store.schema import challenges, games


@dataclass(frozen=True, slots=True)
class Challenge:
    id: str
    day: str | None
    level: Level
    seed: bytes
    host_id: str | None
    opens_at: int
    ends_at: int  # the last moment to begin
    closes_at: int  # the last moment to finish, when the seed is revealed
    name: str | None = None
    variant: str | None = None
    rules: dict[str, Any] | None = None

    @property
    def setup(self) -> Setup:
        return Setup.challenge(self.level, self.day, Rules(**self.rules) if self.rules else None)


@dataclass(frozen=True, slots=True)
class OwnChallenge:
    id: str
    level: Level
    name: str | None
    variant: str | None
    opens_at: Time


def add(connection: Connection, challenge: Challenge) -> Challenge:
    """Of two that come with one id, the first stands, and both callers get it."""
    connection.execute(upsert(connection, challenges).on_conflict_do_nothing(), asdict(challenge))
    return Challenge(*connection.execute(select(challenges).filter_by(id=challenge.id)).one())


def by_id(connection: Connection, challenge_id: str) -> Challenge | None:
    row = connection.execute(select(challenges).filter_by(id=challenge_id)).first()
    return Challenge(*row) if row else None


def latest_day(connection: Connection, now: int) -> Challenge | None:
    query = select(challenges).where(challenges.c.day.is_not(None), challenges.c.opens_at <= now)
    row = connection.execute(query.order_by(challenges.c.day.desc()).limit(1)).first()
    return Challenge(*row) if row else None


def first_day(connection: Connection) -> str | None:
    return connection.execute(select(func.min(challenges.c.day))).scalar()


def of_visitor(connection: Connection, visitor_id: str, limit: int) -> list[OwnChallenge]:
    """Those that a visitor made or played, newest first, and without the Dailies."""
    own = union(
        select(challenges.c.id).filter_by(host_id=visitor_id),
        select(games.c.challenge_id).filter_by(host_id=visitor_id),
    )
    query = select(*(challenges.c[name] for name in OwnChallenge.__slots__))
    query = query.where(challenges.c.id.in_(own), challenges.c.day.is_(None))
    rows = connection.execute(query.order_by(challenges.c.opens_at.desc()).limit(limit))
    return [OwnChallenge(*row) for row in rows]
