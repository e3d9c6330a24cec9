"""Queries on games and their seats. What has been played in them is in `log_queries`."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from sqlalchemy import Connection, bindparam, select

from shutbox.engine.referee import check_rules_version
from shutbox.play.game import Game
from shutbox.play.setup import Setup
from shutbox.store.queries import log_queries
from shutbox.store.schema import challenges, games, seats

# A row for each seat that a person has taken, which repeats the game's own columns. A game with no
# such seat still gives one row. The game's columns are in the order of a GameInfo's fields.
_LISTINGS = (
    select(
        games.c.id,
        seats.c.chair,
        seats.c.visitor_id,
        seats.c.name,
        games.c.host_id,
        games.c.challenge_id,
        challenges.c.closes_at,
        challenges.c.variant,
        games.c.moved_at,
        games.c.finished_at,
        games.c.rematch_id,
        games.c.set_aside,
        games.c.on_device,
        games.c.created_at,
        log_queries.LATEST_SEQ,
    )
    .select_from(games.outerjoin(challenges).outerjoin(seats))
    .where(games.c.id.in_(bindparam("game_ids")))
)

# For use in a query on games.
NOBODY_SEATED = ~select(seats).where(seats.c.game_id == games.c.id).exists()
FIRST_MATCH_KEY = "in " + games.c.challenge_id


@dataclass(frozen=True, slots=True)
class GameInfo:
    """What is kept about a game, other than its play."""

    owners: dict[int, str]  # by chair
    names: dict[int, str]  # by chair
    host_id: str | None = None
    challenge_id: str | None = None
    closes_at: int | None = None  # when its challenge does
    variant: str | None = None  # its challenge's
    moved_at: int | None = None  # at an online table, when it last got anywhere
    finished_at: int | None = None
    rematch_id: str | None = None
    set_aside: bool | None = None  # it lost its rank when two histories were joined
    on_device: bool = False  # it was played there, and uploaded once it was over
    created_at: int = 0
    seq: int = 0  # read with the rest, so that the play shown is of the same moment


def add(
    connection: Connection, game_id: str, game: Game, info: GameInfo, key: str | None, now: int
) -> None:
    row = {
        "id": game_id,
        "host_id": info.host_id,
        "key": key,
        "challenge_id": info.challenge_id,
        "setup": game.setup.to_json(),
        "rules_version": game.rules_version,
        "seed": game.seed,
        "created_at": now,
        "moved_at": now if game.setup.online else None,
        "finished_at": info.finished_at,
        "on_device": info.on_device,
    }
    connection.execute(games.insert(), row)
    give_seats(connection, game_id, info.owners, info.names)


def give_seats(
    connection: Connection, game_id: str, owners: Mapping[int, str], names: Mapping[int, str]
) -> None:
    rows = [
        {"game_id": game_id, "chair": chair, "visitor_id": owner, "name": names[chair]}
        for chair, owner in owners.items()
    ]
    connection.execute(seats.insert(), rows)


def rename_seat(connection: Connection, game_id: str, chair: int, name: str) -> None:
    connection.execute(seats.update().filter_by(game_id=game_id, chair=chair).values(name=name))


def free_seat(connection: Connection, game_id: str, chair: int, host_id: str | None) -> None:
    connection.execute(seats.delete().filter_by(game_id=game_id, chair=chair))
    # The key belongs to the host who started the game.
    passed_on = games.update().where(
        games.c.id == game_id, games.c.host_id.is_distinct_from(host_id)
    )
    connection.execute(passed_on.values(host_id=host_id, key=None))


def change(connection: Connection, game_id: str, **values: int | str | None) -> None:
    connection.execute(games.update().filter_by(id=game_id).values(values))


def delete(connection: Connection, game_id: str) -> None:
    connection.execute(games.delete().filter_by(id=game_id))


def first_match_key(challenge_id: str) -> str:
    """The key of a visitor's first match in a challenge, which is the one that may be ranked."""
    return f"in {challenge_id}"


def by_key(connection: Connection, host_id: str, key: str) -> str | None:
    """The game that an earlier request with this key started."""
    return connection.execute(select(games.c.id).filter_by(host_id=host_id, key=key)).scalar()


def played_here_from(connection: Connection, seed: bytes, visitor_id: str) -> list[str]:
    """A visitor's games with this seed, other than uploads."""
    seated_in = select(seats.c.game_id).filter_by(visitor_id=visitor_id)
    query = select(games.c.id).filter_by(seed=seed, on_device=False)
    return list(connection.scalars(query.where(games.c.id.in_(seated_in))))


def latest_in(connection: Connection, challenge_id: str, host_id: str) -> str | None:
    """A visitor's match in a challenge: the unfinished one, or else the last to finish."""
    query = select(games.c.id).filter_by(host_id=host_id, challenge_id=challenge_id, set_aside=None)
    newest_first = query.order_by(games.c.finished_at.desc().nulls_first())
    return connection.execute(newest_first.limit(1)).scalar()


def is_finished(connection: Connection, game_id: str) -> bool:
    return connection.scalar(select(games.c.finished_at).filter_by(id=game_id)) is not None


def info(connection: Connection, game_id: str) -> GameInfo | None:
    return infos(connection, [game_id]).get(game_id)


def infos(connection: Connection, game_ids: Sequence[str]) -> dict[str, GameInfo]:
    found: dict[str, GameInfo] = {}
    rows = connection.execute(_LISTINGS, {"game_ids": game_ids})
    for game_id, chair, visitor_id, name, *of_the_game in rows.all():
        if game_id not in found:
            found[game_id] = GameInfo({}, {}, *of_the_game)
        if visitor_id:
            found[game_id].owners[chair], found[game_id].names[chair] = visitor_id, name
    return found


def unplayed(connection: Connection, game_id: str) -> Game:
    """The game before its first event, ready to be caught up from its log."""
    query = select(games.c.setup, games.c.seed, games.c.rules_version).filter_by(id=game_id)
    row = connection.execute(query).one()
    check_rules_version(row.rules_version)  # first, since a newer setup may not even be readable
    return Game.new(Setup.from_json(row.setup), row.seed, row.rules_version)
