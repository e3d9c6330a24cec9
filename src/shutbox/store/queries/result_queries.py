"""Queries on how a visitor's matches ended."""

from dataclasses import asdict, dataclass

from sqlalchemy import Connection, func, select

from shutbox.engine.format import Outcome
from shutbox.engine.levels import Level
from shutbox.store.schema import results


@dataclass(frozen=True, slots=True)
class MatchResult:
    game_id: str
    level: Level
    day: str | None
    challenge: bool
    ranked: bool
    outcome: Outcome
    points: int
    boxes_shut: int
    cost_per_box: float
    finished_at: int
    variant: str | None = None
    decisions: int | None = None  # none until they have been counted
    cost_per_decision: float | None = None
    on_device: bool = False


@dataclass(frozen=True, slots=True)
class LevelRecord:
    level: Level
    played: int
    won: int
    drawn: int
    best: int  # 0 until a match counts
    boxes_shut: int


_RESULTS = select(*(results.c[name] for name in MatchResult.__slots__))


def add(connection: Connection, visitor_id: str, result: MatchResult) -> None:
    connection.execute(results.insert(), asdict(result) | {"visitor_id": visitor_id})


def note_decisions(connection: Connection, counted: list[MatchResult]) -> None:
    for result in counted:
        counts = {"decisions": result.decisions, "cost_per_decision": result.cost_per_decision}
        connection.execute(results.update().filter_by(game_id=result.game_id).values(counts))


def of_games(connection: Connection, game_ids: list[str]) -> dict[str, MatchResult]:
    rows = connection.execute(_RESULTS.where(results.c.game_id.in_(game_ids)))
    return {row.game_id: MatchResult(*row) for row in rows}


def latest(connection: Connection, visitor_id: str, limit: int) -> list[MatchResult]:
    query = _RESULTS.filter_by(visitor_id=visitor_id).order_by(results.c.finished_at.desc())
    return [MatchResult(*row) for row in connection.execute(query.limit(limit))]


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
