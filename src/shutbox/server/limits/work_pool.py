"""Where every request is carried out that might be slow, so that nobody waits for another's work.

It has a few threads. A visitor may use one of them at a time, an address half of them, and each is
charged for the processor time that it takes.
"""

import asyncio
import math
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack
from functools import partial, wraps
from typing import Any
from weakref import WeakValueDictionary

from starlette.requests import Request
from starlette.responses import Response

from shutbox.server.limits.clients import SERVER, Kind, Party, client_of
from shutbox.server.limits.rate_limits import RateLimits, TooFastError
from shutbox.server.precedence import Precedence
from shutbox.service.errors import RefusalError

# The server's is under the database's number of connections, which leaves some for quick moves.
AT_ONCE: dict[Kind, int] = {"visitor": 1, "strangers": 1, "address": 4, "server": 8}
WAIT_SECONDS = 5


class BusyError(RefusalError):
    pass


class Workshop:
    def __init__(self, limits: RateLimits) -> None:
        self._limits = limits
        self.precedence = Precedence()
        self._threads = ThreadPoolExecutor(AT_ONCE["server"], "shutbox-workshop")
        self._lanes = WeakValueDictionary[Party, asyncio.Semaphore]()

    async def do(
        self, request: Request, job: Callable[[], Response], stretch: float = 1
    ) -> Response:
        """The job is done until its sender has had `stretch` times their share of work."""
        async with AsyncExitStack() as turns:
            try:
                async with asyncio.timeout(WAIT_SECONDS):
                    for party in (*client_of(request), SERVER):
                        lane = self._lanes.setdefault(party, asyncio.Semaphore(AT_ONCE[party[0]]))
                        await turns.enter_async_context(lane)
            except TimeoutError:
                raise _kept_waiting(party[0]) from None
            self._limits.check_work(request, stretch)
            return await asyncio.wrap_future(self._threads.submit(self._carry_out, request, job))

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)

    def _carry_out(self, request: Request, job: Callable[[], Response]) -> Response:
        with self._limits.charging(request), self.precedence.perhaps_slow():
            return job()


def workshop_of(request: Request) -> Workshop:
    found: Workshop = request.app.state.workshop
    return found


def in_workshop(
    route: Callable[..., Response], stretch: float = 1
) -> Callable[..., Awaitable[Response]]:
    """For a route that takes a `request`."""

    @wraps(route)
    async def queued(**given: Any) -> Response:
        request = given["request"]
        return await workshop_of(request).do(request, partial(route, **given), stretch)

    return queued


# Work that was spent on other things, or by others at the address, must not stop a game.
in_workshop_for_play = partial(in_workshop, stretch=1.5)
# Only for a job that is always cheap.
in_workshop_for_free = partial(in_workshop, stretch=math.inf)


def _kept_waiting(behind: Kind) -> RefusalError:
    if behind == "visitor":
        return TooFastError(
            "Your earlier requests are still being worked on. Try again shortly.", 1
        )
    return BusyError("server-busy", "The server is too busy. Try again shortly.")
