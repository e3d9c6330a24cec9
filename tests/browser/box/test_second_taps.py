"""No button takes another's place under a finger. The clock is stopped, so each gap is exact."""

from playwright.sync_api import expect

from tests.browser.tours import named, sit_at
from tests.browser.tours.table import enter, leaving

SLOW_DOUBLE_TAP = 450


def tap_twice(player, label, between):
    """Both taps land on the same spot, whatever has come to lie there."""
    expect(player.button(label)).to_be_enabled()
    place = player.button(label).bounding_box()
    spot = place["x"] + place["width"] / 2, place["y"] + place["height"] / 2
    player.page.touchscreen.tap(*spot)
    between()
    player.let_pass(SLOW_DOUBLE_TAP)
    player.page.touchscreen.tap(*spot)


def test_a_slow_double_tap_neither_shuts_a_box_nor_undoes_two_moves(arrive):
    player = arrive(
        None, hurry=False, remembers={"leaving": True, "speed": "relaxed"}
    ).stop_the_clock()
    sit_at(player, "rounds", named("Ann", "Kid"), real_dice=True)
    enter(player, leaving(9), leaving(8)).page.reload()
    expect(player.page.locator("#keypad")).to_be_visible()
    player.let_pass(1500)
    player.press(player.button("None left open"))
    expect(player.main).to_have_text("Kid’s turn")
    player.let_pass(1500)

    tap_twice(player, "Kid’s turn", lambda: expect(player.main).to_have_text("Leave these"))
    player.let_pass(1500)
    expect(player.main).to_be_disabled()
    turn = player.page.locator("#keypad p")
    tap_twice(player, "Undo", lambda: expect(turn).to_have_text("Ann’s turn"))
    player.let_pass(1500)
    expect(player.button("Undo")).to_be_enabled()

    player.button("Undo").press("Enter")
    expect(turn).to_have_text("Kid’s turn")
    player.let_pass(SLOW_DOUBLE_TAP)
    player.page.keyboard.press("Enter")
    player.follow("Scores")
    player.let_pass(1500)
    player.follow("Back to the box")
    expect(player.button("None left open")).to_be_visible()
    player.let_pass(SLOW_DOUBLE_TAP)
    expect(player.button("None left open")).to_be_disabled()
    assert [event["type"] for event in player.game()["events"]] == [*["leave"] * 3, *["undo"] * 2]


def test_a_second_tap_on_the_tray_to_skip_enters_no_face(arrive):
    player = arrive(None, hurry=False, remembers={"leaving": False}).stop_the_clock()
    sit_at(player, "rounds", [*[{"computer": "easy"}] * 2, *named("Ann")], real_dice=True)
    player.let_pass(750)
    player.press(player.page.locator("#tray.skippable"))
    player.let_pass(SLOW_DOUBLE_TAP)
    face, tapped = player.page.locator("#keypad button").first, player.page.locator("#keypad p svg")
    face.tap()
    expect(tapped).to_have_count(0)
    player.let_pass(300)
    face.tap()
    expect(tapped).to_have_count(1)
