"""What the rate limiter costs a request, with few visitors to remember and with very many."""

from itertools import count
from time import perf_counter

from benchmarks._kit import medians
from shutbox.server.limits.clients import Client
from shutbox.server.limits.rate_limits import MINUTE, RateLimits

BATCH = 1000


class Traffic:
    """Each request is a new visitor's, and the clock moves so that so many come in a minute."""

    def __init__(self, visitors: int) -> None:
        self._numbers, self._now, self._step = count(), 0.0, MINUTE / visitors
        self._limits = RateLimits(1_000_000, lambda: self._now)
        for _ in range(visitors):
            self.request()

    def request(self) -> None:
        self._now += self._step
        self._limits.spend(
            Client(("visitor", str(next(self._numbers))), ("address", "")), "requests"
        )

    def batch(self) -> None:
        for _ in range(BATCH):
            self.request()

    def after_a_silent_minute(self) -> float:
        """Milliseconds for the one request that finds every window ended."""
        self._now += MINUTE
        began = perf_counter()
        self.request()
        return (perf_counter() - began) * 1000


if __name__ == "__main__":
    few, many = Traffic(1000), Traffic(100_000)
    small, large = medians(100, few.batch, many.batch)
    print(
        f"The limiter: {small:.1f} µs a request with 1,000 visitors, {large:.1f} µs with 100,000: "
        f"{large / small:.2f} times (target 2 at most). "
        f"Forgetting them all at once: {many.after_a_silent_minute():.0f} ms"
    )
