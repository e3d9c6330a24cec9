"""Lets a caller ask for something only if it is quick.

Whatever can take long declares its effort before it begins. That does nothing unless the caller is
in a hurry, and then it raises. All such work is pure, so it can simply be begun again elsewhere.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

# Roughly in microseconds, but counted and never timed, so the same work always goes the same way.
SHOWING_AN_EVENT = 5
PLAYING_AN_EVENT = 50
SOLVING = 10_000
QUICK = 3_000

_left = ContextVar[int | None]("effort left", default=None)


class NotQuickError(Exception):
    pass


def spend(effort: int) -> None:
    if (left := _left.get()) is not None:
        if effort > left:
            raise NotQuickError
        _left.set(left - effort)


@contextmanager
def in_a_hurry() -> Iterator[None]:
    before = _left.set(QUICK)
    try:
        yield
    finally:
        _left.reset(before)
