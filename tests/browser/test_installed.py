"""With the service worker on."""

import json
import shutil
from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

from shutbox.server import assets
from tests.browser.tours import LOSES

KEPT = """async () => (await Promise.all((await caches.keys()).map(async (name) =>
  (await (await caches.open(name)).keys()).map((request) => request.url)))).flat()"""


@pytest.fixture
def installed(server, arrive):
    server.deal_from(LOSES)
    player = arrive(service_workers="allow")
    player.page.evaluate(
        """navigator.serviceWorker.controller ||
           new Promise((done) => navigator.serviceWorker.oncontrollerchange = done).then(() => 0)"""
    )
    player.play(until="Shut")
    return player


def test_the_manifest_has_what_a_home_screen_needs(installed):
    found = installed.context.new_cdp_session(installed.page).send("Page.getAppManifest")
    manifest = json.loads(found["data"])
    assert (found["errors"], manifest["display"], manifest["start_url"]) == ([], "standalone", "/")
    assert {"192x192", "512x512"} <= {icon["sizes"] for icon in manifest["icons"]}
    assert all(
        installed.context.request.get(urljoin(found["url"], icon["src"])).ok
        for icon in manifest["icons"]
    )


def test_with_no_connection_it_shows_the_box_and_goes_on_afterwards(server, installed):
    server.stop()
    installed.pick(7)
    installed.go_on()
    installed.page.reload()
    expect(installed.page.get_by_role("alert")).to_contain_text("No connection")
    expect(installed.page.locator(".tile")).to_have_count(9)
    server.start()
    expect(installed.page.locator(".tile.shut")).to_have_text("7")
    installed.play(until="Computer’s turn")
    assert installed.game()["seats"][0]["penalties"] == [15]
    assert [url for url in installed.page.evaluate(KEPT) if "/api/" in url] == []
    installed.errors[:] = [error for error in installed.errors if "net::ERR" not in error]


def test_old_scripts_never_act_on_an_upgraded_server(server, installed, tmp_path, monkeypatch):
    web = shutil.copytree(assets.WEB, tmp_path / "web")
    with (web / "js/main.js").open("a") as script:
        script.write("document.body.dataset.upgraded = 'yes';")
    monkeypatch.setattr(assets, "WEB", web)
    server.restart()

    installed.pick(7)
    with installed.page.expect_response("**/actions*") as stale:
        installed.go_on()
    assert stale.value.status == 409
    expect(installed.page.locator("body")).to_have_attribute("data-upgraded", "yes")
    installed.play(until="Roll")
    assert installed.tiles(".shut") == [7]
    installed.play(until="Computer’s turn")
    installed.page.reload()
    expect(installed.page.locator("body")).to_have_attribute("data-upgraded", "yes")
    installed.errors[:] = [error for error in installed.errors if "409" not in error]
