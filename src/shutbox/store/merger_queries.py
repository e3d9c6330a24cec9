"""Gives one visitor's history to another a little at a time, so that no writer is kept waiting.

The newcomer's devices go last. So a merger that is cut off leaves someone who can ask for it again.
"""

from sqlalchemy import Connection, select

from shutbox.store import answer_queries, board_queries, game_queries, visitor_queries
from shutbox.store.schema import challenges, devices, entries, games, results, seats, visitors

AT_A_TIME = 100
CHALLENGES_AT_A_TIME = 10


def merge_some(connection: Connection, newcomer: str, keeper: str) -> bool:
    """Says whether the newcomer is gone, with all that they had now the keeper's."""
    # While these locks are held, nothing new can come to refer to either.
    both = select(visitors).where(visitors.c.id.in_((newcomer, keeper))).order_by(visitors.c.id)
    found = {row.id: row for row in connection.execute(both.with_for_update())}
    if len(found) < 2:
        return False  # one has just gone, which the caller finds out at its next try
    if found[newcomer].name_locked and not found[keeper].name_locked:
        # Or a new identity would be a way round the lock.
        visitor_queries.change(connection, keeper, name=found[newcomer].name, name_locked=True)
    steps = (_move_challenges_played, _move_games, _move_hosting, answer_queries.move_some)
    if any(step(connection, newcomer, keeper) for step in steps):
        return False
    connection.execute(devices.update().filter_by(visitor_id=newcomer).values(visitor_id=keeper))
    visitor_queries.delete(connection, newcomer)
    return True


def _move_challenges_played(connection: Connection, newcomer: str, keeper: str) -> bool:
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
        _keep_first_begun(connection, board, newcomer, keeper)
        if board_queries.entry_of(connection, board, keeper):
            board_queries.withdraw(connection, newcomer, board)
        entry = entries.update().filter_by(challenge_id=board, visitor_id=newcomer)
        connection.execute(entry.values(visitor_id=keeper))
    return bool(boards)


def _keep_first_begun(connection: Connection, board: str, newcomer: str, keeper: str) -> None:
    """Whoever began a second match may have seen its dice, so it doesn't count, finished or not."""
    query = (
        select(games.c.id, games.c.host_id)
        .where(games.c.host_id.in_((newcomer, keeper)))
        .where(games.c.key == game_queries.first_match_key(board))
        .order_by(games.c.created_at, games.c.host_id == newcomer)
    )
    matches = connection.execute(query.with_for_update()).all()
    for later in matches[1:]:
        game_queries.change(connection, later.id, set_aside=True, key=None)
        connection.execute(results.update().filter_by(game_id=later.id).values(ranked=False))
        board_queries.withdraw(connection, later.host_id, board)
    _hand_over(connection, [match.id for match in matches], newcomer, keeper)


def _move_games(connection: Connection, newcomer: str, keeper: str) -> bool:
    seated = select(seats.c.game_id).filter_by(visitor_id=newcomer).limit(AT_A_TIME)
    hosted = select(games.c.id).filter_by(host_id=newcomer).limit(AT_A_TIME)
    game_ids = list(connection.scalars(seated)) or list(connection.scalars(hosted))
    _hand_over(connection, game_ids, newcomer, keeper)
    return bool(game_ids)


def _hand_over(connection: Connection, game_ids: list[str], newcomer: str, keeper: str) -> None:
    """At a table where both sit, the keeper then plays both seats."""
    hosted = games.update().where(games.c.id.in_(game_ids), games.c.host_id == newcomer)
    other = games.alias()
    same_key = select(other).where(other.c.host_id == keeper, other.c.key == games.c.key)
    connection.execute(hosted.where(same_key.exists()).values(key=None))
    connection.execute(hosted.values(host_id=keeper))
    for table in (seats, results):
        theirs = table.update().where(table.c.game_id.in_(game_ids), table.c.visitor_id == newcomer)
        connection.execute(theirs.values(visitor_id=keeper))


def _move_hosting(connection: Connection, newcomer: str, keeper: str) -> bool:
    some = select(challenges.c.id).filter_by(host_id=newcomer).limit(AT_A_TIME)
    moved = challenges.update().where(challenges.c.id.in_(some)).values(host_id=keeper)
    return connection.execute(moved).rowcount > 0
