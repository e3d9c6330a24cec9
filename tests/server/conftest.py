import pytest

from tests.kit.serving import Server


@pytest.fixture(scope="session")
def running():
    """A server for each database, kept from test to test, since starting one outlasts most."""
    servers = {}
    yield servers
    for server in servers.values():
        server.stop()


@pytest.fixture
def server(running, backend, new_db):
    if backend not in running:
        running[backend] = Server(new_db()).start()
    server = running[backend]
    yield server
    if server.stops:  # it may have been started again with other settings
        running.pop(backend).stop()
    else:
        server.wipe()
