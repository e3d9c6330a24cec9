"""Nothing but finishing or giving up loses a player's place."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.player import GO_TO, round_begins
from tests.browser.tours import LOSES, finish_by_api, match_at, named, other_device, sit_at

FAULT = {"status": 500, "json": {"code": "server-fault", "detail": "The server has a fault."}}


@pytest.fixture
def thrown(server, arrive):
    """In a match, with a 7 to play."""
    player = arrive(None)
    player.open(f"/games/{match_at(player, server, LOSES, 1)['id']}").look()
    return player


def test_a_reload_keeps_the_throw_and_the_lifted_tiles(thrown):
    thrown.pick(4)
    thrown.pick(2)
    thrown.page.reload()
    expect(thrown.page.get_by_role("img", name="The dice show 2 and 5")).to_be_visible()
    expect(thrown.page.locator("#sum")).to_have_text("4 + 2 of 7")
    thrown.press(thrown.button("Clear"))
    assert thrown.open("/").look()["lifted"] == []


def test_a_reload_keeps_half_a_throw_of_real_dice(arrive):
    player = sit_at(arrive(None), "rounds", named("Ann", "Bo"), real_dice=True)
    player.press(player.button("Enter each throw"))
    player.press(player.page.locator("#keypad").get_by_role("button", name="3"))
    player.page.reload()
    player.press(player.page.locator("#keypad").get_by_role("button", name="5"))
    expect(player.page.locator("#sum")).to_have_text("8")


def test_each_level_carries_on_whatever_was_looked_at_or_played_meanwhile(thrown):
    medium = thrown.page.url
    thrown.choose_match("Hard")
    thrown.play(until="Shut")
    hard = thrown.page.url
    thrown.choose_match("Easy")
    thrown.follow("Play")
    thrown.page.reload()
    onward = thrown.page.get_by_role("link", name="Round 1")
    expect(onward).to_have_count(2)
    assert onward.evaluate_all("(links) => links.map((link) => link.href)") == [hard, medium]
    expect(thrown.open("/").page).to_have_url(hard)

    thrown.context.clear_cookies()
    assert thrown.open("/").look()["status"].startswith("Roll, then")
    thrown.follow("Play")
    thrown.heading("Play the computer")
    expect(onward).to_have_count(0)


def test_what_the_first_release_kept_in_the_browser_still_counts(server, arrive):
    first = arrive(None)
    game = match_at(first, server, LOSES, 1, level="easy")
    kept = {
        "level": "easy",
        "sound": False,
        "unfinished": game["id"],
        "games": {game["id"]: {"commitment": game["commitment"], "passed": 0}},
        "unsent": {"place": f"{game['id']} 1", "tiles": [3, 4]},
    }
    player = arrive(None, remembers=kept)
    player.context.add_cookies(first.context.cookies())
    player.open("/level").follow("Round 1")
    assert player.play(until="Roll")["shut"] == [3, 4]
    expect(player.button("Sound")).to_have_attribute("aria-pressed", "false")


def test_a_fault_while_opening_forgets_nothing_and_shows_nothing_false(thrown):
    thrown.play(until=round_begins(2))
    address, before = thrown.page.url, thrown.game()
    thrown.page.evaluate("localStorage.removeItem('shutbox bulky')")  # the last sight of it
    thrown.excuse("500")
    held = []
    thrown.page.route("**/api/games/*", lambda route: held.append(route))
    thrown.open("/")
    expect(thrown.status).to_have_text("Fetching the game…")
    for hidden in (".tile", "#slate td"):
        expect(thrown.page.locator(hidden).locator("visible=true")).to_have_count(0)
    thrown.check_screen()

    thrown.requests.clear()
    thrown.page.keyboard.press("Enter")
    thrown.main.tap(force=True)
    thrown.page.route("**/api/games/*", lambda route: route.fulfill(**FAULT))
    held[0].fulfill(**FAULT)
    expect(thrown.page.get_by_role("alert")).to_contain_text("The server has a fault")
    expect(thrown.page.get_by_text("This game is kept on the server.")).to_be_visible()
    thrown.page.unroute_all(behavior="wait")
    expect(thrown.page).to_have_url(address)
    expect(thrown.page.locator("#slate td:last-child")).to_have_text(["85", "92"])
    assert ({request.method for request in thrown.requests}, thrown.game()) == ({"GET"}, before)


def test_keys_do_not_reach_the_game_that_another_is_about_to_replace(thrown):
    held = []
    thrown.pick(7)
    thrown.page.route("**/api/daily/today", lambda route: held.append(route))
    thrown.requests.clear()
    with thrown.page.expect_request("**/api/daily/today"):
        thrown.page.evaluate(GO_TO, "/daily")
    thrown.page.evaluate("document.activeElement.blur()")
    thrown.page.keyboard.press("Enter")
    thrown.follow("Learn")
    thrown.heading("Learn")
    assert {request.method for request in thrown.requests} == {"GET"}
    held.pop().abort()
    thrown.excuse("net::ERR")


@pytest.mark.parametrize("address", ["/learn?variant=junior", "/daily"])
def test_changing_language_keeps_the_screen_the_focus_and_the_way_back(arrive, address):
    player = arrive(address, keyboard=True)
    player.look()
    player.follow("Settings")
    player.page.get_by_label("English").focus()
    player.page.keyboard.press("ArrowRight")
    expect(player.page.locator("html")).to_have_attribute("lang", "es")
    expect(player.page).to_have_url("/settings")
    expect(player.page.get_by_label("Español")).to_be_focused()
    player.page.locator(".back").click()
    expect(player.page).to_have_url(address)


@pytest.mark.parametrize("how", ["reopened", "resumed"])
def test_a_daily_finished_at_another_device_is_finished_here(server, arrive, how):
    player = arrive("/daily")
    player.play(until="Shut")
    with other_device(player, server) as same:
        server.play(same, player.game())
    player.open("/") if how == "reopened" else player.resume()
    expect(player.main).to_have_text("Your rank")
    if how == "reopened":
        player.open("/daily").heading("The Daily")


def test_a_move_in_another_window_is_caught_up_with(thrown):
    action = {"seq": 1, "type": "shut", "tiles": [3, 4]}
    thrown.context.request.post(f"/api/games/{thrown.game()['id']}/actions", data=action)
    thrown.pick(7)
    thrown.go_on()
    expect(thrown.page.get_by_role("alert")).to_contain_text("another window")
    assert thrown.play(until="Roll")["shut"] == [3, 4]
    assert "409" in thrown.errors.pop()


def test_a_page_resumed_or_loaded_the_next_morning_shows_the_new_day(server, arrive):
    player = arrive(None)
    screens = [
        ("/games/{id}", "#status", "The Daily: one try"),
        ("/daily", "#sheet", "June 17, 2026"),
        ("/daily/2026-06-17", "#sheet", "June 18, 2026"),
        ("/me", "#sheet [aria-current=date]", "19"),
    ]
    for tomorrow, (address, shown, today) in enumerate(screens, 16):
        game = finish_by_api(player, server, format="daily")
        with player.page.expect_response(re.compile("/api/(daily/today|me/games)$")):
            player.open(address.format(**game))
        server.set_time(f"2026-06-{tomorrow}T07:00Z")
        # Again and again, since the page may not yet have read what day it was.
        player.page.evaluate("setInterval(() => dispatchEvent(new Event('focus')), 200)")
        expect(player.page.locator(shown)).to_contain_text(today)
        player.page.goto("about:blank")
    player.open(f"/games/{game['id']}")
    expect(player.page.get_by_role("alert")).to_have_text("A new Daily is ready.")


def test_a_daily_left_unfinished_overnight_stays_and_says_that_it_is_unranked(server, arrive):
    player = arrive("/daily")
    player.play(until="Shut")
    address = player.page.url
    server.set_time("2026-06-16T07:00Z")
    player.resume()
    expect(player.page.get_by_role("alert")).to_have_text("A new Daily is ready.")
    expect(player.page.locator("#whose")).to_have_text("Unranked · Round 1")
    expect(player.page).to_have_url(address)


@pytest.mark.parametrize(
    "storage",
    [
        'Object.defineProperty(window, "localStorage", {get() { throw new Error("denied") }})',
        """localStorage.shutbox ??= '{"sound": true, "games": 5, "unsent": null}';
        Storage.prototype.setItem = () => { throw new DOMException("", "QuotaExceededError") }""",
    ],
    ids=["forbidden", "full"],
)
def test_play_needs_neither_storage_nor_a_secure_context(arrive, storage):
    player = arrive(None)
    insecure = "delete Crypto.prototype.subtle; delete Crypto.prototype.randomUUID;"
    player.context.add_init_script(insecure + storage)
    player.open().look()
    player.press(player.button("Sound"))
    player.play(until=round_begins(2))
    expect(player.button("Sound")).to_have_attribute("aria-pressed", "false")


def test_a_look_at_a_game_that_does_not_come_leaves_the_one_in_hand(thrown):
    thrown.choose_match("Hard")
    thrown.follow("Play")
    thrown.follow("Round 1")
    thrown.pick(4)
    assert thrown.page.evaluate("JSON.parse(localStorage.shutbox).level") == "medium"
    thrown.excuse("net::ERR")
    thrown.page.route("**/api/**", lambda route: route.abort())
    thrown.page.evaluate(GO_TO, "/daily")
    expect(thrown.status).to_have_text("Fetching the game…")
    thrown.page.go_back()
    assert thrown.look()["lifted"] == [4]


def test_back_finds_a_match_whose_first_throw_was_still_on_its_way(arrive):
    player, held = arrive("/match/easy"), []
    player.page.route("**/api/me", lambda route: held.append(route), times=1)
    with player.page.expect_request("**/api/me"):
        player.go_on()
    player.follow("Learn")
    player.heading("Learn")
    with player.page.expect_response("**/actions*"):
        held.pop().continue_()
    player.page.go_back()
    expect(player.main).to_have_text("Shut")


def test_a_daily_that_has_become_its_board_is_not_the_way_back(server, arrive):
    player = arrive("/daily")
    player.look()
    finish_by_api(player, server, format="daily")
    player.follow("Daily")
    player.follow("Done, with")
    player.heading("The Daily")
    player.follow("Back to the box")
    expect(player.status).to_contain_text("Roll, then")
