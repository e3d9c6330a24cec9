"""Queries on games, their seats and their logs."""

from collections.abc import Iterable
from typing import Any

from sqlalchemy import Connection, bindparam, select

from shutbox.engine.game import RULES_VERSION
from shutbox.play import event_json
from shutbox.play.actions import Action
from shutbox.play.game import Game
from shutbox.play.setup import Setup
from shutbox.store.schema import actions, games, seats

# These run for every action, so they are built once.
_OWNERS = (
    select(seats.c.seat, seats.c.visitor_id)
    .select_from(games.outerjoin(seats))
    .where(games.c.id == bindparam("game_id"))
)
_LOG = (
    select(actions.c.seq, actions.c.events)
    .where(actions.c.game_id == bindparam("game_id"), actions.c.seq > bindparam("seq"))
    .order_by(actions.c.seq)
)
_APPEND = actions.insert()


def add(
    connection: Connection, game_id: str, game: Game, host_id: str, key: str | None, now: int
) -> None:
    row = {
        "id": game_id,
        "host_id": host_id,
        "request_key": key,
        "setup": game.setup.to_json(),
        "rules_version": RULES_VERSION,
        "seed": game.seed,
        "created_at": now,
    }
    connection.execute(games.insert(), row)


def give_seats(connection: Connection, game_id: str, taken: Iterable[int], visitor_id: str) -> None:
    rows = [{"game_id": game_id, "seat": seat, "visitor_id": visitor_id} for seat in taken]
    connection.execute(seats.insert(), rows)


def by_request_key(connection: Connection, host_id: str, key: str) -> str | None:
    query = select(games.c.id).where(games.c.host_id == host_id, games.c.request_key == key)
    return connection.execute(query).scalar()


def owners(connection: Connection, game_id: str) -> dict[int, str] | None:
    """The visitor in each seat that has one, or None if there is no such game."""
    rows = connection.execute(_OWNERS, {"game_id": game_id}).all()
    return {seat: visitor for seat, visitor in rows if visitor} if rows else None


def unplayed(connection: Connection, game_id: str) -> Game:
    query = select(games.c.setup, games.c.seed).where(games.c.id == game_id)
    setup, seed = connection.execute(query).one()
    return Game.new(Setup.from_json(setup), seed)


def caught_up(connection: Connection, game_id: str, game: Game) -> Game:
    """`game`, with whatever its log has gained since."""
    rows = connection.execute(_LOG, {"game_id": game_id, "seq": game.seq}).all()
    if not rows:
        return game
    return game.after((event_json.from_json(e) for row in rows for e in row.events), rows[-1].seq)


def append(
    connection: Connection,
    game_id: str,
    before: Game,
    after: Game,
    seat: int,
    action: Action,
    now: int,
) -> None:
    events = [event_json.to_json(step.event) for step in after.steps[len(before.steps) :]]
    row = {"game_id": game_id, "seq": after.seq, "seat": seat, "events": events, "at": now}
    connection.execute(_APPEND, row | {"action": action.to_json()})


def action_at(connection: Connection, game_id: str, seq: int) -> tuple[int, dict[str, Any]]:
    """The seat and the action that brought a game to `seq`."""
    query = select(actions.c.seat, actions.c.action).where(
        actions.c.game_id == game_id, actions.c.seq == seq
    )
    seat, action = connection.execute(query).one()
    return seat, action
