from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.player import SIZES, round_begins
from tests.browser.tours import SHUTS_THE_FIRST_BOX_AND_WINS, every_tour
from tests.browser.tours.pub import television
from tests.kit.chromium import weight

# Stops that differ only in their data from one that axe checks. They must still fit the phone.
ALIKE = {
    "thrown": "picking",
    "next-box": "first",
    "forced": "complete",
    "hard-first": "first",
    "hard-thrown": "picking",
    "daily-first": "first",
    "ten-thrown": "picking",
    "two-rows-first": "two-rows-thrown",
    "times-tables-thrown": "operations-picking",
    "race-four": "race-thrown",
    "puzzle-reason-twelve": "puzzle-reason",
    "setup-four-sided": "setup",
}


# The television meets axe in test_tv.py, where its tables are already played.
@pytest.mark.parametrize("tour", [tour for tour in every_tour() if tour is not television])
def test_every_screen_passes_axe_on_a_phone(server, arrive, tour):
    player = arrive(None)
    for stop in tour(player, server):
        if stop in ALIKE:
            player.at_rest()
            assert player.overflow()[0] == 0
        else:
            player.check_screen()
        if player.main.is_visible():
            assert player.overflow() == [0, 0]


@pytest.mark.parametrize("level", ["medium", "hard"])
def test_the_box_fits_every_size_with_tiles_big_enough_to_tap(arrive, level):
    player = arrive(f"/match/{level}")
    player.look()
    for width, height in [*SIZES.values(), (640, 360), (720, 450), (320, 568)]:
        player.page.set_viewport_size({"width": width, "height": height})
        assert player.overflow() == [0, 0], (width, height)
        boxes = player.page.locator("#table :is(a, button):visible").evaluate_all(
            "(targets) => targets.map((target) => target.getBoundingClientRect())"
        )
        assert min(min(box["width"], box["height"]) for box in boxes) >= 32, (width, height)


def test_a_sheet_has_two_columns_on_a_desktop_and_one_on_a_phone(arrive):
    player = arrive(None, size="desktop").visit("/adviser?roll=7")
    question, answer = (player.page.locator(each).first for each in (".adviser", "#sheet .slate"))
    assert answer.bounding_box()["x"] > 720 > question.bounding_box()["x"]
    player.page.set_viewport_size({"width": 360, "height": 640})
    assert answer.bounding_box()["x"] == question.bounding_box()["x"]


def test_the_first_screen_is_light_and_only_looks(arrive):
    player = arrive()
    player.look()
    assert 10_000 < weight(player.requests) <= 30_000
    assert {request.method for request in player.requests} == {"GET"}
    assert player.context.cookies() == []


def test_every_part_of_the_game_is_two_taps_from_the_first_screen(arrive):
    player = arrive()
    player.look()

    def links(within):
        return player.page.locator(f"{within} a:visible").evaluate_all(
            "(links) => links.map((link) => link.getAttribute('href'))"
        )

    found = set()
    for menu in links("#table"):
        player.visit(menu)
        found.update(links("#sheet"))
    parts = (
        "match/medium/ten daily puzzles table table?seats=person,open friends/challenge how-to-play"
        " rules strategy adviser learn lab teachers me/data clubs class"
    )
    assert found >= {f"/{part}" for part in parts.split()}


def test_the_box_is_drawn_before_any_script_runs(arrive):
    player = arrive(java_script_enabled=False)
    expect(player.page.locator(".tile")).to_have_text(list("123456789"))
    expect(player.page.locator(".die")).to_have_count(2)
    expect(player.button("Roll")).to_be_visible()


def test_back_and_reload_do_what_people_expect(arrive):
    player = arrive()
    player.play(until="Shut")
    address, glowing = player.page.url, player.tiles(".glow")
    player.follow("Learn")
    player.follow("How to play")
    player.heading("How to play")
    player.page.reload()
    player.heading("How to play")
    expect(player.page.get_by_role("link", name="Back to the box")).to_have_attribute(
        "href", urlsplit(address).path
    )
    player.page.go_back()
    player.heading("Learn")
    player.page.go_back()
    expect(player.page).to_have_url(address)
    expect(player.main).to_have_text("Shut")
    assert player.tiles(".glow") == glowing


def test_an_address_works_as_people_paste_it(arrive):
    player = arrive(None)
    meant = {"/daily/": "/daily", "/Match/Hard).": "/match/hard", "/rules/?utm=x": "/rules?utm=x"}
    for pasted, address in meant.items():
        expect(player.visit(pasted).page).to_have_url(address)


def test_the_row_of_buttons_is_centred_and_its_main_one_stays_put(server, arrive):
    server.deal_from(SHUTS_THE_FIRST_BOX_AND_WINS)
    player, rows = arrive(), set()

    def measure(_):
        boxes = player.page.evaluate(
            """[...document.querySelectorAll(".controls > :not([hidden])")]
                 .map((button) => button.getBoundingClientRect())"""
        )
        margins = min(box["left"] for box in boxes), 360 - max(box["right"] for box in boxes)
        rows.add((round(margins[0] - margins[1]), boxes[0]["left"], boxes[0]["right"]))

    player.play(until=round_begins(2), each_step=measure)
    [(off_centre, left, right)] = rows
    assert (off_centre, left < 180 < right) == (0, True)


def test_reduced_motion_only_fades(arrive):
    player = arrive(reduced_motion="reduce")
    player.look()
    player.page.evaluate(
        """window.moved = new Set();
        const note = ({effect}) => effect.target.matches(".button") ||
          effect.getKeyframes().flatMap(Object.keys).forEach((key) => moved.add(key));
        // Whatever starts to move does so at a change to the page.
        new MutationObserver(() => document.getAnimations().forEach(note))
          .observe(document.body, {attributes: true, childList: true, subtree: true})"""
    )
    player.play(until=round_begins(2))
    moved = set(player.page.evaluate("[...moved]"))
    assert "opacity" in moved
    assert not moved & {"transform", "translate", "rotate", "scale"}
