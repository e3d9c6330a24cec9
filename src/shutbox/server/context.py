"""What the routes share, and what they take from a request."""

import asyncio
from collections.abc import Callable, Coroutine
from concurrent.futures import Future
from inspect import iscoroutinefunction
from typing import Annotated, Any, TypeVar
from weakref import WeakValueDictionary

from cachetools import LRUCache
from fastapi import APIRouter, Depends, Request, Response
from fastapi.routing import APIRoute

from shutbox.server.config import Config
from shutbox.server.cookies import set_cookie
from shutbox.server.limits.clients import Client
from shutbox.server.limits.queues import Queue
from shutbox.server.limits.rate_limits import PLAY, WORK, RateLimits
from shutbox.server.process.work_pool import WorkPool
from shutbox.server.streams import Streams
from shutbox.service.services import Services
from shutbox.service.visitors.callers import Caller

T = TypeVar("T")

ANSWERS_BYTES = 8 << 20


class Context:
    def __init__(self, services: Services, config: Config, pool: WorkPool) -> None:
        self.services, self.config, self.pool = services, config, pool
        self.cookie = f"shutbox-{services.database_name}"
        self.streams = Streams(services.games.seqs)
        self.answers = LRUCache[str, bytes](ANSWERS_BYTES, lambda answer: len(answer) + 5000)
        self.answering = WeakValueDictionary[str, asyncio.Lock]()
        self.limits = RateLimits(config.rate_limit)
        # Routes take fewer threads than the database has connections, to leave some for actions.
        self.threads = Queue({"visitor": 1, "strangers": 2, "address": 4, "server": 8})
        # Other work never has all three workers, so a game always finds one.
        self.work = Queue({"visitor": 1, "strangers": 2, "address": 2, "server": 2})
        self.play = Queue({"visitor": 1, "strangers": 1, "address": 2, "server": 3})

    def origin(self, request: Request) -> str:
        """Where a shared link should point, which from the host's own browser is not loopback."""
        url = request.base_url
        if self.config.lan_host and url.hostname in ("127.0.0.1", "::1", "localhost"):
            url = url.replace(hostname=self.config.lan_host)
        return self.config.public_url or str(url).rstrip("/")


def context_of(request: Request) -> Context:
    context: Context = request.app.state.context
    return context


class HttpCaller(Caller):
    """Their slow work goes to the pool, and is charged to an `account`, if they have one."""

    def __init__(self, request: Request, account: str | None = WORK) -> None:
        super().__init__(request.scope["tokens"])
        self.client: Client = request.scope["limited_as"]
        self.context, self.account, self._admitted = context_of(request), account, False
        self._loop, request.scope["caller"] = asyncio.get_running_loop(), self

    def spend(self, thing: str, amount: int = 1) -> None:
        self.context.limits.spend(self.client, thing, amount)

    def submit(self, job: Callable[[], T], brief: bool = False) -> Future[T]:
        if brief:
            return super().submit(job)
        return asyncio.run_coroutine_threadsafe(self._in_turn(job), self._loop)

    async def _in_turn(self, job: Callable[[], T]) -> T:
        queue = self.context.play if self.account == PLAY else self.context.work
        async with queue.turn(self.client, patient=self._admitted or not self.account):
            return await self.run(job)

    async def run(self, job: Callable[[], T]) -> T:
        """Only a request's first job can be refused, since by its second it may have written."""
        if self.account and not self._admitted:
            self.spend(self.account, 0)
        self._admitted = True
        done = await asyncio.wrap_future(self.context.pool.submit(job))
        if self.account:
            self.context.limits.spend(self.client, self.account, done.seconds, check=False)
        if done.error:
            raise done.error
        result: T = done.result
        return result


async def _services(request: Request) -> Services:
    return context_of(request).services


async def _caller(request: Request) -> HttpCaller:
    return HttpCaller(request)


TheServices = Annotated[Services, Depends(_services)]
TheCaller = Annotated[HttpCaller, Depends(_caller)]


class QueuedRoute(APIRoute):
    """A route that takes a thread waits its turn for one. If it writes, it renews the cookie."""

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()

        async def queued(request: Request) -> Response:
            context = context_of(request)
            async with context.threads.turn(request.scope["limited_as"]):
                response = await handle(request)
            caller = request.scope.get("caller")
            if request.method != "GET" and caller and caller.token:
                set_cookie(response, context.cookie, caller.token, context.origin(request))
            return response

        return handle if iscoroutinefunction(self.endpoint) else queued


def api_router() -> APIRouter:
    return APIRouter(prefix="/api", route_class=QueuedRoute)


def json_reply(body: bytes, status: int = 200) -> Response:
    return Response(body, status, media_type="application/json")
