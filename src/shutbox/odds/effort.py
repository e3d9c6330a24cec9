"""Whatever can take long declares its effort as it goes, so that a caller can keep it in check.

That does nothing unless someone is watching. All such work is pure, so it can be paused at any of
these points, or given up and begun again elsewhere.
"""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from contextvars import ContextVar

# Roughly in microseconds, but counted and never timed, so the same work always goes the same way.
SHOWING_AN_EVENT = 5
READING_A_VALUE = 10
PLAYING_AN_EVENT = 50
SOLVING = 10_000
REVIEWING = 5_000
QUICK = 3_000

Watcher = Callable[[int], None]

_watcher = ContextVar[Watcher | None]("watcher of effort", default=None)


class NotQuickError(Exception):
    pass


def spend(effort: int) -> None:
    if watcher := _watcher.get():
        watcher(effort)


@contextmanager
def watched_by(watcher: Watcher) -> Iterator[None]:
    before = _watcher.set(watcher)
    try:
        yield
    finally:
        _watcher.reset(before)


def in_a_hurry() -> AbstractContextManager[None]:
    """Within this, work that is not quick raises."""
    left = QUICK

    def count_down(effort: int) -> None:
        nonlocal left
        left -= effort
        if left < 0:
            raise NotQuickError

    return watched_by(count_down)
