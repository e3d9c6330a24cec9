"""How much one visitor, and one address, may ask for. Each worker counts for itself."""

import math
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from threading import Lock
from time import monotonic, thread_time

from cachetools import TTLCache
from starlette.requests import Request

from shutbox.server.limits.clients import SERVER, Kind, Party, client_of
from shutbox.service.errors import RefusalError

MINUTE, HOUR = 60, 3600
USUAL_RATE_LIMIT = 600
WORK = "seconds of work"

# For each thing: its window, and what each party is allowed, in rate limits.
ALLOWANCES: dict[str, tuple[int, dict[Kind, float]]] = {
    "requests": (MINUTE, {"visitor": 1, "address": 50}),
    "new games": (HOUR, {"visitor": 1, "address": 50}),
    "uploaded events": (HOUR, {"visitor": 250, "address": 2500}),
    "new identities": (HOUR, {"address": 1}),
    WORK: (MINUTE, {"visitor": 0.01, "strangers": 0.05, "address": 0.1}),
}
STREAMS: dict[Kind, int] = {"visitor": 20, "address": 1000, "server": 10_000}
UPLOADING_MB: dict[Kind, int] = {"visitor": 16, "address": 32, "server": 128}
MOST_PARTIES = 200_000  # past that, whoever was heard from longest ago is forgotten


class TooFastError(RefusalError):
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
        self._streams = Counter[Party]()
        self._uploading = Counter[Party]()  # bytes

    def spend(self, request: Request, thing: str, amount: int = 1) -> None:
        """Counts more of something, unless there have been too many already."""
        with self._lock:
            for window in self._open_windows(request, thing):
                window.spent += amount

    def check_work(self, request: Request, stretch: float = 1) -> None:
        with self._lock:
            self._open_windows(request, WORK, stretch)

    @property
    def work_a_minute(self) -> float:
        """A visitor's allowance, in seconds."""
        share = ALLOWANCES[WORK][1]["visitor"]
        return max(self._rate_limit, USUAL_RATE_LIMIT) * share if self._rate_limit else math.inf

    @contextmanager
    def charging(self, request: Request) -> Iterator[None]:
        """Charges for the processor time that this thread takes, whatever comes of it."""
        began = thread_time()
        try:
            yield
        finally:
            seconds = thread_time() - began
            with self._lock:
                for window in self._open_windows(request, WORK, stretch=math.inf):
                    window.spent += seconds

    @contextmanager
    def stream(self, request: Request) -> Iterator[None]:
        """Only ever used on the event loop."""
        parties = self._holders(request)
        for kind, name in parties:
            if self._streams[kind, name] >= STREAMS.get(kind, math.inf):
                raise TooFastError(f"One {kind} may have {STREAMS[kind]} streams open.", 10)
        self._streams.update(parties)
        try:
            yield
        finally:
            _release(self._streams, parties, 1)

    @contextmanager
    def room(self, request: Request) -> Iterator[Callable[[int], None]]:
        """Yields a way to hold more bytes in memory until the end. Only used on the event loop."""
        parties, held = self._holders(request), 0

        def hold(size: int) -> None:
            nonlocal held
            for kind, name in parties:
                if (most := UPLOADING_MB.get(kind)) and self._uploading[
                    kind, name
                ] + size > most << 20:
                    raise TooFastError(f"One {kind} may have {most} MB of uploads under way.", 10)
            self._uploading.update(dict.fromkeys(parties, size))
            held += size

        try:
            yield hold
        finally:
            if held:
                _release(self._uploading, parties, held)

    def _holders(self, request: Request) -> list[Party]:
        return [SERVER, *(client_of(request) if self._rate_limit else ())]

    def _open_windows(self, request: Request, thing: str, stretch: float = 1) -> list[Window]:
        """Refuses a party that has spent `stretch` times its share."""
        if not self._rate_limit:
            return []
        (seconds, shares), windows, found = ALLOWANCES[thing], self._windows[thing], []
        # However few requests are allowed, each may take as long as it usually does.
        scale = max(self._rate_limit, USUAL_RATE_LIMIT) if thing == WORK else self._rate_limit
        for party in client_of(request):
            if share := shares.get(party[0]):
                try:
                    window = windows[party]
                except KeyError:
                    window = windows[party] = Window(self._clock() + seconds)
                if window.spent >= (allowed := scale * share * stretch):
                    raise _too_many(thing, party[0], allowed, window.ends_at - self._clock())
                found.append(window)
        return found


def _release(held: Counter[Party], parties: list[Party], amount: int) -> None:
    for party in parties:
        held[party] -= amount
        if not held[party]:
            del held[party]


def _too_many(thing: str, kind: Kind, allowed: float, seconds_left: float) -> TooFastError:
    wait = max(1, math.ceil(seconds_left))
    whom = "visitor" if kind == "visitor" else "address"
    period = "a minute" if ALLOWANCES[thing][0] == MINUTE else "an hour"
    detail = f"Too many {thing} for one {whom}: {allowed:,.0f} {period}. Try again in {wait} s."
    return TooFastError(detail, wait)
