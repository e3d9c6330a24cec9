"""No button takes another's place under a finger. The clock is stopped, so each gap is exact."""

import pytest
from playwright.sync_api import expect

from tests.browser.tours import named, sit_at

SLOW_DOUBLE_TAP = 450


@pytest.fixture
def real_table(arrive):
    def sit(*others, **options):
        player = arrive(None, hurry=False, **options).stop_the_clock()
        return sit_at(player, "rounds", [*named("Ann"), *others], real_dice=True)

    return sit


def leave(player, tile):
    player.let_pass(1100)
    player.tile(tile).tap()
    player.press(player.button("Leave these"))
    expect(player.status).to_contain_text(str(tile))
    expect(player.page.locator("#rack .shut")).to_have_count(8)


def actions_sent(player):
    """A round trip to the page comes first, so that any request of the last tap is known."""
    player.page.evaluate("fetch('/api/health').then(() => 0)")
    return sum("/actions" in request.url for request in player.requests)


def test_a_second_tap_on_the_next_turn_records_no_box(real_table):
    player = real_table(*named("Kid"), remembers={"leaving": True, "wait": True})
    leave(player, 9)
    player.let_pass(1100)
    player.press(player.button("Kid’s turn"))
    player.let_pass(SLOW_DOUBLE_TAP)
    expect(player.main).to_have_text("None left open")
    player.main.tap(force=True)
    assert actions_sent(player) == 1


@pytest.mark.parametrize("keyboard", [False, True])
def test_a_double_tap_on_undo_takes_back_one_entry_and_makes_none(real_table, keyboard):
    player = real_table(*named("Kid"), remembers={"leaving": True})
    for tile in (9, 8):
        leave(player, tile)
        player.let_pass(1800)
    player.let_pass(1100)
    undo = player.button("Undo")
    undo.press("Enter") if keyboard else undo.tap()
    expect(player.page.locator("#whose")).to_have_text("Kid · Round 1")
    player.let_pass(SLOW_DOUBLE_TAP)
    player.page.keyboard.press("Enter") if keyboard else undo.tap(force=True)
    assert actions_sent(player) == 3
    player.let_pass(300)
    expect(undo).to_be_enabled()


def test_a_second_tap_on_the_tray_to_skip_enters_no_face(arrive):
    player = arrive(None, hurry=False).stop_the_clock()
    sit_at(player, "rounds", [{"computer": "easy"}, *named("Ann")], real_dice=True)
    player.press(player.page.locator("#tray.skippable"))
    player.let_pass(SLOW_DOUBLE_TAP)
    face, tapped = player.page.locator("#keypad button").first, player.page.locator("#keypad p svg")
    face.tap()
    expect(tapped).to_have_count(0)
    player.let_pass(300)
    face.tap()
    expect(tapped).to_have_count(1)
