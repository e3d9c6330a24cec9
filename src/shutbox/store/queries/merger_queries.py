"""Gives a newcomer's history to its heir a little at a time, so that no writer is kept waiting."""

from sqlalchemy import Connection, and_, func, select

from shutbox.store.queries import (
    answer_queries,
    board_queries,
    class_queries,
    game_queries,
    visitor_queries,
)
from shutbox.store.schema import challenges, entries, games, results, seats

AT_A_TIME = 100
CHALLENGES_AT_A_TIME = 10


def merge_some(connection: Connection, newcomer: str, heir: str) -> None:
    """The last step deletes the newcomer, once all that they had is the heir's."""
    steps = (
        _move_challenges_played,
        _move_games,
        _move_hosting,
        answer_queries.move_some,
        class_queries.hand_over,
    )
    if not any(step(connection, newcomer, heir) for step in steps):
        visitor_queries.delete(connection, newcomer)


def count_games(connection: Connection, visitor_id: str) -> int:
    query = select(func.count(seats.c.game_id.distinct())).filter_by(visitor_id=visitor_id)
    return connection.execute(query).scalar_one()


def count_played_by_both(connection: Connection, one: str, other: str) -> int:
    """Dailies and challenges."""
    firsts = select(games.c.challenge_id).where(games.c.key == game_queries.FIRST_MATCH_KEY)
    both = firsts.filter_by(host_id=one).intersect(firsts.filter_by(host_id=other))
    return connection.execute(select(func.count()).select_from(both.subquery())).scalar_one()


def possible_copies(connection: Connection, *visitor_ids: str) -> list[str]:
    """Their finished games that share a seed with one of their uploads. The uploads come last."""
    theirs = games.c.id.in_(select(seats.c.game_id).where(seats.c.visitor_id.in_(visitor_ids)))
    finished = theirs, games.c.finished_at.is_not(None)
    repeated = (
        select(games.c.seed)
        .where(*finished)
        .group_by(games.c.seed)
        .having(func.count() > 1, func.count().filter(games.c.on_device) > 0)
    )
    query = select(games.c.id).where(*finished, games.c.seed.in_(repeated))
    return list(
        connection.scalars(query.order_by(games.c.on_device, games.c.created_at, games.c.id))
    )


def _move_challenges_played(connection: Connection, newcomer: str, heir: str) -> bool:
    """A first match moves with its leaderboard row, so that the two never disagree."""
    firsts = select(games.c.challenge_id).where(
        games.c.host_id == newcomer, games.c.key == game_queries.FIRST_MATCH_KEY
    )
    entered = select(entries.c.challenge_id).filter_by(visitor_id=newcomer)
    boards = (
        connection.scalars(firsts.limit(CHALLENGES_AT_A_TIME)).all()
        or connection.scalars(entered.limit(CHALLENGES_AT_A_TIME)).all()
    )
    for board in sorted(boards):
        _keep_one_match(connection, board, newcomer, heir)
        if board_queries.entry_of(connection, board, heir):
            board_queries.withdraw(connection, newcomer, board)
        entry = entries.update().filter_by(challenge_id=board, visitor_id=newcomer)
        connection.execute(entry.values(visitor_id=heir))
    return bool(boards)


def _keep_one_match(connection: Connection, board: str, newcomer: str, heir: str) -> None:
    """One that was finished in time counts. Otherwise the one that was begun first does, since
    whoever began a second may have seen its dice."""
    own_entry = and_(entries.c.challenge_id == board, entries.c.visitor_id == games.c.host_id)
    query = (
        select(games.c.id, games.c.host_id)
        .select_from(games.outerjoin(entries, own_entry).outerjoin(results))
        .where(games.c.host_id.in_((newcomer, heir)))
        .where(games.c.key == game_queries.first_match_key(board))
        .order_by(
            entries.c.points.is_(None),
            # A score that is hidden has no entry. It must not win its player another try.
            results.c.ranked.is_not(True),
            games.c.created_at,
            games.c.host_id == newcomer,
        )
    )
    matches = connection.execute(query).all()
    for other in matches[1:]:
        game_queries.change(connection, other.id, set_aside=True, key=None)
        connection.execute(results.update().filter_by(game_id=other.id).values(ranked=False))
        board_queries.withdraw(connection, other.host_id, board)
    _hand_over(connection, [match.id for match in matches], newcomer, heir)


def _move_games(connection: Connection, newcomer: str, heir: str) -> bool:
    seated = select(seats.c.game_id).filter_by(visitor_id=newcomer).limit(AT_A_TIME)
    hosted = select(games.c.id).filter_by(host_id=newcomer).limit(AT_A_TIME)
    game_ids = list(connection.scalars(seated)) or list(connection.scalars(hosted))
    _hand_over(connection, game_ids, newcomer, heir)
    return bool(game_ids)


def _hand_over(connection: Connection, game_ids: list[str], newcomer: str, heir: str) -> None:
    """At a table where both sit, the heir then plays both seats."""
    hosted = games.update().where(games.c.id.in_(game_ids), games.c.host_id == newcomer)
    other = games.alias()
    same_key = select(other).where(other.c.host_id == heir, other.c.key == games.c.key)
    connection.execute(hosted.where(same_key.exists()).values(key=None))
    connection.execute(hosted.values(host_id=heir))
    for table in (seats, results):
        theirs = table.update().where(table.c.game_id.in_(game_ids), table.c.visitor_id == newcomer)
        connection.execute(theirs.values(visitor_id=heir))


def _move_hosting(connection: Connection, newcomer: str, heir: str) -> bool:
    some = select(challenges.c.id).filter_by(host_id=newcomer).limit(AT_A_TIME)
    moved = challenges.update().where(challenges.c.id.in_(some)).values(host_id=heir)
    return connection.execute(moved).rowcount > 0
