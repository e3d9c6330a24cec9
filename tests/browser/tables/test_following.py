"""Every screen that follows a game catches up within 15 seconds, whatever its stream does."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.bad_line import answering
from tests.browser.tours import named
from tests.browser.tours.pub import OPEN
from tests.kit.visitor import first_choice

READS = re.compile(r"/api/games/\w+\?after=")
HIDDEN = 'Object.defineProperty(document, "hidden", {value: true})'


@pytest.fixture
def bo(arrive, server, ann):
    """His streams open and then say nothing, since they are those of a table where nobody plays."""
    player = arrive(None, hurry=False).stop_the_clock()
    idle = ann.start("rounds", seats=[*named("Ann"), OPEN])
    silent = f"{server.url}/api/games/{idle['id']}/stream"
    player.context.route("**/stream", lambda route: route.continue_(url=silent))
    return player


def seat(bo, ann, vacant=0):
    game = ann.start("rounds", rounds=2, seats=[*named("Ann"), *[OPEN] * (1 + vacant)])
    bo.context.request.post(f"/api/games/{game['id']}/join", data={"name": "Bo"})
    return ann.read(game)


def anns_box(server, ann, game):
    return server.play(ann, game, first_choice, until=lambda now: now["turn"]["seat"] == 1)


def at_the_table(bo, ann, server):
    game = seat(bo, ann)
    expect(bo.open(f"/games/{game['id']}").status).to_contain_text("Ann")
    yield anns_box(server, ann, game)
    expect(bo.page).to_have_title(re.compile("Your turn"))


def at_the_scores(bo, ann, server):
    game = seat(bo, ann)
    bo.visit(f"/games/{game['id']}/scores")
    yield anns_box(server, ann, game)
    expect(bo.page).to_have_url(f"/games/{game['id']}")


def in_the_lobby(bo, ann, server):
    game = seat(bo, ann, vacant=1)
    bo.visit(f"/games/{game['id']}/lobby")
    yield ann.act(game, type="start")
    expect(bo.page).to_have_url(f"/games/{game['id']}")


def wandered_off(bo, ann, server):
    game = seat(bo, ann, vacant=1)
    bo.visit(f"/games/{game['id']}/lobby").visit("/rules")
    expect(bo.page.locator("#reminder")).to_have_attribute("data-news", "waiting")
    yield ann.act(game, type="start")
    expect(bo.page.locator("#reminder")).to_have_attribute("data-news", "started")


def on_television(bo, ann, server):
    game = seat(bo, ann, vacant=1)
    screen = bo.open(f"/games/{game['id']}/tv").page.locator("#tv")
    expect(screen).to_have_attribute("data-state", "waiting")
    yield ann.act(game, type="start")
    expect(screen).to_have_attribute("data-state", "playing")


def catches_up(screen, bo, ann, server):
    """The screen's first read after the change hangs."""
    hung = []
    for _ in screen(bo, ann, server):
        bo.context.route(READS, lambda route: hung.append(route), times=1)
        with bo.page.expect_request(READS):
            bo.let_pass(5000)
        bo.let_pass(7000)


@pytest.mark.parametrize(
    "screen", [at_the_table, at_the_scores, in_the_lobby, wandered_off, on_television]
)
def test_with_a_silent_stream_and_a_read_that_hangs(screen, bo, ann, server):
    catches_up(screen, bo, ann, server)


def test_with_a_stream_that_never_opens(bo, ann, server):
    held = []
    bo.context.route("**/stream", lambda route: held.append(route))
    catches_up(at_the_table, bo, ann, server)
    assert held


def test_a_hidden_tab_catches_up_without_taking_a_connection(bo, ann, server):
    bo.context.add_init_script(HIDDEN)
    catches_up(at_the_table, bo, ann, server)
    assert not [request for request in bo.requests if request.url.endswith("/stream")]


def test_a_stream_that_has_missed_a_change_is_opened_again(bo, ann, server):
    game = seat(bo, ann, vacant=2)
    seats = bo.visit(f"/games/{game['id']}/lobby").page.locator(".lobby-seats")
    game = ann.act(game, type="rename", seat=0, name="Anna")
    bo.let_pass(5000)
    expect(seats).to_contain_text("Anna")
    bo.context.unroute_all()
    with bo.page.expect_response("**/stream"), bo.page.expect_response(READS):
        bo.let_pass(5000)
    ann.act(game, type="rename", seat=0, name="Annabel")
    expect(seats).to_contain_text("Annabel")


def test_a_screen_says_why_it_cannot_follow_until_it_can_again(bo, ann, server):
    bo.visit(f"/games/{seat(bo, ann, vacant=1)['id']}/lobby").excuse("530")
    bo.context.route(READS, answering(530, body="Tunnel error"), times=1)
    bo.let_pass(5000)
    expect(bo.page.get_by_role("alert")).to_contain_text("The server is not answering.")
    bo.let_pass(5000)
    expect(bo.page.get_by_role("alert")).to_be_empty()
