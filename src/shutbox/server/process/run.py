"""Listens, and serves until told to stop."""

import gc
import logging
import os
import signal
import sys
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from multiprocessing import parent_process
from tempfile import TemporaryDirectory
from threading import Thread

import uvicorn
from fastapi import FastAPI
from uvicorn.config import STARTUP_FAILURE

from shutbox.server.app import create_app
from shutbox.server.config import Config
from shutbox.server.process.listening import listening, own_address
from shutbox.server.process.start_errors import CannotServeError
from shutbox.server.workers import Workers
from shutbox.service.resources import Resources
from shutbox.service.services import Services
from shutbox.store.database import Database
from shutbox.store.errors import DatabaseAwayError, UnusableDatabaseError


def serve(config: Config, on_ready: Callable[[str], None]) -> None:
    # The port comes first, so that a second server on it never touches the database.
    with listening(config.host, config.port) as listeners, ExitStack() as stack:
        try:
            services = open_services(config)
        except (UnusableDatabaseError, DatabaseAwayError) as error:
            raise CannotServeError(str(error), "db") from error
        announce = partial(on_ready, own_address(listeners[0]))
        if config.workers == 1:
            announce()
            uvicorn.Server(settings(partial(_app, config, services), config)).run(listeners)
        else:
            services.resources.database.close()
            if config.metrics:
                os.environ["PROMETHEUS_MULTIPROC_DIR"] = stack.enter_context(_metrics_folder())
            Workers(settings(partial(_worker, config), config), listeners, announce).run()


def open_services(config: Config) -> Services:
    return Services(Resources(Database(config.db), zone=config.timezone))


def settings(make_app: Callable[[], FastAPI], config: Config) -> uvicorn.Config:
    return uvicorn.Config(
        make_app,
        factory=True,
        workers=config.workers,
        proxy_headers=bool(config.trusted_proxies),
        forwarded_allow_ips=list(config.trusted_proxies),
        log_level="warning",
        access_log=False,
        server_header=False,
        timeout_graceful_shutdown=1,
    )


def _app(config: Config, services: Services) -> FastAPI:
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    logging.getLogger("shutbox").setLevel(logging.INFO)
    app = create_app(services, config)
    # A full collection walks every cached game and stalls all players, and games hold no cycles.
    gc.freeze()
    gc.set_threshold(20_000, 2, 2000)
    # A move needs the interpreter some twenty times, and each time waits this long for slow work.
    sys.setswitchinterval(0.0002)
    # uvicorn waits for open streams before it stops, so they must hear of the signal too.
    for number in (signal.SIGINT, signal.SIGTERM):
        if callable(stop := signal.getsignal(number)):
            signal.signal(number, partial(_stop, app, stop))
    return app


def _stop(app: FastAPI, stop: Callable[..., object], *received: object) -> None:
    app.state.streams.close()
    stop(*received)


def _worker(config: Config) -> FastAPI:
    def outlive_nobody() -> None:
        if parent := parent_process():
            parent.join()
            signal.raise_signal(signal.SIGTERM)  # on Windows, os.kill would skip the handlers

    Thread(target=outlive_nobody, daemon=True).start()
    try:
        return _app(config, open_services(config))
    except (UnusableDatabaseError, DatabaseAwayError) as error:
        logging.getLogger("uvicorn.error").error("%s", error)
        sys.exit(STARTUP_FAILURE)


def _metrics_folder() -> TemporaryDirectory[str]:
    try:
        return TemporaryDirectory()
    except OSError as error:
        message = "Workers share their metrics in a temporary folder. Set TMPDIR to a writable one."
        raise CannotServeError(message) from error
