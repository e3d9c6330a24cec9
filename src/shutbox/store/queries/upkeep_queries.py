"""Queries for whoever runs the server."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import cast

from sqlalchemy import ColumnElement, Connection, Table, func, select, union

from shutbox.store.errors import UnusableDatabaseError
from shutbox.store.queries.game_queries import NOBODY_SEATED
from shutbox.store.schema import (
    actions,
    challenges,
    club_members,
    clubs,
    entries,
    games,
    metadata,
    seats,
    visitors,
)

ROWS_AT_A_TIME = 1000


def back_up(connection: Connection, to: Path) -> None:
    """A whole and consistent copy of a SQLite database, while others go on writing to it."""
    live = cast(sqlite3.Connection, connection.connection.driver_connection)
    try:
        to.touch(mode=0o600, exist_ok=False)
    except OSError as error:
        raise UnusableDatabaseError(f"Can't write {to}: {error.strerror}.") from error
    try:
        with closing(sqlite3.connect(to)) as copy:
            live.backup(copy)
    except sqlite3.Error as error:
        to.unlink()
        raise UnusableDatabaseError(f"Can't write {to}: {error}.") from error


def copy(source: Connection, target: Connection) -> int:
    """Gives the number of rows. A target in which nobody has played may hold unplayed Dailies."""
    if any(target.execute(select(table).limit(1)).first() for table in (visitors, games)):
        raise UnusableDatabaseError("The target database already has players. Give an empty one.")
    for table in reversed(metadata.sorted_tables):
        target.execute(table.delete())
    copied = 0
    for table in metadata.sorted_tables:
        for rows in source.execute(select(table)).mappings().partitions(ROWS_AT_A_TIME):
            target.execute(table.insert(), [dict(row) for row in rows])
            copied += len(rows)
    return copied


def all_names(connection: Connection) -> Iterator[str]:
    tables = (table for table in metadata.sorted_tables if "name" in table.c)
    query = union(*(select(table.c.name).where(table.c.name.is_not(None)) for table in tables))
    return iter(connection.scalars(query))


def named(connection: Connection, names: list[str]) -> list[str]:
    return list(connection.scalars(select(visitors.c.id).where(visitors.c.name.in_(names))))


def rename_seats(connection: Connection, names: list[str], to: str) -> int:
    return _rename(connection, seats, names, to)


def rename_in_clubs(connection: Connection, names: list[str], to: str) -> int:
    """Clubs and members. A visitor who was such a member can't choose a name again."""
    bearers = select(club_members.c.visitor_id).where(club_members.c.name.in_(names))
    connection.execute(visitors.update().where(visitors.c.id.in_(bearers)).values(name_locked=True))
    return sum(_rename(connection, table, names, to) for table in (clubs, club_members))


def unname_challenges(connection: Connection, names: list[str]) -> int:
    return _rename(connection, challenges, names, None)


def _rename(connection: Connection, table: Table, names: list[str], to: str | None) -> int:
    renaming = table.update().where(table.c.name.in_(names)).values(name=to)
    return connection.execute(renaming).rowcount


def scores_of(connection: Connection, challenge_id: str, names: list[str]) -> dict[str, int]:
    query = select(entries.c.visitor_id, entries.c.points).join(visitors)
    rows = connection.execute(
        query.where(entries.c.challenge_id == challenge_id, visitors.c.name.in_(names))
    )
    return {row.visitor_id: row.points for row in rows}


def abandoned(connection: Connection, since: int) -> list[str]:
    return list(connection.scalars(select(games.c.id).where(*_untouched(since))))


def prune(connection: Connection, game_ids: list[str], since: int) -> int:
    """Asks again, in case someone has just come back."""
    return connection.execute(
        games.delete().where(games.c.id.in_(game_ids), *_untouched(since))
    ).rowcount


def _untouched(since: int) -> tuple[ColumnElement[bool], ...]:
    last = select(func.max(actions.c.at)).where(actions.c.game_id == games.c.id).scalar_subquery()
    return games.c.finished_at.is_(None) | NOBODY_SEATED, last < since
