"""Deletes a visitor a little at a time, so that no transaction keeps other writers waiting."""

from itertools import accumulate

from sqlalchemy import Connection, select

from shutbox.store.queries import answer_queries, board_queries, class_queries, visitor_queries
from shutbox.store.queries.game_queries import NOBODY_SEATED
from shutbox.store.queries.log_queries import LATEST_SEQ
from shutbox.store.schema import actions, challenges, entries, games, seats

AT_A_TIME = 20
ACTIONS_AT_A_TIME = 300  # more than a match has, so none is ever cut short


def erase_some(connection: Connection, visitor_id: str) -> None:
    """The last step deletes the visitor, once nothing else of theirs is left."""
    steps = (
        _leave_boards,
        _leave_games,
        _stop_hosting,
        answer_queries.erase_some,
        class_queries.erase_one_of,
    )
    if not any(step(connection, visitor_id) for step in steps):
        visitor_queries.delete(connection, visitor_id)


def _leave_boards(connection: Connection, visitor_id: str) -> bool:
    query = select(entries.c.challenge_id).filter_by(visitor_id=visitor_id).limit(AT_A_TIME)
    boards = connection.scalars(query).all()
    for board in sorted(boards):
        board_queries.withdraw(connection, visitor_id, board)
    return bool(boards)


def _leave_games(connection: Connection, visitor_id: str) -> bool:
    """A game goes with the last person to have a seat in it."""
    some = select(seats.c.game_id).filter_by(visitor_id=visitor_id).limit(AT_A_TIME)
    # Without the lock, two who leave at once would each see the other still seated.
    query = select(games.c.id, LATEST_SEQ).where(games.c.id.in_(some)).order_by(games.c.id)
    found = connection.execute(query.with_for_update(of=games)).all()
    if not found:
        return connection.execute(some).first() is not None
    for game in found:
        if game.seq > ACTIONS_AT_A_TIME and not _has_company(connection, game.id, visitor_id):
            # From the end, so that what is left is still a game.
            ending = actions.c.seq > game.seq - ACTIONS_AT_A_TIME
            connection.execute(actions.delete().filter_by(game_id=game.id).where(ending))
            return True
    actions_before = accumulate((game.seq for game in found), initial=0)
    leaving = [
        game.id
        for game, before in zip(found, actions_before, strict=False)
        if before < ACTIONS_AT_A_TIME
    ]
    connection.execute(
        seats.delete().where(seats.c.game_id.in_(leaving), seats.c.visitor_id == visitor_id)
    )
    connection.execute(games.delete().where(games.c.id.in_(leaving), NOBODY_SEATED))
    return True


def _has_company(connection: Connection, game_id: str, visitor_id: str) -> bool:
    others = select(seats).filter_by(game_id=game_id).where(seats.c.visitor_id != visitor_id)
    return connection.execute(others).first() is not None


def _stop_hosting(connection: Connection, visitor_id: str) -> bool:
    """What others still play in stays, with no host, and with no name of their choosing."""
    for table, cleared in ((games, {}), (challenges, {"name": None})):
        some = select(table.c.id).filter_by(host_id=visitor_id).limit(AT_A_TIME * 10)
        unhosted = table.update().where(table.c.id.in_(some)).values(host_id=None, **cleared)
        if connection.execute(unhosted).rowcount:
            return True
    return False
