"""Where the page can't run it says why, and where a host is merely awkward it runs."""

from http.server import SimpleHTTPRequestHandler

import pytest
from playwright.sync_api import expect

from tests.browser.bad_line import answering
from tests.browser.device import file_server
from tests.browser.player import Player
from tests.kit.catalogues import strings
from tests.kit.page_files import export_site


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    root = tmp_path_factory.mktemp("host")
    export_site(root / "box")
    return root


def expect_only(player, sentence):
    expect(player.page.get_by_role("alert")).to_contain_text(sentence)
    expect(player.main).to_be_hidden()


@pytest.mark.parametrize("language", ["en", "de"])
def test_a_browser_that_lacks_the_styles_is_told(arrive, language):
    player = arrive(None, locale=language)
    player.context.add_init_script("CSS.supports = () => false")
    expect_only(player.open(), strings(language)["cannot-run.browser"])


def test_a_browser_that_can_not_read_the_script_is_told(arrive):
    player = arrive(None)
    player.excuse("Unexpected")
    player.page.route("**/*.js", answering(200, body="?.", content_type="text/javascript"))
    expect_only(player.open(), "This browser is too old")


def test_a_script_that_did_not_come_can_be_asked_for_again(arrive):
    player = arrive(None)
    player.excuse("404")
    player.page.route("**/*.js", answering(404))
    expect_only(player.open(), "A part of the page did not arrive.")
    player.page.unroute_all()
    with player.page.expect_event("load"):
        player.press(player.button("Try again"))
    player.play(until="Shut")


class SendsPlainText(SimpleHTTPRequestHandler):
    extensions_map = {".js": "text/plain"}  # noqa: RUF012


class AddsNoSlash(SimpleHTTPRequestHandler):
    def translate_path(self, path):
        return super().translate_path("/box/index.html" if path == "/box" else path)


def test_a_host_that_sends_scripts_as_text_is_named(browser, root):
    with file_server(root, SendsPlainText) as host:
        player = Player(browser, f"{host}/box/").open()
        expect_only(player, "sends the game’s scripts as plain text")
        player.context.close()


def test_a_site_that_is_opened_as_a_file_says_so(browser, root):
    player = Player(browser, f"{(root / 'box').as_uri()}/")
    player.page.goto("index.html")
    expect_only(player, "Put this folder on a web host.")
    player.context.close()


def test_a_site_starts_without_its_slash(browser, root):
    with file_server(root, AddsNoSlash) as host:
        player = Player(browser, f"{host}/box/", locale="de")
        player.page.goto("/box#/match/hard")
        expect(player.page.locator(".tile")).to_have_count(12)
        player.play(until=strings("de")["button.shut"])
        assert player.page.url.startswith(f"{host}/box/#/games/")
        player.context.close()
