"""Walks through every screen and state, stopping at each. The tests and the gallery both follow."""

import re
from contextlib import contextmanager
from functools import partial
from random import Random

from playwright.sync_api import expect

from tests.browser.player import round_begins
from tests.kit.visitor import Visitor, any_choice, first_choice, last_choice

# Seeds, by what they deal to someone who shuts the highest tiles first at medium.
SHUTS_THE_FIRST_BOX_AND_WINS = 30
LOSES = 4
DRAWS = 173
SHORT_WIN, SHORT_LOSS = 753, 130


def wait_for_taps(player):
    player.page.evaluate(
        "localStorage.shutbox = JSON.stringify({...JSON.parse(localStorage.shutbox), wait: true})"
    )
    return player


def a_match(player, server):
    server.deal_from(SHUTS_THE_FIRST_BOX_AND_WINS)
    player.visit("/").look()
    yield "first"
    player.play(until=lambda seen: 6 in seen["glowing"] and 7 in seen["glowing"])
    yield "thrown"
    player.pick(2)
    yield "picking"
    player.pick(8)
    yield "complete"
    player.press(player.button("Clear"))
    player.play(until=lambda seen: "one die" in seen["status"])
    yield "one-die-or-two"
    wait_for_taps(player).play(until="Computer’s turn")
    yield "box-shut"
    player.play(until="Next round")
    yield "computer-done"
    player.play(until=round_begins(2))
    yield "next-box"
    player.play(until=lambda seen: "only move" in seen["status"])
    yield "forced"
    player.play(until="Computer’s turn")
    yield "no-move"
    server.deal_from(SHUTS_THE_FIRST_BOX_AND_WINS)
    player.visit(f"/games/{finish_by_api(player, server)['id']}").heading("You win!")
    yield "won"
    player.follow("Check the dice")
    player.heading("Check the dice")
    yield "dice-checked"


def other_levels(player, server):
    server.deal_from(1)
    player.visit("/match/easy").play(until="Shut")
    yield "easy-hint"
    player.follow("Check the dice")
    player.heading("Check the dice")
    yield "dice-secret"
    server.deal_from(LOSES)
    player.visit("/match/hard").look()
    yield "hard-first"
    player.play(until=lambda seen: len(player.tiles(".shut")) >= 2 and seen["glowing"])
    yield "hard-thrown"
    server.deal_from(LOSES)
    player.visit(f"/games/{finish_by_api(player, server)['id']}").heading("Computer wins")
    yield "lost"


def sheets(player, server):
    for path in ("level", "how-to-play", "settings", "dice", "teachers"):
        player.visit(f"/{path}")
        yield path
    player.open("/nowhere").heading("Nothing here")
    player.excuse("404")
    yield "nowhere"


def a_crowd(server, settings, names):
    """Has others play, each in their own way."""
    for number, name in enumerate(names):
        with Visitor(server.url) as other:
            other.patch("/me", json={"name": name})
            server.play(other, other.start(**settings), partial(any_choice, Random(number)))


AWKWARD_NAMES = ['<b>Bo</b> & "Co"', "W" * 24, "שרה לוי", "山田 太郎", "Zoë"]


@contextmanager
def other_device(player, server):
    """The same visitor, without the page."""
    player.context.request.post("/api/me")
    with Visitor(server.url) as same:
        cookies = {cookie["name"]: cookie["value"] for cookie in player.context.cookies()}
        same.cookies.set("shutbox", cookies["shutbox"], domain="127.0.0.1")
        yield same


def finish_by_api(player, server, choose=first_choice, **settings):
    with other_device(player, server) as same:
        return server.play(same, same.start(**settings), choose)


def match_at(player, server, seed, until, **settings):
    """A match of this browser's, played highest tiles first as far as `until`, a seq or a test."""
    server.deal_from(seed)
    with other_device(player, server) as same:
        reached = until if callable(until) else lambda game: game["seq"] == until
        return server.play(same, same.start(**settings), until=reached)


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
    player.context.request.post("/api/games", data={"format": "match"})
    player.visit("/me").heading("My games")
    yield "my-games"
    player.follow("Your name and data")
    player.press(player.button("Make my recovery link"))
    player.press(player.button("Delete my data"))
    expect(player.page.get_by_label("Your recovery link")).to_be_visible()
    yield "my-data"
    player.visit("/recover#0").heading("Carry on here")
    yield "recover"


