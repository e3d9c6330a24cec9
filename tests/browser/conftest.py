import pytest
from playwright.sync_api import sync_playwright

from benchmarks._browser import launch
from tests.browser.player import Player


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        chromium = launch(playwright)
        yield chromium
        chromium.close()


@pytest.fixture
def arrive(browser, server):
    """Opens a fresh browser. None may log an error, or ask another host for anything."""
    players = []

    def open_browser(path="/", **options):
        players.append(Player(browser, server.url, **options))
        return players[-1].open(path) if path else players[-1]

    yield open_browser
    for player in players:
        player.context.close()
    for player in players:
        assert player.unexcused_errors() == []
        assert [r.url for r in player.requests if not r.url.startswith(server.url)] == []
