"""Queries on televisions that wait for something to show. One that has expired is never found."""

from dataclasses import dataclass

from sqlalchemy import Connection, and_, select

from shutbox.store.schema import televisions

SWEPT_AT_A_TIME = 100


@dataclass(frozen=True, slots=True)
class Television:
    id: str
    code: str
    game: str | None = None
    club: str | None = None
    projector: str | None = None


def add(connection: Connection, new: Television, expires_at: int) -> None:
    """If its code is in use, the race is lost."""
    connection.execute(
        televisions.insert(), {"id": new.id, "code": new.code, "expires_at": expires_at}
    )


def sweep(connection: Connection, now: int) -> None:
    expired = select(televisions.c.id).where(televisions.c.expires_at <= now).limit(SWEPT_AT_A_TIME)
    connection.execute(televisions.delete().where(televisions.c.id.in_(expired)))


def find(connection: Connection, television_id: str, now: int) -> Television | None:
    query = select(televisions).filter_by(id=television_id).where(televisions.c.expires_at > now)
    row = connection.execute(query).first()
    return Television(row.id, row.code, row.game_id, row.club_link, row.projector) if row else None


def give(connection: Connection, code: str, now: int, until: int, **thing: str) -> bool:
    """Whether a television with that code now has it. It keeps the first thing that it is given."""
    free = and_(*(televisions.c[name].is_(None) for name in ("game_id", "club_link", "projector")))
    same = and_(*(televisions.c[name] == value for name, value in thing.items()))
    waiting = televisions.update().filter_by(code=code).where(televisions.c.expires_at > now)
    return (
        connection.execute(waiting.where(free | same).values(**thing, expires_at=until)).rowcount
        > 0
    )
