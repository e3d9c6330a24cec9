"""Upgrades a phone that installed an earlier release: python -m tests.released.upgrade COMMIT

It runs that release's own server, exported site and service worker, so it needs git's history.
"""

import subprocess
import sys
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp
from urllib.parse import urlsplit

from playwright.sync_api import expect, sync_playwright

from shutbox.server.pages.build import current_build
from tests.browser import device
from tests.browser.player import Player
from tests.browser.tours import LOSES
from tests.kit.chromium import launch
from tests.kit.server_process import source_at
from tests.kit.serving import SHUTBOX, process

BUILD = 'JSON.parse(document.getElementById("boot").textContent).build'


def position(player):
    seen, dice = player.look(), player.page.locator("#dice").get_attribute("aria-label")
    return player.page.url, dice, [seen[key] for key in ("main", "round", "shut", "lifted")]


def begin_a_match_and_a_lesson(player):
    player.visit("/match/hard").play(until=device.after_a_move)
    match = position(player)
    player.visit("/learn").go_on()
    expect(player.main).to_have_text("Shut")
    return match, position(player)


def finish_a_race(player):
    player.visit(device.TWO_RACERS).press(player.button("Start").first)  # 0.2.0 has two
    player.play(until="Rematch")


def check_all_is_there(player, begun):
    player.page.goto("about:blank")
    player.open("/")
    assert player.page.evaluate(BUILD) == current_build().name
    match, lesson = begun
    assert position(player.visit("/match")) == match
    # Whoever opens a lesson anew may be the next child, so they are offered the old box.
    player.visit("/learn").look()
    player.press(player.button("Back to old box"))
    expect(player.main).to_have_text("Shut")
    assert position(player) == lesson
    player.visit("/me")
    expect(
        player.page.locator(".past-table, .way:not(.past-table *)", has_text="Race")
    ).to_have_count(1)
    offline_page = "caches.match(new URL('./', location).href).then((page) => page.text())"
    while current_build().name not in player.page.evaluate(offline_page):
        player.page.wait_for_timeout(100)


def check_it_opens_offline(player):
    player.page.goto("about:blank")
    player.open("/how-to-play").heading("How to play")
    assert player.page.evaluate(BUILD) == current_build().name
    assert player.unexcused_errors() == []


def with_a_server(browser, old, folder):
    serving = partial(process, "--db", folder / "db", "--port")
    with serving(0, cwd=old) as (_, url):
        player = device.install(Player(browser, url, service_workers="allow"), LOSES)
        begun = begin_a_match_and_a_lesson(player)
    finish_a_race(player)
    with serving(urlsplit(url).port):
        player.page.wait_for_function(f"() => {device.HELD}.every((held) => held.sentAs)")
        check_all_is_there(player, begun)
    check_it_opens_offline(player)


def as_a_site(browser, old, folder):
    export = partial(subprocess.run, [*SHUTBOX, "export-site", folder / "site/box"], check=True)
    export(cwd=old)
    with device.file_server(folder / "site") as host:
        player = device.install(Player(browser, f"{host}/box/", service_workers="allow"), LOSES)
        begun = begin_a_match_and_a_lesson(player)
        finish_a_race(player)
        export()
        check_all_is_there(player, begun)
    check_it_opens_offline(player)


if __name__ == "__main__":
    with TemporaryDirectory() as scratch, sync_playwright() as tool, launch(tool) as chromium:
        source = source_at(sys.argv[1], mkdtemp(dir=scratch))
        for upgrade in (with_a_server, as_a_site):
            upgrade(chromium, source, Path(scratch))
            print(f"{upgrade.__name__}: the match, the lesson and the race are all there.")
