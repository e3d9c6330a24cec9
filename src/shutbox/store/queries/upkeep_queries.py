"""Queries for whoever runs the server."""

import sqlite3
from contextlib import closing
from pathlib import Path
from typing import cast

from sqlalchemy import ColumnElement, Connection, func, select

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


def named(connection: Connection, name: str) -> list[str]:
    return list(connection.scalars(select(visitors.c.id).filter_by(name=name)))


def rename_seats(connection: Connection, name: str, to: str) -> int:
    return connection.execute(seats.update().filter_by(name=name).values(name=to)).rowcount


def rename_in_clubs(connection: Connection, name: str, to: str) -> int:
    """Clubs and members. A visitor who was such a member can't choose a name again."""
    bearers = visitors.c.id.in_(select(club_members.c.visitor_id).filter_by(name=name))
    connection.execute(visitors.update().where(bearers).values(name_locked=True))
    renamed = (
        table.update().filter_by(name=name).values(name=to) for table in (clubs, club_members)
    )
    return sum(connection.execute(each).rowcount for each in renamed)


def unname_challenges(connection: Connection, name: str) -> int:
    return connection.execute(challenges.update().filter_by(name=name).values(name=None)).rowcount


def scores_of(connection: Connection, challenge_id: str, name: str) -> dict[str, int]:
    query = select(entries.c.visitor_id, entries.c.points).join(visitors)
    rows = connection.execute(
        query.where(entries.c.challenge_id == challenge_id, visitors.c.name == name)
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
