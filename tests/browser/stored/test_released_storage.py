"""What each release kept in a browser must keep opening."""

import json
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.keeper import Keeper
from tests.browser.player import Player
from tests.browser.tours import other_device
from tests.kit.serving import Server
from tests.kit.visitor import accepted


def of_each_release(name):
    files = sorted(Path(__file__).parents[2].glob(f"released/*/{name}"))
    assert files
    return pytest.mark.parametrize("file", files, ids=lambda file: file.parent.name)


def storage_state(kept, url):
    stored = [{"name": name, "value": value} for name, value in kept["storage"].items()]
    origins = [{"origin": url, "localStorage": stored}]
    return {"origins": origins, "cookies": kept.get("cookies", [])}


@of_each_release("browser.json")
def test_a_devices_games_go_on_and_go_up(server, arrive, file):
    kept = json.loads(file.read_text())
    player = arrive(storage_state=storage_state(kept, server.url))
    assert kept["seen"].items() <= player.look().items()
    player.play(until=lambda seen: seen["round"] > kept["seen"]["round"])
    player.follow("My games")
    expect(player.page.locator(".past-table")).to_contain_text("Race")


@of_each_release("unsent.json")
def test_what_waited_for_the_line_is_sent(browser, tmp_path, file):
    kept = json.loads(file.read_text())
    with Server(shutil.copy(file.with_name("shutbox.sqlite"), tmp_path)) as server:
        server.set_time("2026-06-23T12:00Z")
        player = Player(browser, server.url, storage_state=storage_state(kept, server.url))
        with player.context, other_device(player, server) as cy:

            def arrived():
                sheet = accepted(cy.get(kept["night"]))["sheet"]
                [pupil] = accepted(cy.get(kept["class"]))["pupils"]
                return [row["penalties"] for row in sheet], pupil["helped"]

            assert arrived() == ([], 0)
            with player.page.expect_response("**/tablet"):
                player.open(kept["lesson"])
            Keeper(player).has_sent_all()
            assert arrived() == ([[7]], 1)
            assert player.errors == []
