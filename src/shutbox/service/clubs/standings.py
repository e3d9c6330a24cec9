"""How a club's weeks, nights and seasons are scored."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from typing import Any

from shutbox.store.queries.clubs.night_queries import Score

COUNTED_DAYS = 5


def ranks(keys: Sequence[Any]) -> list[int | None]:
    """The lowest key is first, and equal ones share a rank, as in 1, 1, 3. None has no rank."""
    in_order = sorted(key for key in keys if key is not None)
    return [None if key is None else bisect_left(in_order, key) + 1 for key in keys]


def counted_days(days: Sequence[int | None]) -> list[int]:
    """Which days of a week count: the best five, and of equal ones the earlier."""
    played = sorted((-points, day) for day, points in enumerate(days) if points is not None)
    return sorted(day for _, day in played[:COUNTED_DAYS])


def scored_night(rows: Sequence[Score]) -> list[Score]:
    """The rows of a night, with all that follows from their penalties."""
    boxes = [[each for each in row.penalties if each is not None] for row in rows]
    most = max(map(len, boxes), default=0)
    means = [
        Fraction(sum(own), len(own)) if own and 2 * len(own) >= most else None for own in boxes
    ]
    places = ranks(means)
    ranked = sorted(filter(None, places))
    return [
        replace(
            row,
            boxes=len(own),
            total=sum(own),
            shut=own.count(0),
            rank=rank,
            points=bool(own) + (len(ranked) - bisect_right(ranked, rank) if rank else 0),
        )
        for row, own, rank in zip(rows, boxes, places, strict=True)
    ]


def by_rank(standing: Any) -> tuple[bool, int]:
    """The order of a table: best first, and those with no rank last."""
    return standing.rank is None, standing.rank or 0
