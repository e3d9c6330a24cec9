import gc
import os
import shutil
import subprocess
import sys
import zipfile
from contextlib import ExitStack
from itertools import count

import pytest
from hypothesis import HealthCheck, settings

# Before NumPy loads, here and in every server: its spare threads would only spin.
os.environ["OPENBLAS_NUM_THREADS"] = "1"
pytest.register_assert_rewrite("tests.kit", "tests.browser.player", "tests.browser.device")

from tests.kit.page_files import copy_checkout  # noqa: E402
from tests.kit.postgres import Postgres, pgbouncer_program, programs  # noqa: E402
from tests.kit.serving import Server  # noqa: E402
from tests.kit.small_disk import can_mount  # noqa: E402
from tests.kit.visitor import Visitor  # noqa: E402

# As in the server: a full collection walks every library that is loaded, and finds nothing.
gc.set_threshold(20_000, 20, 100)

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


def pytest_collection_modifyitems(items):
    items.sort(key=lambda item: not item.get_closest_marker("long"))


def pytest_collection_finish():
    gc.freeze()  # what is loaded by now stays, so no collection need walk it


def pytest_generate_tests(metafunc):
    """A test runs on SQLite, unless it is marked with the databases whose SQL matters to it."""
    if marker := metafunc.definition.get_closest_marker("databases"):
        metafunc.parametrize("backend", marker.args)


def needs(program, found):
    """In CI nothing is skipped. Elsewhere, the run's summary says what was."""
    if not found:
        stop = pytest.fail if os.environ.get("CI") else pytest.skip
        stop(f"NOT TESTED: {program} is missing.")
    return found


@pytest.fixture(scope="session")
def postgres():
    needs("PostgreSQL", programs())
    with Postgres(durable=False) as cluster:
        yield cluster


@pytest.fixture(scope="session")
def wheel(tmp_path_factory):
    """A folder with the built package in it. Python started there finds it before the checkout."""
    folder, clone = tmp_path_factory.mktemp("wheel"), tmp_path_factory.mktemp("clone")
    # In the checkout itself, the page would be built anew under the other tests.
    copy_checkout(clone)
    build = [sys.executable, "-m", "hatchling", "build", "--target", "wheel", "-d", folder]
    subprocess.run(build, cwd=clone, check=True, capture_output=True)
    with zipfile.ZipFile(next(folder.glob("*.whl"))) as built:
        built.extractall(folder)
    return folder


@pytest.fixture
def nginx():
    return needs("nginx", shutil.which("nginx", path=f"{os.environ['PATH']}:/usr/sbin"))


@pytest.fixture
def caddy():
    return needs("Caddy", shutil.which("caddy"))


@pytest.fixture
def pgbouncer():
    needs("PgBouncer", pgbouncer_program())


@pytest.fixture
def mounting():
    needs("The right to mount a small disk", can_mount())


@pytest.fixture
def backend():
    return "sqlite"


@pytest.fixture
def new_db(backend, request, tmp_path):
    """Makes another empty database each time it is called."""
    if backend == "postgres":
        return request.getfixturevalue("postgres").new_database
    numbers = count()
    return lambda: tmp_path / f"{next(numbers)}.db"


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


@pytest.fixture
def visit(server):
    """Makes another visitor each time it is called."""
    with ExitStack() as stack:
        yield lambda: stack.enter_context(Visitor(server.url))


@pytest.fixture
def ann(visit):
    return visit()
