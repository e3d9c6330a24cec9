from contextlib import ExitStack

import pytest
from hypothesis import HealthCheck, settings

pytest.register_assert_rewrite("tests.kit", "tests.browser.player")

from tests.kit.serving import Server  # noqa: E402
from tests.kit.visitor import Visitor  # noqa: E402

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


@pytest.fixture
def server(tmp_path):
    with Server(tmp_path / "shutbox.db") as running:
        yield running


@pytest.fixture
def visit(server):
    """Makes another visitor each time it is called."""
    with ExitStack() as stack:
        yield lambda: stack.enter_context(Visitor(server.url))


@pytest.fixture
def ann(visit):
    return visit()
