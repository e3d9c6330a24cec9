import asyncio
import socket

import pytest

from shutbox.server.process.listening import listening, own_address
from tests.kit.serving import process
from tests.kit.visitor import Visitor


def test_connections_have_no_delay_without_uvloop():
    async def option_of_a_connection(listener):
        accepted = asyncio.Queue()
        serving = asyncio.start_server(lambda _, writer: accepted.put_nowait(writer), sock=listener)
        async with await serving:
            with socket.create_connection(listener.getsockname()):
                writer = await accepted.get()
                found = writer.get_extra_info("socket")
                option = found.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)
                writer.close()
                await writer.wait_closed()
        return option

    with listening("127.0.0.1", 0) as (listener,):
        assert asyncio.run(option_of_a_connection(listener))


@pytest.mark.parametrize(
    ("host", "shown"),
    [("::1", "[::1]"), ("::", "127.0.0.1"), ("0.0.0.0", "127.0.0.1"), ("localhost", "127.0.0.1")],
)
def test_the_address_that_is_printed(host, shown, ipv6):
    with listening(host, 0) as listeners:
        assert own_address(listeners[0]) == f"http://{shown}:{listeners[-1].getsockname()[1]}"


def test_every_address_means_both_kinds_and_an_ipv4_proxy_is_still_known(tmp_path, ipv6):
    flags = ("--host", "[::]", "--port", 0, "--db", tmp_path / "db")
    with process(*flags, "--trusted-proxies", "127.0.0.1") as (_, url):
        for host, believed in (("127.0.0.1", True), ("[::1]", False)):
            with Visitor(url.replace("127.0.0.1", host)) as ann:
                reply = ann.post("/me", headers={"X-Forwarded-Proto": "https"})
                assert ("Secure" in reply.headers["Set-Cookie"]) == believed
