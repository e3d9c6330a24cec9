"""Listens, and serves until told to stop."""

import errno
import os
import socket
from collections.abc import Callable

import uvicorn

from shutbox.server.app import create_app
from shutbox.server.config import Config
from shutbox.service.house import House
from shutbox.service.world import World
from shutbox.store.database import Database
from shutbox.store.errors import UnusableDatabaseError

BACKLOG = 2048


class CannotServeError(Exception):
    """The message is one line, for whoever runs the server."""


class Server(uvicorn.Server):
    def __init__(self, house: House, config: Config) -> None:
        self.app = create_app(house, config)
        settings = uvicorn.Config(
            self.app, log_level="warning", server_header=False, timeout_graceful_shutdown=1
        )
        super().__init__(settings)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self.app.state.streams.close()
        await super().shutdown(sockets)


def serve(config: Config, on_ready: Callable[[str], None]) -> None:
    # The port comes first, so that a second server on it never touches the database.
    with _listen(config.host, config.port) as listener:
        try:
            database = Database(config.db)
        except UnusableDatabaseError as error:
            raise CannotServeError(str(error)) from error
        server = Server(House(World(database, zone=config.timezone)), config)
        on_ready(_address(listener))
        server.run([listener])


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
