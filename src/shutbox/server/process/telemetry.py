"""Request logs and metrics. Both name the route and never the address, whose id is a secret."""

import asyncio
import logging
import os
from collections.abc import Iterator
from contextlib import suppress
from time import perf_counter

from fastapi import FastAPI, HTTPException, Request, Response
from prometheus_client import CONTENT_TYPE_LATEST, CollectorRegistry, Histogram, generate_latest
from prometheus_client.core import GaugeMetricFamily
from prometheus_client.multiprocess import MultiProcessCollector
from prometheus_client.registry import Collector
from starlette.concurrency import run_in_threadpool
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from shutbox.server.config import Config
from shutbox.service import usage
from shutbox.service.resources import Resources
from shutbox.store.errors import DatabaseAwayError

log = logging.getLogger("shutbox.requests")

METHODS = ("GET", "HEAD", "POST", "PUT", "PATCH", "DELETE")


def install(app: FastAPI, config: Config, resources: Resources) -> None:
    registry, shared = CollectorRegistry(), "PROMETHEUS_MULTIPROC_DIR" in os.environ
    if shared:
        MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
    about, labels = "Time until an answer begins.", ("method", "route", "status")
    seconds = Histogram(
        "shutbox_request_seconds", about, labels, registry=None if shared else registry
    )
    app.add_middleware(Telemetry, seconds=seconds, logged=config.log_requests)
    registry.register(Usage(resources))
    one_at_a_time = asyncio.Lock()  # so that counting never takes the players' threads

    async def metrics(request: Request) -> Response:
        if request.scope["path"] != "/metrics":  # older Starlettes match it with a newline after it
            raise HTTPException(404)
        async with one_at_a_time:
            body = await run_in_threadpool(generate_latest, registry)
        return Response(body, media_type=CONTENT_TYPE_LATEST)

    if config.metrics:
        app.router.add_route("/metrics", metrics, include_in_schema=False)


class Usage(Collector):
    """Counted in the database, so every worker and host gives the same figures."""

    def __init__(self, resources: Resources) -> None:
        self._resources = resources

    def collect(self) -> Iterator[GaugeMetricFamily]:
        with suppress(DatabaseAwayError):  # the other metrics must still be served
            visitors, games, finished = usage.totals(self._resources)
            yield GaugeMetricFamily("shutbox_players", "Visitors who are stored.", visitors)
            yield GaugeMetricFamily("shutbox_games", "Games that are stored.", games)
            yield GaugeMetricFamily("shutbox_finished_games", "Those that have ended.", finished)


class Telemetry:
    def __init__(self, app: ASGIApp, seconds: Histogram, logged: bool) -> None:
        self._app, self._seconds, self._logged = app, seconds, logged

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        began, answered = perf_counter(), False

        async def noting(message: Message) -> None:
            nonlocal answered
            if message["type"] == "http.response.start":
                answered = True
                self._note(scope, message["status"], perf_counter() - began)
            await send(message)

        try:
            await self._app(scope, receive, noting)
        except Exception:
            # A fault in a middleware is answered from outside this one.
            if scope["type"] == "http" and not answered:
                self._note(scope, 500, perf_counter() - began)
            raise

    def _note(self, scope: Scope, status: int, seconds: float) -> None:
        method = scope["method"] if scope["method"] in METHODS else "other"
        in_the_api = "route" in scope and scope["path"].startswith("/api/")
        route = scope["route"].name if in_the_api else "other"
        self._seconds.labels(method, route, status).observe(seconds)
        if self._logged:
            log.info("%s %s %d %.1f ms", method, route, status, seconds * 1000)
