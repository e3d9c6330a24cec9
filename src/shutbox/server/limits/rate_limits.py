"""How much one visitor, and one address, may ask for. Each server process counts for itself."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from threading import Lock
from time import monotonic

from cachetools import TTLCache

from shutbox.engine.rule_errors import RuleError
from shutbox.server.limits.clients import Client, Kind, Party

MINUTE, HOUR = 60, 3600
USUAL_RATE_LIMIT = 600
# Processor time in a worker. What was spent on other work must not stop a game.
WORK, PLAY = "seconds of work", "seconds of play"
NEW_CODES, TRIED_CODES = "new television codes", "tries of a television code"

# For each thing: its window, and what each party is allowed, in rate limits.
ALLOWANCES: dict[str, tuple[int, dict[Kind, float]]] = {
    "requests": (MINUTE, {"visitor": 1, "address": 50}),
    "new games": (HOUR, {"visitor": 1, "address": 50}),
    "uploaded events": (HOUR, {"visitor": 250, "address": 2500}),
    "new identities": (HOUR, {"address": 1}),
    "exports": (HOUR, {"visitor": 0.05, "address": 0.5}),
    "new clubs": (HOUR, {"visitor": 0.1, "address": 1}),
    "changes to clubs": (HOUR, {"visitor": 10, "address": 50}),
    "new classes": (HOUR, {"visitor": 0.1, "address": 1}),
    "wrong class codes": (HOUR, {"address": 0.4}),
    NEW_CODES: (HOUR, {"address": 0.2}),
    TRIED_CODES: (HOUR, {"visitor": 0.05, "address": 0.5}),
    WORK: (MINUTE, {"visitor": 0.01, "strangers": 0.05, "address": 0.1}),
    PLAY: (MINUTE, {"visitor": 0.015, "strangers": 0.05}),
}
# A rate limit under the usual one leaves these as they are.
NEVER_LOWERED = (
    "exports",
    "new clubs",
    "new classes",
    "wrong class codes",
    NEW_CODES,
    TRIED_CODES,
    WORK,
    PLAY,
)
AT_ONCE: dict[str, dict[Kind, int]] = {
    "streams": {"visitor": 20, "address": 1000, "server": 10_000},
    "exports": {"visitor": 2, "address": 4, "server": 8},
    "MB of uploads": {"visitor": 16, "address": 32, "server": 64},
}
MOST_PARTIES = 200_000  # past that, whoever was heard from longest ago is forgotten


class TooFastError(RuleError):
    def __init__(self, detail: str, wait: int) -> None:
        super().__init__("too-fast", detail)
        self.wait = wait


@dataclass(slots=True)
class Window:
    ends_at: float
    spent: float = 0


class RateLimits:
    def __init__(self, rate_limit: int, clock: Callable[[], float] | None = None) -> None:
        self._rate_limit, self._clock = rate_limit, clock or monotonic
        # Each drops its windows in the order that they end, so nothing ever sweeps them all.
        self._windows = {
            thing: TTLCache[Party, Window](MOST_PARTIES, seconds, self._clock)
            for thing, (seconds, _) in ALLOWANCES.items()
        }
        self._lock = Lock()
        self._held = defaultdict[tuple[str, Party], float](float)

    def spend(self, client: Client, thing: str, amount: float = 1, check: bool = True) -> None:
        """Counts more of something, unless there has been too much already."""
        (seconds, shares), windows = ALLOWANCES[thing], self._windows[thing]
        scale = max(self._rate_limit, USUAL_RATE_LIMIT * (thing in NEVER_LOWERED))
        parties = [party for party in client if party[0] in shares and self._rate_limit]
        with self._lock:
            for party in parties:
                window = windows.get(party) or windows.setdefault(
                    party, Window(self._clock() + seconds)
                )
                if check and window.spent >= (allowed := scale * shares[party[0]]):
                    raise _too_many(thing, party[0], allowed, window.ends_at - self._clock())
            for window in filter(None, map(windows.get, parties)):
                window.spent += amount

    @contextmanager
    def holding(self, client: Client, thing: str, amount: float = 1) -> Iterator[None]:
        """For what takes up room for as long as it lasts. Only used on the event loop."""
        most = AT_ONCE[thing]
        keys = [(thing, party) for party in (client if self._rate_limit else [client.server])]
        for _, (kind, name) in keys:
            if self._held.get((thing, (kind, name)), 0) + amount > most.get(kind, math.inf):
                raise TooFastError(f"One {kind} may have {most[kind]:,} {thing} at once.", 10)
        for key in keys:
            self._held[key] += amount
        try:
            yield
        finally:
            for key in keys:
                self._held[key] -= amount
                if not self._held[key]:
                    del self._held[key]


def _too_many(thing: str, kind: Kind, allowed: float, seconds_left: float) -> TooFastError:
    wait = max(1, math.ceil(seconds_left))
    whom = "visitor" if kind == "visitor" else "address"
    period = "a minute" if ALLOWANCES[thing][0] == MINUTE else "an hour"
    detail = f"Too many {thing} for one {whom}: {allowed:,.0f} {period}. Try again in {wait} s."
    return TooFastError(detail, wait)
