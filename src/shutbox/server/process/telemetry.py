"""Request logs and metrics. Both name the route and never the address, whose id is a secret."""

import logging
import os
from time import perf_counter

from fastapi import FastAPI, HTTPException, Request, Response
from prometheus_client import CONTENT_TYPE_LATEST, CollectorRegistry, Histogram, generate_latest
from prometheus_client.multiprocess import MultiProcessCollector
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from shutbox.server.config import Config

log = logging.getLogger("shutbox.requests")

METHODS = ("GET", "HEAD", "POST", "PUT", "PATCH", "DELETE")


def install(app: FastAPI, config: Config) -> None:
    registry, shared = CollectorRegistry(), "PROMETHEUS_MULTIPROC_DIR" in os.environ
    if shared:
        MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
    about, labels = "Time until an answer begins.", ("method", "route", "status")
    seconds = Histogram(
        "shutbox_request_seconds", about, labels, registry=None if shared else registry
    )
    app.add_middleware(Telemetry, seconds=seconds, logged=config.log_requests)

    def metrics(request: Request) -> Response:
        if request.scope["path"] != "/metrics":  # older Starlettes match it with a newline after it
            raise HTTPException(404)
        return Response(generate_latest(registry), media_type=CONTENT_TYPE_LATEST)

    if config.metrics:
        app.router.add_route("/metrics", metrics, include_in_schema=False)


class Telemetry:
    def __init__(self, app: ASGIApp, seconds: Histogram, logged: bool) -> None:
        self._app, self._seconds, self._logged = app, seconds, logged

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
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
                if self._logged:
                    log.info("%s %s %d %.1f ms", method, route, message["status"], seconds * 1000)
            await send(message)

        return await self._app(scope, receive, noting)
