"""With the service worker on."""

import json
import threading
import time
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, SimpleHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

from shutbox.server.pages import build
from shutbox.server.pages.site import site_files
from tests.browser.device import after_a_move, file_server, install
from tests.browser.player import Player, round_begins
from tests.browser.tours import LOSES
from tests.kit.catalogues import strings
from tests.kit.page_files import another_build, export_site

KEPT = """async () => (await Promise.all((await caches.keys()).map(async (name) =>
  (await (await caches.open(name)).keys()).map((request) => request.url)))).flat()"""
KEPT_PAGE = "caches.match('/').then((page) => page.text())"


def wait_until(is_so):
    deadline = time.monotonic() + 60
    while not is_so():
        assert time.monotonic() < deadline


@pytest.fixture
def installed(server, arrive):
    server.deal_from(LOSES)
    player = install(arrive(None, service_workers="allow"), LOSES)
    player.play(until="Shut")
    player.excuse("Refused to apply style")
    return player


@pytest.fixture
def upgrade(server, tmp_path, monkeypatch):
    """Restarts the server as another build."""

    def restart():
        monkeypatch.setattr(build, "STATIC", another_build(tmp_path / "static", "yes"))
        server.restart()

    return restart


@contextmanager
def in_its_place(server, answer):
    """Another program on the server's port. `answer` gives a path's status, headers and body."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            if not (reply := answer(self.path)):
                return  # the connection drops
            self.send_response(reply[0])
            for name, value in {"Content-Type": "text/html", **reply[1]}.items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(reply[2].encode())

        def log_message(self, *_):
            pass

    server.stop()
    with ThreadingHTTPServer(("127.0.0.1", server.port), Handler) as other:
        threading.Thread(target=other.serve_forever, args=(0.01,)).start()
        try:
            yield
        finally:
            other.shutdown()


def test_the_manifest_has_what_a_home_screen_needs(installed):
    found = installed.context.new_cdp_session(installed.page).send("Page.getAppManifest")
    manifest = json.loads(found["data"])
    assert (found["errors"], manifest["display"], manifest["start_url"]) == ([], "standalone", "/")
    assert {"192x192", "512x512"} <= {icon["sizes"] for icon in manifest["icons"]}
    assert all(
        installed.context.request.get(urljoin(found["url"], icon["src"])).ok
        for icon in manifest["icons"]
    )


def test_the_manifest_is_asked_for_with_a_sign_in_proxys_cookie(browser, tmp_path):
    class SignIn(SimpleHTTPRequestHandler):
        def do_GET(self):
            super().do_GET() if self.headers["Cookie"] == "pass=1" else self.send_error(401)

    export_site(tmp_path)
    with file_server(tmp_path, SignIn) as host:
        player = Player(browser, f"{host}/")
        player.context.add_cookies([{"name": "pass", "value": "1", "url": host}])
        found = player.context.new_cdp_session(player.open().page).send("Page.getAppManifest")
        player.context.close()
    assert json.loads(found["data"])["display"] == "standalone"


def test_an_open_tab_keeps_its_files_through_an_upgrade(server, installed, upgrade):
    old_files = {url for url in installed.page.evaluate(KEPT) if "/static/" in url}
    installed.page.route("**/api/**", lambda route: route.abort())  # or it would reload itself
    upgrade()
    other_tab = installed.context.new_page()
    other_tab.goto("/")
    wait_until(lambda: build.current_build().name in other_tab.evaluate(KEPT_PAGE))
    other_tab.reload()
    assert old_files <= set(other_tab.evaluate(KEPT))
    installed.visit("/how-to-play").heading("How to play")
    expect(installed.page.locator("body")).not_to_have_attribute("data-upgraded", "yes")

    other_tab.close()
    installed.page.reload()
    wait_until(lambda: not old_files & set(installed.page.evaluate(KEPT)))


def test_every_language_is_kept_and_can_be_chosen_with_no_server(server, installed):
    installed.visit("/settings").page.get_by_label("Deutsch").click()
    installed.heading(strings("de")["nav.settings"])
    server.stop()
    installed.open("/how-to-play").heading(strings("de")["how-to-play.heading"])
    installed.visit("/settings").page.get_by_label("Español").click()
    installed.heading(strings("es")["nav.settings"])
    expect(installed.open("/match/easy").main).to_have_text(strings("es")["button.roll"])
    server.start()
    expect(installed.open("/match/easy").main).to_have_text(strings("es")["button.roll"])


def test_a_game_on_the_device_survives_an_upgrade(server, installed, upgrade):
    server.stop()
    installed.open("/match/easy").play(until=after_a_move)
    address, before = installed.page.url, installed.look()
    upgrade()
    installed.page.reload()
    expect(installed.page.locator("body")).to_have_attribute("data-upgraded", "yes")
    assert (installed.page.url, installed.look()["shut"]) == (address, before["shut"])
    installed.play(until=round_begins(2))
    assert [url for url in installed.page.evaluate(KEPT) if "/api/" in url] == []


def test_whatever_else_answers_is_let_through_and_never_kept(server, installed):
    kept, replies = installed.page.evaluate(KEPT), {}
    with in_its_place(server, lambda path: replies.get(path, (200, {}, "<h1>Sign in</h1>"))):
        for status in (200, 401, 404, 500, 531):
            replies["/"] = (status, {}, f"<h1>Another program, {status}</h1>")
            installed.open("/").heading(f"Another program, {status}")
        replies["/"] = (302, {"Location": "/sign-in"}, "")
        installed.open("/").heading("Sign in")
        lazy = next(url for url in kept if "device.js" in url)
        for url in (lazy.replace("device.js", "other.js"), "/static/app.js"):
            assert "Sign in" in installed.page.evaluate(
                "(url) => fetch(url).then((r) => r.text())", url
            )
        assert installed.page.evaluate(KEPT) == kept

        for status in (502, 503, 504, *range(520, 531)):
            replies["/"] = (status, {}, "<h1>Bad Gateway</h1>")
            expect(installed.open("/").main).to_have_text("Shut")


def test_a_site_exported_beneath_the_servers_address_is_let_through(server, installed):
    page = (200, {}, site_files()["index.html"].decode().replace("<body", "<body data-site", 1))
    installed.excuse("Failed to load module")
    with in_its_place(server, lambda path: page if path == "/box/" else (404, {}, "")):
        expect(installed.open("/box/").page.locator("[data-site]")).to_have_count(1)
    expect(installed.open("/").main).to_have_text("Shut")


@pytest.mark.parametrize("noticed_by", ["a move", "resuming", "another screen"])
def test_an_upgrade_reloads_the_page_and_loses_nothing(installed, upgrade, noticed_by):
    installed.pick(7)
    old_files = [url for url in installed.page.evaluate(KEPT) if "/static/" in url]
    upgrade()
    with installed.page.expect_response(lambda answer: answer.status == 409):
        if noticed_by == "another screen":
            installed.follow("My games")
        else:
            installed.go_on() if noticed_by == "a move" else installed.resume()
    expect(installed.page.locator("body")).to_have_attribute("data-upgraded", "yes")
    if noticed_by == "another screen":
        installed.heading("My games")
        installed.follow("Back to the box")
    if noticed_by != "a move":
        assert installed.look()["lifted"] == [7]
    assert installed.play(until="Roll")["shut"] == [7]
    wait_until(lambda: not set(old_files) & set(installed.page.evaluate(KEPT)))


def test_a_connection_lost_during_an_upgrade_leaves_the_kept_copy_whole(server, installed, upgrade):
    upgrade()
    new = installed.context.request.get("/")
    page = (200, {}, new.text())
    stale = (409, {}, '{"code": "stale-page", "detail": "Reload."}')
    # The page hears of the upgrade, and the new page comes, but none of its files do.
    replies = [stale]
    with in_its_place(
        server,
        lambda path: (
            (replies and replies.pop()) if "/api/" in path else path.startswith("/games") and page
        ),
    ):
        with installed.page.expect_event("load"):
            installed.resume()
        expect(installed.page.get_by_role("alert")).to_contain_text("No connection")
    installed.page.reload()
    expect(installed.page.get_by_role("alert")).to_contain_text("No connection")


def test_with_the_browsers_storage_full_the_page_loads_and_upgrades(server, installed, upgrade):
    devtools = installed.context.new_cdp_session(installed.page)
    devtools.send("Storage.overrideQuotaForOrigin", {"origin": server.url, "quotaSize": 1})
    kept = installed.page.evaluate(KEPT)
    upgrade()
    installed.page.reload()
    expect(installed.page.locator("body")).to_have_attribute("data-upgraded", "yes")
    installed.follow("Learn")
    installed.follow("How to play")
    installed.heading("How to play")
    assert installed.page.evaluate(KEPT) == kept


def test_through_the_worker_the_server_renews_a_language_and_the_page_can_change_it(installed):
    for name, code in [("Deutsch", "de"), ("Français", "fr")]:
        installed.visit("/settings").page.get_by_label(name).click()
        installed.heading(strings(code)["nav.settings"])
    [cookie] = [each for each in installed.context.cookies() if each["name"] == "language"]
    # The page itself asks for only a year.
    assert (cookie["value"], cookie["expires"] > time.time() + 390 * 24 * 3600) == ("fr", True)
