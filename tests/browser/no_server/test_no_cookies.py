"""With no cookie the server can't know the player, so the device plays or the page says why."""

import httpx
import pytest
from playwright.sync_api import expect

from tests.browser.device import fixed_seed
from tests.browser.tours import SHORT_LOSS, named
from tests.browser.tours.pub import OPEN

CAUSE = "This browser blocks cookies."

# A browser that blocks cookies denies a page all its other ways of keeping things too.
DENIED = """{
  const denied = () => new DOMException("Denied", "SecurityError");
  Object.defineProperty(window, "localStorage", { get() { throw denied() } });
  Object.defineProperty(document, "cookie", { get: () => "", set() {} });
  navigator.serviceWorker.register = navigator.locks.request = () => Promise.reject(denied());
}"""


@pytest.fixture
def player(arrive):
    def without_cookies(route):
        asked = route.request
        headers = {"Content-Type": "application/json"}
        answer = httpx.request(asked.method, asked.url, content=asked.post_data, headers=headers)
        route.fulfill(status=answer.status_code, body=answer.content)

    player = arrive(None)
    player.context.add_init_script(DENIED + fixed_seed(SHORT_LOSS))
    player.context.route(lambda url: "/api/" in url and "/stream" not in url, without_cookies)
    player.excuse("404")
    return player


def writes(player):
    return [each.url.split("/api")[1] for each in player.requests if each.method != "GET"]


def test_a_match_is_played_on_the_device_and_leaves_no_game_on_the_server(player):
    player.open("/").play(until="Shut")
    assert "/games/device_" in player.page.url
    expect(player.page.get_by_role("alert")).to_contain_text(CAUSE)
    expect(player.page.get_by_role("alert")).to_contain_text("can’t store the game")
    player.play()
    player.press(player.button("Review"))
    expect(player.page.locator("#sheet")).to_contain_text(CAUSE)
    player.follow("Back to the box")
    player.go_on()
    player.play(until="Shut")
    assert writes(player) == ["/me"]


@pytest.mark.parametrize("address", ["/daily", "/puzzles"])
def test_a_box_that_needs_an_identity_names_the_cause(player, address):
    player.open(address)
    if address == "/puzzles":
        player.play(until=lambda seen: seen["live"])
    player.go_on()
    expect(player.page.get_by_role("alert")).to_contain_text(CAUSE)
    player.look()
    assert writes(player) == ["/me"]


def test_and_so_does_each_form(player, ann):
    lobby = ann.start("rounds", seats=[*named("Ann"), OPEN])
    for address, control in {
        "/friends/challenge": "form button",
        "/table?seats=person,open": "#sheet > div > .button",
        f"/games/{lobby['id']}/lobby": "text=Take a seat",
        "/settings": "#language-de",
    }.items():
        player.visit(address).page.locator(control).click()
        expect(player.page.locator(".problem:not(:empty)")).to_contain_text(CAUSE)
    assert writes(player) == ["/me"]


@pytest.mark.parametrize("address", ["/learn", "/embed/learn"])
def test_a_pupil_is_not_sent_to_my_games(player, address):
    player.open(address).play(until="Shut")
    assert "can’t store the game" not in player.page.locator("body").text_content()
