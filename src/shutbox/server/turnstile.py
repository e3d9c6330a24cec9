"""Lets a flood from one sender in a request at a time, so that everyone else's come between."""

import asyncio
from weakref import WeakValueDictionary

from shutbox.server.limits.clients import Party


class Turnstile:
    def __init__(self) -> None:
        self._just_in: set[Party] = set()  # in this pass of the event loop
        self._queues = WeakValueDictionary[Party, asyncio.Lock]()

    async def enter(self, sender: Party) -> None:
        if sender in self._just_in or sender in self._queues:
            async with self._queues.setdefault(sender, asyncio.Lock()):
                await asyncio.sleep(0)
        if not self._just_in:
            asyncio.get_running_loop().call_soon(self._just_in.clear)
        self._just_in.add(sender)
