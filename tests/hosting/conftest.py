import socket

import pytest

from tests.conftest import needs


@pytest.fixture
def ipv6():
    try:
        socket.create_server(("::1", 0), family=socket.AF_INET6).close()
    except OSError:
        needs("IPv6 on loopback", False)
