"""The sockets that the server listens on."""

import errno
import os
import socket
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import Any

from shutbox.server.config import CannotServeError

BACKLOG = 2048
EVERY_IPV4, EVERY_IPV6 = "0.0.0.0", "::"


@contextmanager
def listening(host: str, port: int) -> Iterator[list[socket.socket]]:
    """For "::" there are two, since one for both would disguise IPv4 proxies as IPv6 ones."""
    with ExitStack() as stack:
        try:
            family, address = _resolved(host, port)
            listeners = []
            if address[0] == EVERY_IPV6:
                listeners.append(_bound(stack, socket.AF_INET, (EVERY_IPV4, port)))
                address = (EVERY_IPV6, listeners[0].getsockname()[1])
            listeners.append(_bound(stack, family, address))
        except (socket.gaierror, UnicodeError) as error:
            message = f"Can't listen on {host!r}: there is no such host."
            raise CannotServeError(message, "host") from error
        except OSError as error:
            if error.errno == errno.EADDRINUSE:
                message = f"Port {port} on {host} is already in use. Choose another with --port."
            else:
                message = f"Can't listen on {host} port {port}: {error.strerror}."
            is_the_port = error.errno in (errno.EADDRINUSE, errno.EACCES)
            raise CannotServeError(message, "port" if is_the_port else "host") from error
        yield listeners


def raise_open_files_limit() -> None:
    """A shell on macOS allows 256, and a container 1,024, until the process asks for more."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = min(hard, 10_240 if sys.platform == "darwin" else 65_536)  # macOS takes no more
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))


def own_address(listener: socket.socket) -> str:
    """Where a browser on this machine finds the server."""
    host, port = listener.getsockname()[:2]
    host = "127.0.0.1" if host == EVERY_IPV4 else host
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def _resolved(host: str, port: int) -> tuple[socket.AddressFamily, tuple[Any, ...]]:
    """A name's IPv4 address, if it has one."""
    found = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)
    family, *_, address = min(found, key=lambda each: each[0] != socket.AF_INET)
    return family, address


def _bound(
    stack: ExitStack, family: socket.AddressFamily, address: tuple[Any, ...]
) -> socket.socket:
    listener = stack.enter_context(socket.socket(family, socket.SOCK_STREAM))
    if os.name == "posix":  # on Windows, this would let two servers share the port
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, True)
    if family == socket.AF_INET6:
        listener.setsockopt(socket.IPPROTO_IPV6, socket.IPV6_V6ONLY, True)
    # Connections inherit this. Without uvloop nothing else sets it, and each answer's body would
    # wait for its headers to be acknowledged.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
    listener.bind(address)
    listener.listen(BACKLOG)
    return listener