def a_challenge(player, server):
    player.visit("/friends").heading("With friends")
    yield "friends"
    player.press(player.button("Make the link"))
    player.heading("Challenge")
    yield "challenge-new"
    settings = {"challenge": player.page.url.split("/")[-1]}
    a_crowd(server, settings, AWKWARD_NAMES[:2])
    finish_by_api(player, server, **settings)
    player.visit(player.page.url).heading("Challenge")
    yield "challenge-board"


def sit_at(player, format, seats, **settings):
    game = player.context.request.post(
        "/api/games", data={"format": format, "seats": seats, **settings}
    ).json()
    return player.visit(f"/games/{game['id']}")


def named(*names):
    return [{"name": name} for name in names]


def last_box(player, **settings):
    """Ann's box with real dice, which ends a game that a computer has thrown in."""
    seats = [{"computer": "easy"}, *named("Ann")]
    sit_at(player, "rounds", seats, rounds=1, real_dice=True, **settings)
    expect(player.page.locator("#keypad")).to_be_visible()
    player.excuse("409")
    return player


def tables(player, server):
    player.visit("/table").heading("Set a table")
    yield "setup"
    player.visit("/table?seats=person-hints,open,hard&variant=the-300").heading("Set a table")
    yield "setup-problem"
    last_box(player, variant="unlucky-seven").page.keyboard.type("34")
    expect(player.button("Confirm")).to_be_enabled()
    yield "real-final"
    sit_at(player, "drop-out", named("Ann", "Bo", *AWKWARD_NAMES, *"CDEFG")).look()
    wait_for_taps(player).play(until="Bo’s turn")
    yield "table-ended"
    player.go_on()
    player.look()
    yield "table-hand-over"
    player.follow("All 12 seats")
    player.heading("The scores")
    yield "table-scores"
    sit_at(player, "stake", named("Ann", "Bo", "Cy"), variant="the-300").play(until="Shut")
    yield "table-24-tiles"
    sit_at(player, "long", named("Ann", "Bo")).play(until="Reopen")
    player.pick(player.look()["glowing"][0])
    yield "table-reopening"
    sit_at(player, "rounds", named("Ann", "Bo"), rounds=1, real_dice=True, variant="digital")
    player.press(player.page.locator("#keypad button").nth(3))
    yield "real-faces"
    player.press(player.button("Result only"))
    for tile in (1, 5, 9):
        player.pick(tile)
    yield "real-left"
    for label in ("Leave these", "Bo’s turn", "None left open", "See the result"):
        player.press(player.button(label))
    player.heading("Bo wins")
    yield "table-won"
    sit_at(player, "drop-out", [*named("Ann"), {"open": True}, {"computer": "easy"}]).heading(
        "The table"
    )
    yield "lobby"
    player.visit("/rules").heading("Games for a table")
    yield "rules"


def odds(player, server):
    game = finish_by_api(player, server, last_choice)
    player.visit(f"/games/{game['id']}/review").heading("Luck and skill")
    player.press(player.button("Try it again").last)
    expect(player.page.get_by_text("would you")).to_be_visible()
    yield "review"
    player.visit("/adviser").heading("The adviser")
    yield "adviser"


def a_lesson(player, server):
    server.deal_from(LOSES)
    player.visit("/learn").go_on()
    for tile in (4, 3):
        player.pick(tile)
    player.go_on()
    player.play(until="Shut")
    for tile in (1, 6):
        player.pick(tile)
    player.go_on()
    yield "lesson"


def addresses(player, server):
    """Every screen, filled with play, by its address alone: so it will do in any language."""

    def made(path, **body):
        return player.context.request.post(f"/api/{path}", data=body).json()["id"]

    match = finish_by_api(player, server, last_choice, format="daily")["id"]
    challenge = made("challenges")
    finish_by_api(player, server, challenge=challenge)
    table = made("games", format="stake", real_dice=True, seats=named("Ann", "Bo"))
    lobby = made("games", format="long", seats=[*named("Ann"), {"open": True}])
    plain = (
        "level friends how-to-play settings me me/data recover table rules adviser teachers learn"
    )
    return {path.replace("/", "-"): f"/{path}" for path in plain.split()} | {
        "first": "/match/medium",
        "result": f"/games/{match}",
        "review": f"/games/{match}/review",
        "dice": f"/games/{match}/dice",
        "daily": "/daily/today",
        "challenge": f"/challenges/{challenge}",
        "real-dice": f"/games/{table}",
        "scores": f"/games/{table}/scores",
        "lobby": f"/games/{lobby}",
    }


TOURS = [a_lesson, odds, a_match, other_levels, sheets, the_daily, a_challenge, tables]
