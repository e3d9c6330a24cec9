"""Queries on a game's log, which has a row for each accepted action, and only ever grows."""

from collections.abc import Collection
from typing import Any

from sqlalchemy import Connection, bindparam, func, select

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

# These run for every action, so they are built once.
_EVENTS_BETWEEN = (
    select(actions.c.events)
    .where(
        actions.c.game_id == bindparam("game_id"),
        actions.c.seq > bindparam("after"),
        actions.c.seq <= bindparam("until"),
    )
    .order_by(actions.c.seq)
)
_APPEND = actions.insert()


def append(
    connection: Connection,
    game_id: str,
    game: Game,
    now: int,
    *,
    first_step: int = 0,
    chair: int | None = None,
    action: Action | None = None,
) -> None:
    """Stores the steps from `first_step` on, which `action` caused. An opening has no action.

    The row's key is the game and its seq, so of two writers that race, only one can succeed.
    """
    row = {
        "game_id": game_id,
        "seq": game.seq,
        "chair": chair,
        "action": action.to_json() if action else {},
        "events": [events.to_json(step.event) for step in game.steps[first_step:]],
        "at": now,
    }
    connection.execute(_APPEND, row)


def caught_up(connection: Connection, game_id: str, game: Game, seq: int) -> Game:
    """`game`, with what its log has gained up to `seq`."""
    if game.seq == seq:
        return game
    span = {"game_id": game_id, "after": game.seq, "until": seq}
    rows = connection.execute(_EVENTS_BETWEEN, span).all()
    missed = [events.from_json(stored) for row in rows for stored in row.events]
    return game.after(missed, seq)


def action_at(connection: Connection, game_id: str, seq: int) -> tuple[int, dict[str, Any]]:
    """The chair and the action that brought a game to `seq`."""
    query = select(actions.c.chair, actions.c.action).filter_by(game_id=game_id, seq=seq)
    chair, action = connection.execute(query).one()
    return chair, action


def seqs(connection: Connection, game_ids: Collection[str]) -> dict[str, int]:
    query = select(games.c.id, LATEST_SEQ).where(games.c.id.in_(game_ids))
    return {row.id: row.seq for row in connection.execute(query)}
