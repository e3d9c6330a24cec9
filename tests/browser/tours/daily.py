"""The Daily, a challenge, and what is kept of them."""

import re

from playwright.sync_api import expect

from tests.browser.tours import (
    AWKWARD_NAMES,
    a_crowd,
    finish_by_api,
)
from tests.kit.visitor import Visitor, last_choice


def the_daily(player, server):
    player.visit("/me").heading("My games")
    yield "my-games-empty"
    player.visit("/daily/2026-06-15").heading("The Daily")
    yield "daily-empty"
    player.visit("/daily").look()
    yield "daily-first"
    for day in range(15, 18):
        server.set_time(f"2026-06-{day}T12:00Z")
        finish_by_api(player, server, level="easy" if day % 2 else "hard")
        game = finish_by_api(player, server, format="daily")
    a_crowd(server, {"format": "daily"}, AWKWARD_NAMES)
    player.visit(f"/games/{game['id']}").heading(re.compile("win|draw"))
    yield "daily-over"
    player.go_on()
    player.heading("The Daily")
    yield "daily-board"
    server.set_time("2026-06-18T12:00Z")
    finish_by_api(player, server, last_choice, format="daily", day="2026-06-17")
    player.visit("/daily/2026-06-17").heading("Your latest replay")
    yield "daily-replayed"
    player.context.request.post("/api/games", data={"format": "match"})
    player.visit("/me").heading("My games")
    yield "my-games"
    player.follow("Your name and data")
    player.press(player.button("Make my recovery link"))
    player.press(player.button("Delete my data"))
    expect(player.page.get_by_label("Your recovery link")).to_be_visible()
    yield "my-data"
    with Visitor(server.url) as other:
        other.patch("/me", json={"name": "Ann"})
        other.start("daily")
        secret = other.post("/me/recovery").json()["secret"]
    player.visit(f"/recover#{secret}").heading("Carry on here")
    yield "recover"


def a_challenge(player, server):
    player.visit("/friends/challenge").heading("Challenge friends")
    yield "friends"
    player.press(player.button("Make the link"))
    player.heading("Challenge")
    yield "challenge-new"
    settings = {"challenge": player.page.url.split("/")[-1]}
    a_crowd(server, settings, AWKWARD_NAMES[:2])
    finish_by_api(player, server, **settings)
    player.visit(player.page.url).heading("Challenge")
    yield "challenge-board"


TOURS = [the_daily, a_challenge]
