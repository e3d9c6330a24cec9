"""Shares out something of which there are few, so that a client's flood waits behind its own."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from weakref import WeakValueDictionary

from shutbox.engine.rule_errors import RuleError
from shutbox.server.limits.clients import Client, Kind, Party
from shutbox.server.limits.rate_limits import TooFastError

WAIT_SECONDS = 30


class BusyError(RuleError):
    wait = 1  # seconds

    def __init__(self, detail: str = "The server is too busy. Try again shortly.") -> None:
        super().__init__("server-busy", detail)


class Queue:
    def __init__(self, at_once: dict[Kind, int]) -> None:
        self._at_once = at_once
        self._lanes = WeakValueDictionary[Party, asyncio.Semaphore]()

    @asynccontextmanager
    async def turn(self, client: Client, patient: bool = False) -> AsyncIterator[None]:
        async with AsyncExitStack() as turns:
            try:
                async with asyncio.timeout(None if patient else WAIT_SECONDS):
                    for party in client:
                        lane = asyncio.Semaphore(self._at_once[party[0]])
                        await turns.enter_async_context(self._lanes.setdefault(party, lane))
            except TimeoutError:
                if party[0] != "visitor":
                    raise BusyError from None
                raise TooFastError("Your earlier requests are still being worked on.", 1) from None
            yield
