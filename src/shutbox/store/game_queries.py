"""Queries on games, their seats and their logs."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection, bindparam, func, select

from shutbox.engine.referee import RULES_VERSION
from shutbox.play import events
from shutbox.play.actions import Action
from shutbox.play.game import Game
from shutbox.play.setup import Setup
from shutbox.store.schema import actions, challenges, games, seats

# These run for every action, so they are built once.
_SEQ = select(func.max(actions.c.seq)).where(actions.c.game_id == games.c.id).scalar_subquery()
_LISTING = (
    select(seats.c.chair, seats.c.visitor_id, seats.c.name, games.c.host_id, games.c.challenge_id)
    .add_columns(challenges.c.closes_at, games.c.moved_at, games.c.finished_at, games.c.rematch_id)
    .add_columns(_SEQ)
    .select_from(games.outerjoin(challenges).outerjoin(seats))
    .where(games.c.id == bindparam("game_id"))
)
_LOG = (
    select(actions.c.seq, actions.c.events)
    .where(actions.c.game_id == bindparam("game_id"), actions.c.seq > bindparam("seq"))
    .where(actions.c.seq <= bindparam("until"))
    .order_by(actions.c.seq)
)
_APPEND = actions.insert()


@dataclass(frozen=True, slots=True)
class Listing:
    """What is kept about a game, other than its play."""

    owners: dict[int, str]  # by chair
    names: dict[int, str]
    host_id: str | None = None
    challenge_id: str | None = None
    closes_at: int | None = None  # when its challenge does
    moved_at: int | None = None
    finished_at: int | None = None
    rematch_id: str | None = None
    seq: int = 0  # read with the rest, so that the play shown is of the same moment


def add(
    connection: Connection, game_id: str, game: Game, listing: Listing, key: str | None, now: int
) -> None:
    row = {
        "id": game_id,
        "host_id": listing.host_id,
        "key": key,
        "challenge_id": listing.challenge_id,
        "setup": game.setup.to_json(),
        "rules_version": RULES_VERSION,
        "seed": game.seed,
        "created_at": now,
        "moved_at": now if game.setup.online else None,
    }
    connection.execute(games.insert(), row)
    give_seats(connection, game_id, listing.owners, listing.names)
    append(connection, game_id, game, 0, None, None, now)


def give_seats(
    connection: Connection, game_id: str, owners: Mapping[int, str], names: Mapping[int, str]
) -> None:
    rows = [
        {"game_id": game_id, "chair": chair, "visitor_id": owner, "name": names[chair]}
        for chair, owner in owners.items()
    ]
    connection.execute(seats.insert(), rows)


def change(connection: Connection, game_id: str, **values: int | str | None) -> None:
    connection.execute(games.update().filter_by(id=game_id).values(values))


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


def delete_unshared(connection: Connection, visitor_id: str) -> None:
    """Deletes the games in which only this visitor has a seat."""
    others = seats.alias()
    shared = select(others).where(
        others.c.game_id == seats.c.game_id, others.c.visitor_id != visitor_id
    )
    alone = select(seats.c.game_id).where(seats.c.visitor_id == visitor_id, ~shared.exists())
    connection.execute(games.delete().where(games.c.id.in_(alone)))


def listing(connection: Connection, game_id: str) -> Listing | None:
    rows = connection.execute(_LISTING, {"game_id": game_id}).all()
    owners = {chair: owner for chair, owner, *_ in rows if owner}
    names = {chair: name for chair, _, name, *_ in rows if name}
    return Listing(owners, names, *rows[0][3:]) if rows else None


def seqs(connection: Connection, game_ids: Collection[str]) -> dict[str, int]:
    query = select(games.c.id, _SEQ.label("seq")).where(games.c.id.in_(game_ids))
    return {row.id: row.seq for row in connection.execute(query)}


def unplayed(connection: Connection, game_id: str) -> Game:
    query = select(games.c.setup, games.c.seed).where(games.c.id == game_id)
    setup, seed = connection.execute(query).one()
    return Game.new(Setup.from_json(setup), seed)


def caught_up(connection: Connection, game_id: str, game: Game, seq: int) -> Game:
    """`game`, with what its log has gained up to `seq`."""
    if game.seq == seq:
        return game
    rows = connection.execute(_LOG, {"game_id": game_id, "seq": game.seq, "until": seq}).all()
    return game.after((events.from_json(stored) for row in rows for stored in row.events), seq)


def append(
    connection: Connection,
    game_id: str,
    game: Game,
    first_step: int,
    chair: int | None,
    action: Action | None,
    now: int,
) -> None:
    row = {
        "game_id": game_id,
        "seq": game.seq,
        "chair": chair,
        "action": action.to_json() if action else {},
        "events": [events.to_json(step.event) for step in game.steps[first_step:]],
        "at": now,
    }
    connection.execute(_APPEND, row)


def action_at(connection: Connection, game_id: str, seq: int) -> tuple[int, dict[str, Any]]:
    """The chair and the action that brought a game to `seq`."""
    query = select(actions.c.chair, actions.c.action).filter_by(game_id=game_id, seq=seq)
    chair, action = connection.execute(query).one()
    return chair, action
