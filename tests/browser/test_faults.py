"""Faults that players have met in other dice games, and a connection that fails."""

import pytest
from playwright.sync_api import expect

from tests.browser.tours import LOSES

LEAVES_THE_ONE_THEN_THROWS_ONE = 48


def test_a_double_click_on_roll_throws_once_and_on_shut_never(server, arrive):
    server.deal_from(LOSES)
    player = arrive(size="desktop", hurry=False)
    player.look()
    player.main.dblclick()
    player.pick(7)
    assert player.game()["event_count"] == 1
    player.main.dblclick(delay=40)
    player.play(until="Roll")
    assert [event["type"] for event in player.game()["events"]] == ["roll", "shut"]


def test_a_reload_gives_the_same_throw_even_a_bad_one(server, arrive):
    server.deal_from(LOSES)
    player = arrive()
    player.play(until="Shut")
    player.page.reload()
    expect(player.page.get_by_role("img", name="The dice show 2 and 5")).to_be_visible()
    player.play(until="Computer’s turn")
    game = player.game()
    for path in (player.page.url, "/"):
        player.open(path)
        expect(player.status).to_have_text("No open tiles make 7. You leave 15, and score 85.")
        expect(player.page.get_by_role("img", name="The dice show 5 and 2")).to_be_visible()
    assert player.game() == game


@pytest.mark.parametrize("keyboard", [False, True])
def test_one_die_shows_a_1_and_shuts_the_1(server, arrive, keyboard):
    server.deal_from(LEAVES_THE_ONE_THEN_THROWS_ONE)
    player = arrive(keyboard=keyboard)
    player.play(until=lambda seen: player.tiles(":not(.shut)") == [1])
    expect(player.button("Roll one die")).to_be_enabled()
    player.page.keyboard.press("1") if keyboard else player.press(player.button("Roll one die"))
    expect(player.page.get_by_role("img", name="The dice show 1")).to_be_visible()
    player.play(until="Computer’s turn")
    expect(player.page.locator(".lid")).to_be_visible()
    assert player.game()["seats"][0]["penalties"] == [0]


def test_a_screen_reader_hears_the_dice_the_moves_and_the_result(server, arrive):
    server.deal_from(LOSES)
    player = arrive(keyboard=True)
    expect(player.page.get_by_role("log")).to_have_attribute("aria-live", "polite")
    player.play(until="Shut")
    assert "You threw 2 and 5. That is 7. Open: 1, 2, 3" in player.heard()
    player.play(until="Roll")
    assert "You shut 7." in player.heard()
    player.play(until="Next round")
    assert "Computer threw" in player.heard()
    assert "Computer leaves 8, and scores 92." in player.heard()


@pytest.mark.parametrize(
    ("lost", "until", "penalties"),
    [("answer", "Play again", [15, 4, 27, 12, 16]), ("request", "Computer’s turn", [15])],
)
def test_a_match_with_the_connection_dropped_mid_move(server, arrive, lost, until, penalties):
    def drop(route):
        if lost == "answer":
            route.fetch()
        route.abort()

    server.deal_from(LOSES)
    player = arrive()
    player.play(until="Shut")
    player.page.route("**/actions*", drop)
    player.pick(7)
    player.go_on()
    assert player.tiles(".shut") == [7]
    expect(player.page.get_by_role("alert")).to_contain_text("No connection")
    player.check_screen()
    player.page.unroute_all(behavior="wait")
    expect(player.page.get_by_role("alert")).to_be_empty()
    player.play(until=until)
    assert player.game()["seats"][0]["penalties"] == penalties
    # The browser itself logs each request that fails.
    player.errors[:] = [error for error in player.errors if "net::ERR_FAILED" not in error]


def test_a_move_in_another_window_is_caught_up_with(server, arrive):
    server.deal_from(LOSES)
    player = arrive()
    player.play(until="Shut")
    action = {"seq": 1, "type": "shut", "tiles": [3, 4]}
    player.context.request.post(f"/api/games/{player.game()['id']}/actions", data=action)
    player.pick(7)
    player.go_on()
    expect(player.page.get_by_role("alert")).to_contain_text("another window")
    player.play(until="Roll")
    assert player.tiles(".shut") == [3, 4]
    assert "409" in player.errors.pop()


def test_play_needs_neither_storage_nor_a_secure_context(arrive):
    player = arrive()
    player.context.add_init_script(
        """delete Crypto.prototype.subtle; delete Crypto.prototype.randomUUID;
        Object.defineProperty(window, "localStorage", {get() { throw new Error("denied") }})"""
    )
    player.open().play(until="Next round")
    assert len(player.game()["seats"][1]["penalties"]) == 1


def test_trying_a_failed_screen_again_waits_for_the_move_in_hand(server, arrive):
    server.deal_from(LOSES)
    player = arrive()
    player.play(until="Shut")
    address = player.page.url
    player.pick(7)
    player.context.set_offline(True)
    player.go_on()
    player.follow("Settings")
    player.press(player.button("Try again"))
    player.context.set_offline(False)
    player.heading("Settings")
    assert player.open(address).game()["seq"] == 2
    player.errors[:] = [error for error in player.errors if "DISCONNECTED" not in error]


def test_looking_at_the_levels_does_not_drop_the_match(server, arrive):
    server.deal_from(LOSES)
    player = arrive()
    player.play(until="Shut")
    address = player.page.url
    player.follow("Level")
    player.follow("Carry on")
    expect(player.page).to_have_url(address)
    player.open("/match/hard").look()
    expect(player.open("/").page).to_have_url(address)
    player.context.clear_cookies()
    expect(player.open("/").main).to_have_text("Roll")
