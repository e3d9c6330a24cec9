"""Threads share one interpreter, so work that has proved slow gives way to work that has not."""

from collections.abc import Iterator
from contextlib import contextmanager
from time import sleep, thread_time

from shutbox.odds import effort

BRIEF_SECONDS = 0.05
# However busy the server is, slow work still gets a tenth of its time.
STINT_SECONDS, PAUSE_SECONDS = 0.0005, 0.0045


class Precedence:
    def __init__(self) -> None:
        self._brief: set[object] = set()  # one for each piece of such work that is under way

    @contextmanager
    def brief(self) -> Iterator[object]:
        self._brief.add(work := object())
        try:
            yield work
        finally:
            self._brief.discard(work)

    @contextmanager
    def perhaps_slow(self) -> Iterator[None]:
        """For work on a thread of its own."""
        carry_on_until = thread_time() + BRIEF_SECONDS

        def give_way(_effort: int) -> None:
            nonlocal carry_on_until
            if thread_time() > carry_on_until:
                self._brief.discard(work)
                if self._brief:
                    sleep(PAUSE_SECONDS)
                    carry_on_until = thread_time() + STINT_SECONDS

        with self.brief() as work, effort.watched_by(give_way):
            yield
