"""Listens, and serves until told to stop."""

import gc
import logging
import os
import signal
import sys
from collections.abc import Callable
from contextlib import ExitStack, closing
from functools import partial
from importlib.metadata import version
from tempfile import TemporaryDirectory

import uvicorn
from fastapi import FastAPI
from uvicorn.supervisors import Multiprocess

from shutbox.server.app import create_app
from shutbox.server.config import CannotServeError, Config
from shutbox.server.context import Context
from shutbox.server.limits.header_size import BoundedHeaders
from shutbox.server.pages.build import current_build
from shutbox.server.process.listening import listening, own_address, raise_open_files_limit
from shutbox.server.process.work_pool import WorkPool, stop_with_parent
from shutbox.service.resources import Resources
from shutbox.service.services import Services
from shutbox.store.database import Database
from shutbox.store.errors import DatabaseAwayError, UnusableDatabaseError

SILENT_WORKER_SECONDS = 60  # which covers a slow start too
OPENINGS = {
    "empty": "created {}, which is new and has no games",
    "older": "migrated {} from an earlier version",
    "current": "opened {}",
}


def serve(config: Config, on_ready: Callable[[str, str], None]) -> None:
    """`on_ready` is given the address, and a sentence on the version and the database."""
    current_build()  # so that a missing one is told of at once
    raise_open_files_limit()
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # or each worker's spare threads would spin
    # The port comes first, so that a second server on it never touches the database.
    with listening(config.host, config.port) as listeners, ExitStack() as stack:
        services = _open_services(config)
        if config.workers > 1 and config.metrics:
            os.environ["PROMETHEUS_MULTIPROC_DIR"] = stack.enter_context(_metrics_folder())
        database = stack.enter_context(closing(services.resources.database))
        opening = OPENINGS[database.found].format(database.backend.description)
        on_ready(own_address(listeners[0]), f"Shutbox {version('shutbox')} {opening}.")
        if config.workers == 1:
            uvicorn.Server(settings(partial(_app, config, services), config)).run(listeners)
        else:
            database.close()
            supervisor = Multiprocess(settings(partial(_worker, config), config), listeners)
            logging.getLogger("uvicorn.error").setLevel(logging.INFO)  # to hear of a lost worker
            supervisor.run()


def settings(make_app: Callable[[], FastAPI], config: Config) -> uvicorn.Config:
    on_windows = sys.platform == "win32"
    return uvicorn.Config(
        make_app,
        factory=True,
        workers=config.workers,
        http=BoundedHeaders,
        # After one failed accept, Windows's default loop closes the socket for good. The other
        # loop can watch only 512 sockets.
        loop="asyncio:SelectorEventLoop" if on_windows else "auto",
        limit_concurrency=450 if on_windows else None,
        proxy_headers=False,  # the application reads them
        log_level="warning",
        access_log=False,
        server_header=False,
        timeout_graceful_shutdown=1,
        timeout_worker_healthcheck=SILENT_WORKER_SECONDS,
    )


def _open_services(config: Config) -> Services:
    try:
        return Services(Resources(Database(config.db), zone=config.timezone))
    except (UnusableDatabaseError, DatabaseAwayError) as error:
        raise CannotServeError(str(error), "db") from error


def _app(config: Config, services: Services) -> FastAPI:
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    logging.getLogger("shutbox").setLevel(logging.INFO)
    context = Context(services, config, WorkPool())
    app = create_app(context)
    # A full collection walks every cached game and stalls all players, and games hold no cycles.
    gc.freeze()
    gc.set_threshold(20_000, 2, 2000)
    # uvicorn waits for open streams before it stops, so they must hear of the signal too.
    for number in (signal.SIGINT, signal.SIGTERM):
        if callable(stop := signal.getsignal(number)):
            signal.signal(number, partial(_stop, context, stop))
    return app


def _stop(context: Context, stop: Callable[..., object], *received: object) -> None:
    context.streams.close()
    stop(*received)


def _worker(config: Config) -> FastAPI:
    stop_with_parent(lambda: signal.raise_signal(signal.SIGTERM))
    try:
        return _app(config, _open_services(config))
    except CannotServeError as error:
        sys.exit(str(error))  # the database may come back, so uvicorn is to start another


def _metrics_folder() -> TemporaryDirectory[str]:
    try:
        return TemporaryDirectory()
    except OSError as error:
        message = "Workers share their metrics in a temporary folder. Set TMPDIR to a writable one."
        raise CannotServeError(message) from error
