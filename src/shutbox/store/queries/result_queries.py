"""Queries on how a visitor's matches ended."""

from dataclasses import dataclass

from sqlalchemy import Connection, func, select

from shutbox.engine.levels import Level
from shutbox.store.rows import MatchResult
from shutbox.store.schema import challenges, games, results


@dataclass(frozen=True, slots=True)
class LevelRecord:
    level: Level
    played: int
    won: int
    drawn: int
    best: int  # 0 until a match counts
    boxes_shut: int


_OWN_COLUMNS = MatchResult.__slots__[1:-1]
_COLUMNS = [results.c.game_id, *(results.c[name] for name in _OWN_COLUMNS), challenges.c.name]
_RESULTS = select(*_COLUMNS).select_from(results.join(games).outerjoin(challenges))


def add(connection: Connection, visitor_id: str, result: MatchResult) -> None:
    row = {name: getattr(result, name) for name in _OWN_COLUMNS}
    connection.execute(results.insert(), row | {"visitor_id": visitor_id, "game_id": result.id})


def of_games(connection: Connection, game_ids: list[str]) -> dict[str, MatchResult]:
    rows = connection.execute(_RESULTS.where(results.c.game_id.in_(game_ids)))
    return {row.game_id: MatchResult(*row) for row in rows}


def latest(connection: Connection, visitor_id: str, limit: int) -> list[MatchResult]:
    query = _RESULTS.where(results.c.visitor_id == visitor_id)
    query = query.order_by(results.c.finished_at.desc())
    return [MatchResult(*row) for row in connection.execute(query.limit(limit))]


def boxes_shut(connection: Connection, visitor_id: str) -> int:
    """In all their matches, on any box."""
    query = select(func.sum(results.c.boxes_shut)).filter_by(visitor_id=visitor_id)
    return connection.scalar(query) or 0


def by_level(connection: Connection, visitor_id: str) -> list[LevelRecord]:
    """Of matches on the level's own box, since points on another are not comparable."""
    # A closed Daily or challenge has shown its seed, and a device held its own, so a score there
    # is no record.
    dice_unknown = (results.c.ranked | ~results.c.challenge) & ~results.c.on_device
    query = select(
        results.c.level,
        func.count(),
        func.count().filter(results.c.outcome == "win"),
        func.count().filter(results.c.outcome == "draw"),
        func.coalesce(func.max(results.c.points).filter(dice_unknown), 0),
        func.sum(results.c.boxes_shut),
    ).filter_by(visitor_id=visitor_id, variant=None)
    return [LevelRecord(*row) for row in connection.execute(query.group_by(results.c.level))]
