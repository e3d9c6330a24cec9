"""Queries on games and their seats. What has been played in them is in `log_queries`."""

from collections.abc import Mapping, Sequence

from sqlalchemy import Connection, bindparam, func, select

from shutbox.play.stored import StoredGame
from shutbox.store.queries import log_queries
from shutbox.store.queries.log_queries import LogRow
from shutbox.store.rows import GameInfo
from shutbox.store.schema import challenges, games, seats

# A row for each seat that a person has taken, which repeats the game's own columns. A game with no
# such seat still gives one row. The game's columns are in the order of a GameInfo's fields.
_INFOS = (
    select(
        games.c.id,
        seats.c.chair,
        seats.c.visitor_id,
        seats.c.name,
        games.c.host_id,
        games.c.challenge_id,
        challenges.c.closes_at,
        func.coalesce(games.c.variant, challenges.c.variant),
        challenges.c.name,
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


def add(connection: Connection, game: StoredGame, info: GameInfo, key: str | None = None) -> None:
    """With its seats, and its log so far, of which no row came from an action."""
    listed = ("host_id", "challenge_id", "created_at", "finished_at", "on_device")
    row = {name: getattr(info, name) for name in listed}
    row |= {name: getattr(game, name) for name in ("id", "setup", "seed", "rules_version")}
    row["moved_at"] = info.created_at if game.setup["online"] else None
    row["variant"] = None if info.challenge_id else info.variant
    connection.execute(games.insert(), row | {"key": key})
    give_seats(connection, game.id, info.owners, info.names)
    at = info.finished_at or info.created_at
    log = [LogRow(game.id, seq, None, "{}", events, at) for seq, events in enumerate(game.log)]
    log_queries.append(connection, log)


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


def infos(connection: Connection, game_ids: Sequence[str]) -> dict[str, GameInfo]:
    found: dict[str, GameInfo] = {}
    rows = connection.execute(_INFOS, {"game_ids": game_ids})
    for game_id, chair, visitor_id, name, *of_the_game in rows.all():
        if game_id not in found:
            found[game_id] = GameInfo({}, {}, *of_the_game)
        if visitor_id:
            found[game_id].owners[chair], found[game_id].names[chair] = visitor_id, name
    return found


def without_logs(connection: Connection, game_ids: Sequence[str]) -> dict[str, StoredGame]:
    query = select(games.c.id, games.c.setup, games.c.seed, games.c.rules_version)
    rows = connection.execute(query.where(games.c.id.in_(game_ids)))
    return {row.id: StoredGame(*row) for row in rows}


def caught_up(
    connection: Connection, game_id: str, seq: int, known: StoredGame | None
) -> StoredGame:
    """Reads only what `known` lacks. That can be ahead of a database that has been restored."""
    if known is None or known.seq > seq:
        known = without_logs(connection, [game_id])[game_id]
    if known.seq == seq:
        return known
    return known.with_rows(*log_queries.between(connection, game_id, known.seq, seq))


def whole(connection: Connection, game_id: str) -> tuple[StoredGame, GameInfo] | None:
    info = infos(connection, [game_id]).get(game_id)
    return (caught_up(connection, game_id, info.seq, None), info) if info else None
