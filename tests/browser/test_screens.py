import pytest
from playwright.sync_api import expect

from tests.browser.player import SIZES
from tests.browser.tours import TOURS


@pytest.mark.parametrize("tour", TOURS)
def test_every_screen_passes_axe_on_a_phone(server, arrive, tour):
    player = arrive()
    for _ in tour(player, server):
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
        boxes = [
            target.bounding_box()
            for target in player.page.locator("#table :is(a, button):visible").all()
        ]
        assert min(min(box["width"], box["height"]) for box in boxes) >= 32, (width, height)


def test_the_first_screen_is_light_and_only_looks(arrive):
    player = arrive()
    player.page.wait_for_load_state("networkidle")
    sizes = [request.sizes() for request in player.requests]
    weight = sum(size["responseBodySize"] + size["responseHeadersSize"] for size in sizes)
    print(f"{weight} bytes in {len(sizes)} requests")
    assert 10_000 < weight <= 50_000
    assert {request.method for request in player.requests} == {"GET"}
    assert player.context.cookies() == []


def test_the_box_is_drawn_before_any_script_runs(arrive):
    player = arrive(java_script_enabled=False)
    expect(player.page.locator(".tile")).to_have_text(list("123456789"))
    expect(player.page.locator(".die")).to_have_count(2)
    expect(player.button("Roll")).to_be_visible()


def test_back_and_reload_do_what_people_expect(arrive):
    player = arrive()
    player.play(until="Shut")
    address, glowing = player.page.url, player.tiles(".glow")
    player.follow("How to play")
    player.page.reload()
    player.heading("How to play")
    player.page.go_back()
    expect(player.page).to_have_url(address)
    expect(player.main).to_have_text("Shut")
    assert player.tiles(".glow") == glowing


def test_a_screen_that_fails_to_load_can_be_tried_again(arrive):
    player = arrive()
    player.page.route("**/help/*", lambda route: route.abort())
    player.follow("How to play")
    player.heading("That didn’t load")
    player.page.unroute_all()
    player.press(player.button("Try again"))
    player.heading("How to play")
    assert "ERR_FAILED" in player.errors.pop()


def test_reduced_motion_only_fades(arrive):
    player = arrive(reduced_motion="reduce", hurry=False)
    player.look()
    player.page.evaluate(
        """window.moved = new Set();
        setInterval(() => { for (const {effect} of document.getAnimations())
          if (!effect.target.matches(".button"))
            for (const frame of effect.getKeyframes()) for (const key in frame) moved.add(key)
        }, 10)"""
    )
    player.play(until=lambda seen: player.tiles(".shut") and seen["main"] == "Shut")
    moved = set(player.page.evaluate("[...moved]"))
    assert "opacity" in moved
    assert not moved & {"transform", "translate", "rotate", "scale"}
