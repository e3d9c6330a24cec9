"""The race: every seat's box is in view, and the dice pass at each throw."""

import re

from playwright.sync_api import expect

from tests.browser.fitting import NEXT_FRAME, SPILT
from tests.browser.tours import named, sit_at
from tests.browser.tours.table import NAMES, enter, online, race_at
from tests.kit.catalogues import strings

LANGUAGES = ("en", "de", "fr", "es")
A_SEAT_GOES_OUT = 39
WINS_WITH_A_SECOND_THROW = 235  # the first seat, after two others have missed


def small_boxes(player):
    """The numbers that stand in each seat's small box."""
    return dict(
        player.page.locator(".side:visible").evaluate_all(
            """(sides) => sides.map((side) => [
                 Number(side.dataset.seat),
                 [...side.querySelectorAll("b:not(.shut)")].map((b) => Number(b.textContent))])"""
        )
    )


def fits(player):
    return (player.overflow(), player.page.evaluate(SPILT)) == ([0, 0], [])


def test_four_phones_finish_a_race_each_in_its_own_language(server, arrive):
    server.deal_from(WINS_WITH_A_SECOND_THROW)
    phones = [arrive(None, locale=language) for language in LANGUAGES]
    online(phones, "race", rules={"tiles": 10, "start": [1, 4, 7, 10]})
    words, game = [strings(language) for language in LANGUAGES], phones[0].game()
    while turn := game["turn"]:
        player = phones[turn["seat"]]
        if not turn["dice"]:
            expect(player.page.locator("#hand-over")).to_have_text(
                words[turn["seat"]]["table.turn.you"]
            )
            others = {seat: each["tiles"] for seat, each in enumerate(game["seats"])}
            del others[turn["seat"]]
            assert small_boxes(player) == others
        player.play(until=lambda seen: seen["live"])
        assert fits(player)
        assert fits(phones[turn["seat"] - 1])
        with player.page.expect_response("**/actions*") as answer:
            player.go_on()
        game = answer.value.json()

    assert game["result"]["reason"] == "shut-the-box"
    assert game["events"][-1]["round"] > 1
    for player, said in zip(phones, words, strict=True):
        expect(player.page.locator("#verdict")).to_contain_text(said["verdict.shut-the-box"])
        expect(player.page.locator("#scores tbody tr")).to_have_count(4)
        assert fits(player)


def test_on_one_device_the_dice_pass_with_no_tap_and_hints_follow_their_seat(server, arrive):
    server.deal_from(A_SEAT_GOES_OUT)
    seats = [{"name": "Ann", "hints": True}, *named("Bo"), {"computer": "hard"}]
    player, seen = sit_at(arrive(None), "race", seats, miss="out", variant="junior"), []
    expect(player.status).to_have_text("The first to shut their box wins. Ann to roll.")
    player.play(until=lambda each: seen.append(each) or each["main"] == "Rematch")
    assert {each["main"] for each in seen} == {"Roll", "Shut", "Rematch"}
    assert any(each["hinted"] for each in seen)
    assert re.search(r"(Ann|Bo|Computer) is out, leaving \d+\.", player.heard())
    totals = [str(seat["total"]) for seat in player.game()["seats"]]
    expect(player.page.locator("#scores td:last-child")).to_have_text(totals)


def test_real_dice_are_entered_throw_by_throw_and_a_miss_can_be_undone(arrive):
    player = arrive(None)
    rules = {"start": [1, 2, 12], "tiles": 12, "operations": ["add", "multiply"]}
    sit_at(player, "race", named("Ann", "Bo"), rules=rules, real_dice=True)
    whose = player.page.locator("#keypad p")
    expect(whose).to_have_text("Ann’s turn")
    expect(player.button("Result only")).to_be_hidden()
    player.page.keyboard.type("34")
    expect(player.page.locator("#scores th")).to_have_text(["Scores ›", "Ann", "Round 1"])
    expect(player.page.locator("#sum")).to_have_text("12")
    player.go_on()
    expect(whose).to_have_text("Bo’s turn")
    assert small_boxes(player) == {0: [1, 2]}
    player.page.keyboard.type("55")
    expect(player.status).to_contain_text("Bo had no move.")
    expect(whose).to_have_text("Ann’s turn")
    player.press(player.button("Undo"))
    expect(whose).to_have_text("Bo’s turn")


def test_a_real_box_of_two_rows_is_told_by_its_throws_or_by_what_it_leaves(arrive):
    seats = [{"computer": "easy"}, *named("Ann")]
    player = arrive(None)
    sit_at(player, "rounds", seats, rounds=1, variant="two-rows", real_dice=True)
    expect(player.page.locator("#keypad")).to_be_visible()
    enter(player, {"type": "roll", "dice": [4, 6]}, {"type": "shut", "tiles": [9, 10]})
    player.page.reload()
    player.pick(2)
    player.go_on()
    expect(player.page.locator("#question")).to_contain_text("Left open: 2 and")
    player.press(player.button("Confirm"))
    expect(player.page.locator("#verdict")).to_be_visible()
    assert player.game()["seats"][1]["total"] == 2 * 2 + 8
    player.excuse("409")


def test_every_box_is_in_view_however_many_seats_and_tiles(server, arrive):
    player = arrive(None)
    for names, variant in ((NAMES, "two-rows"), (NAMES, "full-house"), ("ABCDEFGHIJKL", "ten")):
        race_at(player, server, names, 2, variant=variant).look()
        for width, height in ((360, 640), (320, 568), (740, 360)):
            player.page.set_viewport_size({"width": width, "height": height})
            player.page.evaluate(NEXT_FRAME)
            assert fits(player), (variant, width)
            assert len({0, *small_boxes(player)}) == len(names)


def test_four_dice_fit_between_the_sides(arrive):
    player = sit_at(arrive(None), "race", named(*NAMES), miss="out", rules={"dice": 4})
    tray, dice = player.page.locator("#tray").bounding_box(), player.page.locator(".die")
    expect(dice).to_have_count(4)
    assert dice.first.bounding_box()["x"] > tray["x"]
