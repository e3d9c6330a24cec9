"""How much a server is played on."""

from collections.abc import Iterator
from typing import NamedTuple

from sqlalchemy import Connection, func, literal_column, select, union

from shutbox.store.schema import games, seats, visitors

# Every zone's midnight falls on a quarter of an hour, so no such span lies in two days.
SPAN_SECONDS = 900
_SPAN = literal_column(str(SPAN_SECONDS), games.c.created_at.type)
_BEGUN, _FINISHED = (at // _SPAN * _SPAN for at in (games.c.created_at, games.c.finished_at))


class Totals(NamedTuple):
    visitors: int
    games: int
    finished: int


def totals(connection: Connection) -> Totals:
    people = select(func.count()).select_from(visitors).scalar_subquery()
    query = select(people, func.count(), func.count(games.c.finished_at)).select_from(games)
    return Totals(*connection.execute(query).one())


def games_by_span(connection: Connection, finished: bool) -> Iterator[tuple[int, int]]:
    """When each span starts, and how many games were begun, or else finished, in it."""
    span = _FINISHED if finished else _BEGUN
    query = select(span, func.count()).where(span.is_not(None)).group_by(span)
    return ((at, count) for at, count in connection.execute(query))


def players_by_span(connection: Connection) -> Iterator[tuple[int, str]]:
    """Each visitor with a seat in a game that was begun or finished in each span."""
    each = (
        select(span, seats.c.visitor_id).join_from(games, seats).where(span.is_not(None))
        for span in (_BEGUN, _FINISHED)
    )
    return ((at, visitor_id) for at, visitor_id in connection.execute(union(*each)))
