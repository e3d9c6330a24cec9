"""Queries on a game's log, which has a row for each accepted action, and only ever grows."""

import json
from collections.abc import Collection, Iterator
from typing import Any, TypedDict

from sqlalchemy import Connection, Text, bindparam, cast, func, select
from sqlalchemy.dialects import postgresql, sqlite

from shutbox.play import events
from shutbox.play.actions import Action
from shutbox.play.game import Game
from shutbox.store.schema import actions, games

# For use in a query on games: the seq that each has reached.
LATEST_SEQ = (
    select(func.max(actions.c.seq))
    .where(actions.c.game_id == games.c.id)
    .scalar_subquery()
    .label("seq")
)

# These run for most actions, so they are built once.
_EVENTS_BETWEEN = (
    select(cast(actions.c.events, Text))
    .where(
        actions.c.game_id == bindparam("game_id"),
        actions.c.seq > bindparam("after"),
        actions.c.seq <= bindparam("until"),
    )
    .order_by(actions.c.seq)
)
_APPEND = actions.insert()
_APPEND_IF_FREE = {
    name: insert(actions).on_conflict_do_nothing().returning(actions.c.game_id, actions.c.seq)
    for name, insert in (("sqlite", sqlite.insert), ("postgresql", postgresql.insert))
}


class LogRow(TypedDict):
    game_id: str
    seq: int
    chair: int | None
    action: dict[str, Any]
    events: list[dict[str, Any]]
    at: int


def row_for(
    game_id: str,
    game: Game,
    now: int,
    *,
    first_step: int = 0,
    chair: int | None = None,
    action: Action | None = None,
) -> LogRow:
    """It holds the steps from `first_step` on, which `action` caused. An opening has no action."""
    return {
        "game_id": game_id,
        "seq": game.seq,
        "chair": chair,
        "action": action.to_json() if action else {},
        "events": [events.to_json(step.event) for step in game.steps[first_step:]],
        "at": now,
    }


def append(connection: Connection, row: LogRow) -> None:
    """The row's key is the game and its seq, so of two writers that race, only one can succeed."""
    connection.execute(_APPEND, row)


def append_all(connection: Connection, rows: list[LogRow]) -> list[bool]:
    """In one statement. Says of each row whether it was the first to have its key."""
    firsts = {(row["game_id"], row["seq"]): row for row in reversed(rows)}
    # In the order of their keys, so that two servers can't each wait for the other.
    in_order = [firsts[key] for key in sorted(firsts)]
    added = connection.execute(_APPEND_IF_FREE[connection.dialect.name], in_order)
    winners = {id(firsts[game_id, seq]) for game_id, seq in added}
    return [id(row) in winners for row in rows]


def between(connection: Connection, game_id: str, after: int, until: int) -> list[str]:
    """The rows between two seqs, as text, for `events_in` to read once the transaction is over."""
    if after == until:
        return []
    span = {"game_id": game_id, "after": after, "until": until}
    return list(connection.scalars(_EVENTS_BETWEEN, span))


def events_in(rows: list[str]) -> Iterator[events.Event]:
    return (events.from_json(stored) for row in rows for stored in json.loads(row))


def action_at(connection: Connection, game_id: str, seq: int) -> tuple[int, dict[str, Any]]:
    """The chair and the action that brought a game to `seq`."""
    query = select(actions.c.chair, actions.c.action).filter_by(game_id=game_id, seq=seq)
    chair, action = connection.execute(query).one()
    return chair, action


def seqs(connection: Connection, game_ids: Collection[str]) -> dict[str, int]:
    query = select(games.c.id, LATEST_SEQ).where(games.c.id.in_(game_ids))
    return {row.id: row.seq for row in connection.execute(query)}
