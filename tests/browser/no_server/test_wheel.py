"""The built package, away from the checkout: with its server stopped, and as plain files."""

import json
import subprocess
import sys
from functools import partial
from urllib.parse import urljoin, urlsplit

from playwright.sync_api import expect

from shutbox.play.records.record import read_record
from shutbox.play.records.verify import verify
from shutbox.server.pages.build import current_build
from tests.browser import device
from tests.browser.conftest import NO_PIXELS
from tests.browser.player import Player
from tests.browser.tours import LOSES
from tests.kit.catalogues import strings
from tests.kit.serving import SHUTBOX, process

LINKS = """[...document.querySelectorAll("a[href]")].filter((link) => link.checkVisibility())
  .map((link) => link.getAttribute("href"))"""


def test_python_finds_the_wheel_and_it_has_every_file_of_the_page(wheel):
    ask = "from shutbox.server.pages.build import *; print(STATIC, current_build().name)"
    said = subprocess.run([sys.executable, "-c", ask], cwd=wheel, capture_output=True, text=True)
    assert said.stdout.split() == [str(wheel / "shutbox/static"), current_build().name]


def test_games_are_finished_with_the_server_stopped_and_each_goes_up_once(wheel, browser, tmp_path):
    serving = partial(process, "--db", tmp_path / "db", "--port", cwd=wheel)
    profile = device.Profile(browser, tmp_path / "profile", NO_PIXELS)
    with serving(0) as (_, url):
        player = device.install(Player(profile, url, service_workers="allow"), LOSES)
    player.page.reload()
    device.finish_a_hard_match(player)
    device.finish_a_lesson(player)
    player.visit(device.TWO_RACERS).press(player.button("Start"))
    before = player.play(until=device.after_a_move)
    player.context.close()
    assert player.unexcused_errors() == []

    player = device.install(Player(profile, url, service_workers="allow"), LOSES)
    assert player.look()["shut"] == before["shut"]
    device.reload_in_place(player)
    player.play(until="Rematch")
    played = [held["saved"]["events"] for held in player.page.evaluate(device.HELD)]

    with serving(urlsplit(url).port):
        player.page.wait_for_function(f"() => {device.HELD}.every((held) => held.sentAs)")
        player.page.reload()
        player.follow("My games")
        expect(player.page.get_by_role("link", name="Match, Hard")).to_have_count(1)
        expect(player.page.locator(".past-table")).to_have_count(1)
        expect(player.page.locator(".past-table")).to_contain_text("Race")
        kept = player.context.request.get("/api/me/export").json()["games"]
        kinds = [(game["format"], game.get("lesson"), game["on_device"]) for game in kept]
        assert sorted(kinds, key=str) == [
            ("match", None, True),
            ("race", None, True),
            ("rounds", True, True),
        ]
        assert sorted(len(game["events"]) for game in kept) == sorted(map(len, played))
        player.follow("Match, Hard")
        player.look()
        player.press(player.button("Review"))
        player.follow("Check the dice")
        expect(player.page.locator("#sheet")).to_contain_text("The device held the seed")
        expect(player.page.locator(".finding")).to_contain_text("were fixed before play began")
        player.context.close()
    assert player.unexcused_errors() == []


def test_the_exported_site_installs_from_a_sub_path_and_shows_only_what_works(
    wheel, browser, tmp_path
):
    subprocess.run([*SHUTBOX, "export-site", tmp_path / "class 3/box"], cwd=wheel, check=True)
    with device.file_server(tmp_path) as host:
        site = f"{host}/class%203/box/"
        player = device.install(Player(browser, site, service_workers="allow"), LOSES)
        found = player.context.new_cdp_session(player.page).send("Page.getAppManifest")
        manifest = json.loads(found["data"])
        assert (found["errors"], urljoin(found["url"], manifest["start_url"])) == ([], site)
        for icon in manifest["icons"]:
            assert player.context.request.get(urljoin(found["url"], icon["src"])).ok
        device.finish_a_hard_match(player)
        expect(player.button("Review")).to_have_count(0)

    device.finish_a_lesson(player)
    device.finish_a_race(player)
    player.follow("Check the dice")
    with player.page.expect_download() as download:
        player.follow("Download the record")
    assert verify(read_record(download.value.path().read_bytes())).game.position.result

    unvisited, visited = ["/me", "/play", "/friends", "/learning"], set()
    while unvisited:
        visited.add(address := unvisited.pop())
        player.visit(address)
        assert player.page.title().split(" · ")[0] not in ("Not on this site", "Nothing here")
        links = player.page.evaluate(LINKS)
        assert all(link.startswith(("#/", "blob:")) for link in links), (address, links)
        unvisited += {link[1:] for link in links if link[0] == "#"} - visited - set(unvisited)
    assert {"/teachers/box", "/adviser", "/settings", "/rules"} <= visited
    player.visit("/daily").heading("Not on this site")
    player.visit("/learn?variant=junoir").heading("This link needs mending")

    player.visit("/settings").page.get_by_label("Deutsch").click()
    player.heading(strings("de")["nav.settings"])
    expect(player.visit("/match/easy").main).to_have_text(strings("de")["button.roll"])
    player.context.close()
    assert player.errors == []
    assert [each.url for each in player.requests if not each.url.startswith((site, "blob:"))] == []
