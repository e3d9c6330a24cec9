"""How much one visitor, and one address, may ask for. Each worker counts for itself."""

import math
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from ipaddress import IPv6Address, IPv6Network

from limits import RateLimitItemPerHour, RateLimitItemPerMinute
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter
from starlette.requests import Request

from shutbox.service.refusals import RefusalError

COOKIE = "shutbox"

# For each thing: its window, and the allowance of a visitor and of an address, in rate limits.
ALLOWANCES = {
    "requests": (RateLimitItemPerMinute, {"visitor": 1, "address": 50}),
    "new games": (RateLimitItemPerHour, {"visitor": 1, "address": 50}),
    "new identities": (RateLimitItemPerHour, {"address": 1}),
}
STREAMS = {"visitor": 20, "address": 1000, "server": 10_000}


class TooFastError(RefusalError):
    def __init__(self, detail: str, wait: int) -> None:
        super().__init__("too-fast", detail)
        self.wait = wait


class RateLimits:
    def __init__(self, rate_limit: int) -> None:
        self._rate_limit = rate_limit
        self._limiter = FixedWindowRateLimiter(MemoryStorage())
        self._streams = Counter[tuple[str, str]]()

    def spend(self, request: Request, thing: str) -> None:
        if not self._rate_limit:
            return
        window, shares = ALLOWANCES[thing]
        for key in _keys(request):
            limit = window(self._rate_limit * shares.get(key[0], 0))
            if limit.amount and not self._limiter.hit(limit, thing, *key):
                reset = self._limiter.get_window_stats(limit, thing, *key).reset_time
                wait = max(1, math.ceil(reset - time.time()))
                detail = f"Too many {thing} from one {key[0]}: {limit}. Try again in {wait} s."
                raise TooFastError(detail, wait)

    @contextmanager
    def stream(self, request: Request) -> Iterator[None]:
        """Only ever used on the event loop."""
        keys = [("server", ""), *(_keys(request) if self._rate_limit else ())]
        for key in keys:
            if self._streams[key] >= STREAMS[key[0]]:
                raise TooFastError(f"One {key[0]} may have {STREAMS[key[0]]} streams open.", 10)
        self._streams.update(keys)
        try:
            yield
        finally:
            for key in keys:
                self._streams[key] -= 1
                if not self._streams[key]:
                    del self._streams[key]


def _keys(request: Request) -> list[tuple[str, str]]:
    """A cookie can be made up or left out, so the address always counts too."""
    address = request.client.host if request.client else ""
    with suppress(ValueError):
        six = IPv6Address(address)
        address = str(six.ipv4_mapped or IPv6Network((int(six), 64), strict=False))
    cookie = request.cookies.get(COOKIE)
    return [*([("visitor", cookie[:64])] if cookie else []), ("address", address)]
