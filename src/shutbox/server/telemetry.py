"""Request logs and metrics. Both name the route and never the address, whose id is a secret."""

import logging
import os
from time import perf_counter

from prometheus_client import CONTENT_TYPE_LATEST, CollectorRegistry, Histogram, generate_latest
from prometheus_client.multiprocess import MultiProcessCollector
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from shutbox.server.config import Config

log = logging.getLogger("shutbox.requests")

METHODS = ("GET", "HEAD", "POST", "PATCH", "DELETE")


class Telemetry:
    def __init__(self, app: ASGIApp, config: Config) -> None:
        self._app, self._config = app, config
        self._registry = CollectorRegistry()
        shared = "PROMETHEUS_MULTIPROC_DIR" in os.environ
        if shared:
            MultiProcessCollector(self._registry)  # type: ignore[no-untyped-call]
        self._seconds = Histogram(
            "shutbox_request_seconds",
            "Time until an answer begins.",
            ("method", "route", "status"),
            registry=None if shared else self._registry,
        )

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if self._config.metrics and scope.get("path") == "/metrics":
            page = Response(generate_latest(self._registry), media_type=CONTENT_TYPE_LATEST)
            return await page(scope, receive, send)
        began = perf_counter()

        async def noting(message: Message) -> None:
            if message["type"] == "http.response.start":
                method = scope["method"] if scope["method"] in METHODS else "other"
                route = (
                    scope["route"].name
                    if "route" in scope and scope["path"].startswith("/api/")
                    else "other"
                )
                seconds = perf_counter() - began
                self._seconds.labels(method, route, message["status"]).observe(seconds)
                if self._config.log_requests:
                    log.info("%s %s %d %.1f ms", method, route, message["status"], seconds * 1000)
            await send(message)

        return await self._app(scope, receive, noting)
