"""Queries on a club's nights and seasons."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, func, select

from shutbox.store.queries.upsert import upsert
from shutbox.store.schema import club_scores as scores
from shutbox.store.schema import club_seasons as seasons


@dataclass(frozen=True, slots=True)
class Score:
    """One member's row of a night."""

    member_id: str
    arrived: int
    penalties: list[int | None] = field(default_factory=list)
    request_keys: list[str] = field(default_factory=list)
    boxes: int = 0
    total: int = 0
    shut: int = 0
    rank: int | None = None
    points: int = 0


class SeasonTotals(NamedTuple):
    member_id: str
    points: int
    wins: int
    nights: int
    boxes: int
    total: int
    shut: int


_COLUMNS = [scores.c[name] for name in Score.__slots__]


def of_night(connection: Connection, club_id: str, night: str) -> list[Score]:
    """In the order that they came."""
    query = select(*_COLUMNS).filter_by(club_id=club_id, night=night).order_by(scores.c.arrived)
    return [Score(*row) for row in connection.execute(query)]


def of_member(connection: Connection, member_id: str) -> dict[str, list[int | None]]:
    """Their penalties on each night that they came to."""
    query = select(scores.c.night, scores.c.penalties).filter_by(member_id=member_id)
    return dict(connection.execute(query.order_by(scores.c.night)).all())


def save(connection: Connection, club_id: str, night: str, changed: Sequence[Score]) -> None:
    insert = upsert(connection, scores)
    replaced = {column.name: insert.excluded[column.name] for column in _COLUMNS[1:]}
    rows = [asdict(score) | {"club_id": club_id, "night": night} for score in changed]
    connection.execute(
        insert.on_conflict_do_update(index_elements=scores.primary_key, set_=replaced), rows
    )


def remove(connection: Connection, club_id: str, night: str, member_id: str) -> None:
    connection.execute(scores.delete().filter_by(club_id=club_id, night=night, member_id=member_id))


def dates(connection: Connection, club_id: str) -> list[str]:
    query = select(scores.c.night).filter_by(club_id=club_id).distinct()
    return list(connection.scalars(query.order_by(scores.c.night)))


def neighbours(connection: Connection, club_id: str, night: str) -> tuple[str | None, str | None]:
    """The nights before and after a date."""
    own = select(scores.c.night).filter_by(club_id=club_id).limit(1)
    return (
        connection.scalar(own.where(scores.c.night < night).order_by(scores.c.night.desc())),
        connection.scalar(own.where(scores.c.night > night).order_by(scores.c.night)),
    )


def totals(
    connection: Connection, club_id: str, starts: str | None, next_starts: str | None
) -> list[SeasonTotals]:
    sums = (func.sum(scores.c[name]) for name in ("boxes", "total", "shut"))
    wins = func.count().filter(scores.c.rank == 1)
    query = select(scores.c.member_id, func.sum(scores.c.points), wins, func.count(), *sums)
    query = query.where(*_in_season(club_id, starts, next_starts)).group_by(scores.c.member_id)
    return [SeasonTotals(member, *map(int, rest)) for member, *rest in connection.execute(query)]


def winners(
    connection: Connection, club_id: str, starts: str | None, next_starts: str | None, most: int
) -> list[tuple[str, str]]:
    """Each night and each member who won it: latest first, and then in the order they came."""
    query = select(scores.c.night, scores.c.member_id).filter_by(rank=1)
    query = query.where(*_in_season(club_id, starts, next_starts))
    query = query.order_by(scores.c.night.desc(), scores.c.arrived).limit(most)
    return [(night, member_id) for night, member_id in connection.execute(query)]


def season_starts(connection: Connection, club_id: str) -> list[str]:
    query = select(seasons.c.starts).filter_by(club_id=club_id)
    return list(connection.scalars(query.order_by(seasons.c.starts)))


def add_season(connection: Connection, club_id: str, starts: str) -> None:
    connection.execute(seasons.insert(), {"club_id": club_id, "starts": starts})


def remove_season(connection: Connection, club_id: str, starts: str) -> None:
    connection.execute(seasons.delete().filter_by(club_id=club_id, starts=starts))


def _in_season(
    club_id: str, starts: str | None, next_starts: str | None
) -> list[ColumnElement[bool]]:
    before = [scores.c.night < next_starts] if next_starts else []
    return [
        scores.c.club_id == club_id,
        scores.c.night >= (starts or ""),
        scores.c.boxes > 0,
        *before,
    ]
