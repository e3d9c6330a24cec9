"""Two rows, ten tiles, operations and a race, at the box itself."""

import pytest
from playwright.sync_api import expect

from tests.browser.fitting import SPILT
from tests.browser.player import throw
from tests.browser.tours import named, sit_at
from tests.browser.tours.boxes import enter, with_real_dice
from tests.kit.catalogues import strings

# Seeds for someone who follows the hints. The longer boxes have long sums and a lone die.
SHORT_BOXES = {"two-rows": 520, "times-tables": 165}
LONGER_BOXES = {"two-rows": 93, "times-tables": 45}
A_SHORT_RACE_WITH_A_MISS = 31

TARGETS = "(tiles) => tiles.map((tile) => tile.getBoundingClientRect().toJSON())"


def places(player):
    return player.page.locator("#rack .tile").evaluate_all(TARGETS)


def lifted(player):
    return player.look()["lifted"]


@pytest.mark.parametrize("language", ["de", "en", "es", "fr"])
def test_two_rows_and_times_tables_are_finished_on_a_small_phone(server, arrive, language):
    player = arrive(None, locale=language)
    rematch = strings(language)["button.rematch"]

    def fits(seen):
        assert seen["overflow"] == [0, 0]
        assert player.page.evaluate(SPILT) == []

    for variant, seed in (LONGER_BOXES if language == "de" else SHORT_BOXES).items():
        server.deal_from(seed)
        sit_at(player, "rounds", [{"name": "Ann", "hints": True}], rounds=1, variant=variant)
        assert min(min(tile["width"], tile["height"]) for tile in places(player)) >= 32
        player.play(until=rematch, each_step=fits)
        game = player.game()
        assert game["status"] == "finished"
        moves = [event["tiles"] for event in game["events"] if event["type"] == "shut"]
        assert max(map(max, moves)) > 9


def test_a_back_tile_stands_behind_its_front_tile_and_comes_and_goes_with_it(arrive):
    player = with_real_dice(arrive(None, remembers={"leaving": False}), variant="two-rows")
    front, back = places(player)[0], places(player)[17]
    assert front["x"] == back["x"]
    assert back["y"] < front["y"]
    enter(player, "64")
    player.look()
    player.press_at_once(player.button("9, back, behind the 1"))
    expect(player.page.locator("#sum")).to_have_text("9 + 1 = 10")
    player.page.reload()
    assert lifted(player) == [1, 18]
    player.check_screen()
    player.pick(1)
    assert lifted(player) == []
    for tile in (1, 18):
        player.pick(tile)
    player.go_on()
    expect(player.button("9, back, shut")).to_be_visible()
    expect(player.page.get_by_role("log")).to_contain_text("You shut 1 and 9.")


def test_two_digits_typed_together_are_one_tile_if_that_fits(arrive):
    player = arrive(None, keyboard=True, remembers={"leaving": False})
    with_real_dice(player, variant="full-house")
    # The keys' own times count, so they are sent with no time between them.
    typing = """(keys) => [...keys].map((key) => new KeyboardEvent("keydown", {key, bubbles: true}))
      .forEach((event) => document.body.dispatchEvent(event))"""
    for dice, keys, tiles in [("66", "12", [12]), ("64", "10", [10]), ("12", "12", [1, 2])]:
        enter(player, dice)
        player.look()
        player.page.evaluate(typing, keys)
        assert lifted(player) == tiles
        player.go_on()


def test_the_keys_reach_both_rows(arrive):
    player = with_real_dice(
        arrive(None, keyboard=True, remembers={"leaving": False}), variant="two-rows"
    )
    enter(player, "33", 6)
    player.go_on()
    enter(player, "44")
    player.look()
    for key, tiles in (("0", []), ("4", [4]), ("4", [4, 13]), ("4", [13]), ("4", [])):
        player.page.keyboard.press(key)
        assert lifted(player) == tiles
    for key, name in (
        ("ArrowRight", "1, front"),
        ("ArrowUp", "9, back, behind the 1"),
        ("ArrowRight", "8, back, behind the 2"),
        ("ArrowDown", "2, front"),
    ):
        player.page.keyboard.press(key)
        expect(player.button(name)).to_be_focused()


def test_a_front_tile_that_is_left_open_keeps_the_one_behind_it(arrive):
    player = with_real_dice(arrive(None), variant="two-rows")
    player.pick(1)
    assert lifted(player) == [1, 18]
    player.pick(18)
    assert lifted(player) == []


def test_ten_tiles_stand_in_one_row_wherever_each_has_32_pixels(arrive):
    player = sit_at(arrive(None), "rounds", named("Ann"), variant="ten")
    for width, rows in ((360, 1), (320, 2)):
        player.page.set_viewport_size({"width": width, "height": 640})
        assert len({tile["y"] for tile in places(player)}) == rows
        assert min(tile["width"] for tile in places(player)) >= 32


def test_a_miss_stays_to_be_read_and_three_computers_take_three_seconds(server, arrive):
    server.deal_from(4)
    player = arrive(None, hurry=False, remembers={"speed": "relaxed"}).stop_the_clock()
    seats = [*named("Ann"), *[{"computer": "easy"}] * 3]
    sit_at(player, "race", seats, rules={"start": [8, 9]})
    throw(player)
    player.let_pass(1300)
    expect(player.status).to_contain_text("No open tiles make 7. You pass the dice.")
    player.let_pass(100 + 3000)
    expect(player.page.locator("#whose")).to_have_text("Your box · Round 2")
    player.let_pass(400)
    expect(player.button("Roll")).to_be_enabled()


def test_quick_play_runs_a_race_that_has_no_decisions(server, arrive):
    server.deal_from(A_SHORT_RACE_WITH_A_MISS)
    player = arrive(None, remembers={"speed": "quick"})
    sit_at(player, "race", [*named("Ann"), {"computer": "easy"}], rules={"start": [7, 8]})
    player.go_on()
    expect(player.button("Rematch")).to_be_visible()
