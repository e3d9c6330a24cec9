"""Listens, and serves until told to stop."""

import errno
import gc
import logging
import os
import signal
import socket
import sys
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from multiprocessing import parent_process
from tempfile import TemporaryDirectory
from threading import Thread

import uvicorn
from fastapi import FastAPI
from uvicorn.supervisors import Multiprocess

from shutbox.server.app import create_app
from shutbox.server.config import Config
from shutbox.service.house import House
from shutbox.service.world import World
from shutbox.store.database import Database
from shutbox.store.database_errors import DatabaseAwayError, UnusableDatabaseError

BACKLOG = 2048


class CannotServeError(Exception):
    """The message is one line, for whoever runs the server."""


def serve(config: Config, on_ready: Callable[[str], None]) -> None:
    # The port comes first, so that a second server on it never touches the database.
    with _listen(config.host, config.port) as listener, ExitStack() as stack:
        try:
            house = open_house(config)
        except (UnusableDatabaseError, DatabaseAwayError) as error:
            raise CannotServeError(str(error)) from error
        on_ready(_address(listener))
        if config.workers == 1:
            uvicorn.Server(settings(partial(_app, config, house), config)).run([listener])
        else:
            house.world.database.close()
            if config.metrics:
                os.environ["PROMETHEUS_MULTIPROC_DIR"] = stack.enter_context(TemporaryDirectory())
            Multiprocess(settings(partial(_worker, config), config), sockets=[listener]).run()


def open_house(config: Config) -> House:
    return House(World(Database(config.db), zone=config.timezone))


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


def _app(config: Config, house: House) -> FastAPI:
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    logging.getLogger("shutbox").setLevel(logging.INFO)
    app = create_app(house, config)
    # A full collection walks every cached game and stalls all players, and games hold no cycles.
    gc.freeze()
    gc.set_threshold(20_000, 20, 100)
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
            os.kill(os.getpid(), signal.SIGTERM)

    Thread(target=outlive_nobody, daemon=True).start()
    return _app(config, open_house(config))


def _listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        *_, address = socket.getaddrinfo(host.strip("[]"), port, family, socket.SOCK_STREAM)[0]
        return socket.create_server(address, family=family, backlog=BACKLOG)
    except (socket.gaierror, UnicodeError) as error:
        raise CannotServeError(f"Can't listen on {host!r}: there is no such host.") from error
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            message = f"Port {port} on {host} is already in use. Choose another with --port."
        else:
            message = f"Can't listen on {host} port {port}: {os.strerror(error.errno or 0)}."
        raise CannotServeError(message) from error


def _address(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
