"""What each release kept in a browser must keep opening."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

KEPT = sorted(Path(__file__).parents[2].glob("released/*/browser.json"))


@pytest.mark.parametrize("file", KEPT, ids=lambda file: file.parent.name)
def test_a_devices_games_go_on_and_go_up(server, arrive, file):
    kept = json.loads(file.read_text())
    stored = [{"name": name, "value": value} for name, value in kept["storage"].items()]
    player = arrive(storage_state={"origins": [{"origin": server.url, "localStorage": stored}]})
    assert kept["seen"].items() <= player.look().items()
    player.play(until=lambda seen: seen["round"] > kept["seen"]["round"])
    player.follow("My games")
    expect(player.page.locator(".past-table")).to_contain_text("Race")
