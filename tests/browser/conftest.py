from contextlib import ExitStack
from functools import cache

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.player import Player
from tests.kit.chromium import launch

# With no memory for pixels it draws none, even while axe needs the page to be opaque.
NO_PIXELS = "--force-gpu-mem-available-mb=0"


@pytest.fixture(scope="session")
def chromium():
    """Gives the Chromium that has these flags, and starts it the first time."""
    with sync_playwright() as playwright, ExitStack() as stack:
        yield cache(lambda *flags: stack.enter_context(launch(playwright, *flags)))


@pytest.fixture(scope="session")
def browser(chromium):
    return chromium(NO_PIXELS)


@pytest.fixture
def arrive(chromium, browser, server):
    """Opens a fresh browser. None may log an error, or ask another host for anything."""
    players = []

    def open_browser(path="/", painted=False, **options):
        its_browser = chromium() if painted else browser
        players.append(Player(its_browser, server.url, painted=painted, **options))
        return players[-1].open(path) if path else players[-1]

    yield open_browser
    for player in players:
        player.context.close()
    for player in players:
        assert player.unexcused_errors() == []
        assert [r.url for r in player.requests if not r.url.startswith(server.url)] == []
