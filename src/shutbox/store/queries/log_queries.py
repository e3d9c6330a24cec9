"""Queries on a game's log, which has a row for each accepted action, and only ever grows."""

from collections.abc import Collection, Sequence
from itertools import chain
from typing import Any, NamedTuple

from sqlalchemy import Connection, Text, bindparam, cast, func, select

from shutbox.store.schema import actions, games

# For use in a query on games: the seq that each has reached.
LATEST_SEQ = (
    select(func.max(actions.c.seq))
    .where(actions.c.game_id == games.c.id)
    .scalar_subquery()
    .label("seq")
)

_EVENTS_BETWEEN = (
    select(cast(actions.c.events, Text))
    .where(
        actions.c.game_id == bindparam("game_id"),
        actions.c.seq > bindparam("after"),
        actions.c.seq <= bindparam("until"),
    )
    .order_by(actions.c.seq)
)


class LogRow(NamedTuple):
    game_id: str
    seq: int
    chair: int | None
    action: str  # JSON, as are the events
    events: str
    at: int


def append(connection: Connection, rows: Sequence[LogRow]) -> None:
    """A row's key is its game and its seq, so of two writers that race, only one can succeed.

    This is the busiest write, so it is one statement for all the rows, and is spelt out.
    """
    mark = "?" if connection.dialect.paramstyle == "qmark" else "%s"
    values = ", ".join([f"({', '.join([mark] * len(LogRow._fields))})"] * len(rows))
    # In the order of their keys, so that two servers can't each wait for the other.
    in_order = sorted(rows, key=lambda row: (row.game_id, row.seq))
    connection.exec_driver_sql(
        f"INSERT INTO actions ({', '.join(LogRow._fields)}) VALUES {values}",
        tuple(chain.from_iterable(in_order)),
    )


def between(connection: Connection, game_id: str, after: int, until: int) -> list[str]:
    """The events of each row between two seqs, as JSON."""
    span = {"game_id": game_id, "after": after, "until": until}
    return list(connection.scalars(_EVENTS_BETWEEN, span))


def action_at(connection: Connection, game_id: str, seq: int) -> tuple[int, dict[str, Any]]:
    """The chair and the action that brought a game to `seq`."""
    query = select(actions.c.chair, actions.c.action).filter_by(game_id=game_id, seq=seq)
    chair, action = connection.execute(query).one()
    return chair, action


def seqs(connection: Connection, game_ids: Collection[str]) -> dict[str, int]:
    query = select(games.c.id, LATEST_SEQ).where(games.c.id.in_(game_ids))
    return {row.id: row.seq for row in connection.execute(query)}
