"""A failure names its true cause, retries by itself and loses no move."""

import pytest
from playwright.sync_api import expect

from tests.browser.bad_line import answering, lose_the_answer
from tests.browser.player import round_begins
from tests.browser.tours import LOSES, match_at

TOO_FAST = {"json": {"code": "too-fast", "detail": "Slow."}, "headers": {"Retry-After": "1"}}
IDENTITY_BUSY = {
    "json": {"code": "identity-busy", "detail": "Wait."},
    "headers": {"Retry-After": "1"},
}
FAULT = answering(500, json={"code": "server-fault", "detail": "Oh."})
FAILURES = [
    (lambda route: route.abort(), "No connection"),
    (answering(429, **TOO_FAST), "Too many requests"),
    (answering(502, body="<h1>Bad Gateway</h1>"), "The server is not answering"),
    (answering(200, body="<h1>Sign in</h1>"), "Something else is answering"),
    (FAULT, "The server has a fault"),
    (answering(521, body="<h1>Web server is down</h1>"), "The server is not answering"),
    (answering(409, **IDENTITY_BUSY), "Still waiting for the server"),
    (answering(530, json={"code": 1033}), "The server is not answering"),
    (answering(302, headers={"Location": "/sign-in"}), "Something else is answering"),
    (lose_the_answer, "No connection"),
    (answering(404, json={"detail": "Not Found"}), "Something else is answering"),
]


@pytest.fixture
def ready_to_shut(server, arrive):
    player = arrive(None)
    player.open(f"/games/{match_at(player, server, LOSES, 1)['id']}").pick(7)
    player.excuse("Failed to load resource")
    return player


def test_a_move_outlasts_every_failure_and_each_is_named(ready_to_shut):
    player, failing = ready_to_shut, [FAILURES[0][0]]
    player.page.route("**/actions*", lambda route: failing[-1](route))
    player.go_on()
    for failure, cause in FAILURES:
        failing.append(failure)
        expect(player.page.get_by_role("alert")).to_contain_text(cause)
        assert player.tiles(".shut") == [7]
    player.check_screen()
    failing.append(lambda route: route.continue_())
    expect(player.page.get_by_role("alert")).to_be_empty()
    player.play(until=round_begins(2))
    assert player.game()["seats"][0]["penalties"] == [15]


def test_a_long_wait_is_passed_on_and_the_game_is_not_forgotten(ready_to_shut):
    player, address = ready_to_shut, ready_to_shut.page.url
    player.page.route(
        "**/api/games/*", answering(429, **TOO_FAST | {"headers": {"Retry-After": "900"}})
    )
    player.open("/")
    expect(player.page.get_by_text("That is too many for now.")).to_be_visible()
    player.page.unroute_all()
    player.follow("Back to the box")
    expect(player.page).to_have_url(address)


@pytest.mark.parametrize(
    ("files", "failure", "cause"),
    [
        ("**/*.js", answering(404), "A part of the page did not arrive."),
        ("**/words/en.json", answering(404, json={}), "A part of the page did not arrive."),
        (
            "**/*.js",
            answering(200, body="null.x", content_type="text/javascript"),
            "itself has a fault",
        ),
        ("**/words/en.json", answering(200, json={}), "The page itself has a fault."),
    ],
    ids=["no module", "no words", "a module throws", "a screen throws"],
)
def test_a_screen_that_fails_says_why_and_can_be_tried_again(arrive, files, failure, cause):
    player = arrive()
    player.excuse("404", "TypeError", "No string for")
    player.page.route(files, failure)
    player.follow("Learn")
    expect(player.page.locator("#sheet")).to_contain_text(cause)
    expect(player.page.get_by_role("alert")).to_be_empty()
    player.page.unroute_all()
    player.press(player.button("Try again"))
    player.heading("Learn")


def test_a_script_that_fails_in_play_says_so_and_the_game_goes_on(ready_to_shut):
    player = ready_to_shut
    player.excuse("broken")
    player.page.evaluate(
        "Range.prototype.selectNodeContents = () => { throw new Error('broken') }; 0"
    )
    player.go_on()
    expect(player.page.locator("#sheet")).to_contain_text("The page itself has a fault.")
    with player.page.expect_event("load"):
        player.press(player.button("Try again"))
    assert player.play(until="Roll")["shut"] == [7]


def test_a_screen_that_needs_the_connection_comes_by_itself_after_the_move_in_hand(ready_to_shut):
    player, address = ready_to_shut, ready_to_shut.page.url
    player.context.set_offline(True)
    player.go_on()
    player.follow("Settings")
    expect(player.page.locator("#sheet")).to_contain_text("No connection")
    player.context.set_offline(False)
    player.heading("Settings")
    assert player.context.request.get(address.replace("/games", "/api/games")).json()["seq"] == 2


@pytest.mark.parametrize(
    ("address", "control"),
    [
        ("/", "#main"),
        ("/learn", "#main"),
        ("/", "#daily"),
        ("/", "[href='/me']"),
        ("/settings", "#language-de"),
        ("/friends/challenge", "form button"),
        ("/table?seats=person,open", "#sheet > div > .button"),
    ],
)
def test_no_screen_blames_the_connection_for_a_fault(arrive, address, control):
    player = arrive(None).visit(address)
    player.excuse("500")
    player.context.route("**/api/**", FAULT)
    player.page.locator(control).click()
    screen = player.page.locator("body")
    expect(screen).to_contain_text("The server has a fault.", use_inner_text=True)
    if control == "#daily":
        player.heading("This needs the server")
    assert "No connection" not in screen.inner_text()


@pytest.mark.parametrize("slow", ["**/api/games", "**/actions*"])
def test_a_slow_throw_is_remarked_on_within_two_seconds_and_still_counts(arrive, slow):
    player, held = arrive(None, hurry=False).stop_the_clock().open(), []
    player.page.route(slow, lambda route: held.append(route))
    with player.page.expect_request(slow):
        player.press(player.page.locator("#main[aria-disabled=false]"))
    player.let_pass(2000)
    expect(player.page.get_by_role("alert")).to_contain_text("Still waiting for the server.")
    with player.page.expect_response("**/actions*"):
        held.pop().continue_()
    expect(player.page.get_by_role("alert")).to_be_empty()
    assert (player.game()["seq"], held) == (1, [])
