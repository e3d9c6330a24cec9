"""Queries on games, their seats and their logs."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection, bindparam, select

from shutbox.engine.game import RULES_VERSION
from shutbox.play import event_json
from shutbox.play.actions import Action
from shutbox.play.game import Game
from shutbox.play.setup import Setup
from shutbox.store.schema import actions, challenges, games, seats

# These run for every action, so they are built once.
_LISTING = (
    select(games.c.challenge_id, challenges.c.closes_at, games.c.finished_at)
    .add_columns(seats.c.seat, seats.c.visitor_id)
    .select_from(games.outerjoin(challenges).outerjoin(seats))
    .where(games.c.id == bindparam("game_id"))
)
_LOG = (
    select(actions.c.seq, actions.c.events)
    .where(actions.c.game_id == bindparam("game_id"), actions.c.seq > bindparam("seq"))
    .order_by(actions.c.seq)
)
_APPEND = actions.insert()


@dataclass(frozen=True, slots=True)
class Listing:
    """What is kept about a game, other than its play."""

    owners: dict[int, str]  # the visitor in each seat that has one
    challenge_id: str | None = None
    closes_at: int | None = None  # when its challenge does
    finished_at: int | None = None


def add(
    connection: Connection,
    game_id: str,
    game: Game,
    host_id: str,
    key: str | None,
    challenge_id: str | None,
    now: int,
) -> None:
    row = {
        "id": game_id,
        "host_id": host_id,
        "key": key,
        "challenge_id": challenge_id,
        "setup": game.setup.to_json(),
        "rules_version": RULES_VERSION,
        "seed": game.seed,
        "created_at": now,
    }
    connection.execute(games.insert(), row)


def give_seats(connection: Connection, game_id: str, taken: Iterable[int], visitor_id: str) -> None:
    rows = [{"game_id": game_id, "seat": seat, "visitor_id": visitor_id} for seat in taken]
    connection.execute(seats.insert(), rows)


def by_key(connection: Connection, host_id: str, key: str) -> str | None:
    return connection.execute(select(games.c.id).filter_by(host_id=host_id, key=key)).scalar()


def latest_in(connection: Connection, challenge_id: str, host_id: str) -> str | None:
    query = select(games.c.id).filter_by(host_id=host_id, challenge_id=challenge_id)
    newest_first = query.order_by(games.c.finished_at.desc().nulls_first())
    return connection.execute(newest_first.limit(1)).scalar()


def unfinished(connection: Connection, visitor_id: str, limit: int) -> list[tuple[str, Setup, int]]:
    """The id, the setup and the start of a visitor's newest unfinished games."""
    seated = select(seats.c.game_id).filter_by(visitor_id=visitor_id)
    query = select(games.c.id, games.c.setup, games.c.created_at).where(
        games.c.id.in_(seated), games.c.finished_at.is_(None)
    )
    rows = connection.execute(query.order_by(games.c.created_at.desc()).limit(limit))
    return [(game_id, Setup.from_json(setup), created_at) for game_id, setup, created_at in rows]


def delete_hosted(connection: Connection, host_id: str) -> None:
    connection.execute(games.delete().filter_by(host_id=host_id))


def listing(connection: Connection, game_id: str) -> Listing | None:
    rows = connection.execute(_LISTING, {"game_id": game_id}).all()
    owners = {row.seat: row.visitor_id for row in rows if row.visitor_id}
    return Listing(owners, *rows[0][:-2]) if rows else None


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
    if after.position.result:
        connection.execute(games.update().filter_by(id=game_id).values(finished_at=now))


def action_at(connection: Connection, game_id: str, seq: int) -> tuple[int, dict[str, Any]]:
    """The seat and the action that brought a game to `seq`."""
    query = select(actions.c.seat, actions.c.action).where(
        actions.c.game_id == game_id, actions.c.seq == seq
    )
    seat, action = connection.execute(query).one()
    return seat, action
