"""Queries on the televisions that wait for a table. One that has expired is never found."""

from dataclasses import dataclass

from sqlalchemy import Connection, select

from shutbox.store.schema import televisions

SWEPT_AT_A_TIME = 100


@dataclass(frozen=True, slots=True)
class Television:
    id: str
    code: str
    game: str | None = None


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
    return Television(row.id, row.code, row.game_id) if row else None


def give_game(connection: Connection, code: str, game_id: str, now: int, expires_at: int) -> bool:
    """Whether a television with that code now has the game. It keeps the first that it is given."""
    free = televisions.c.game_id.is_(None) | (televisions.c.game_id == game_id)
    waiting = televisions.update().filter_by(code=code).where(free, televisions.c.expires_at > now)
    return connection.execute(waiting.values(game_id=game_id, expires_at=expires_at)).rowcount > 0
