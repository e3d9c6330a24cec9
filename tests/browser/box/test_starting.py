"""Whatever becomes of the request that starts a game, there is one game, and it has its throw."""

import pytest
from playwright.sync_api import expect

from tests.browser.bad_line import lose_the_answer
from tests.browser.tours import finish_by_api, match_at, other_device

TABLE = "/table?format=rounds&rounds=1&variant=junior&seats=person,person"


class Maker:
    """Stands between a player and the route that makes things, and notes each that is made."""

    def __init__(self, player, what="games"):
        self.made, self.answers = set(), True
        player.excuse("Failed to load resource")
        player.context.route(f"**/api/{what}", self._pass_on)

    def _pass_on(self, route):
        answer = route.fetch()
        self.made.add(answer.json()["id"])
        route.fulfill(response=answer) if self.answers else route.abort()


def first_of(held, page):
    """A route's handler runs a moment after its request is announced."""
    while not held:
        page.evaluate("0")
    return held[0]


def cut_short(player, path, arrives):
    """Presses Roll, and reloads while one of its requests has yet to be answered."""
    held = []
    player.page.route(path, lambda route: held.append(route), times=1)
    with player.page.expect_request(path):
        player.go_on()
    player.page.evaluate("window.fetch = () => new Promise(() => {}); 0")  # the page is closing
    answer = first_of(held, player.page).fetch().json() if arrives else None
    player.page.reload()
    return answer


def thrown(player):
    expect(player.page.locator("#dice")).to_have_accessible_name("The dice show 2 and 5")


@pytest.fixture
def player(server, arrive):
    server.deal_from(4)
    return arrive(None)


@pytest.mark.parametrize(
    ("path", "arrives"),
    [("**/api/me", False), ("**/api/games", True), ("**/actions*", False), ("**/actions*", True)],
)
def test_a_reload_during_the_first_roll_keeps_the_match_and_its_throw(
    player, server, path, arrives
):
    older = match_at(player, server, 1, 1, level="hard")
    player.open(f"/games/{older['id']}").look()
    server.deal_from(4)
    maker = Maker(player.visit("/match/hard"))
    answer = cut_short(player, path, arrives)
    thrown(player)
    game = player.game()
    assert (game["level"], game["seq"]) == ("hard", 1)
    assert maker.made | {(answer or game)["id"]} == {game["id"]}


@pytest.mark.parametrize("address", ["/", "/learn", "/daily"])
def test_and_so_does_every_box_that_begins_with_a_roll(player, address):
    made = cut_short(player.open(address), "**/api/games", arrives=True)
    expect(player.main).to_have_text("Shut")
    assert player.context.request.get(f"/api/games/{made['id']}").json()["seq"] == 1


@pytest.mark.parametrize(
    ("address", "control", "what"),
    [
        ("/match/hard", "#main", "games"),
        (TABLE, "#sheet > div > .button", "games"),
        ("/friends/challenge", "form button", "challenges"),
    ],
)
def test_an_answer_that_comes_during_the_reload_is_not_lost(player, address, control, what):
    held, page = [], player.visit(address).page
    for url in (f"**/api/{what}", page.url):
        page.route(url, lambda route: held.append(route))
    with page.expect_request(f"**/api/{what}"):
        page.locator(control).click()
    answer = first_of(held, page).fetch()
    with page.expect_request(lambda request: request.is_navigation_request()):
        page.evaluate("setTimeout(() => location.reload())")
    made = answer.json()["id"]
    with page.expect_request(lambda request: made in request.url):
        held[0].fulfill(response=answer)
    with page.expect_event("load"):
        held[1].continue_()
    assert page.evaluate("location.pathname") == f"/{what}/{made}"


def test_only_the_tab_that_rolled_goes_on_by_itself(player):
    held = []
    player.open("/match/easy").page.route("**/api/games", lambda route: held.append(route))
    with player.page.expect_request("**/api/games"):
        player.go_on()
    second = player.context.new_page()
    second.goto("/match/easy")
    expect(second.locator("#main[aria-disabled=false]")).to_have_text("Roll")


def test_a_match_that_the_device_stood_in_for_is_the_next_that_is_played(player):
    maker = Maker(player)
    maker.answers = False
    player.open("/match/easy").play(until="Shut")
    assert "/games/device_" in player.page.url
    maker.answers = True
    player.visit("/match/easy").play(until="Shut")
    assert maker.made == {player.game()["id"]}
    player.visit("/match/easy").play(until="Shut")
    assert len(maker.made) == 2


def test_but_not_if_it_was_played_meanwhile(player, server):
    maker = Maker(player)
    maker.answers = False
    player.open("/match/easy").play(until="Shut")
    [orphan] = maker.made
    with other_device(player, server) as same:
        server.play(same, same.read({"id": orphan}))
    maker.answers = True
    player.visit("/match/easy").play(until="Shut")
    assert player.game()["id"] != orphan


def test_play_again_survives_a_reload_too(player, server):
    player.open(f"/games/{finish_by_api(player, server)['id']}").go_on()
    expect(player.main).to_have_text("Roll")
    made = cut_short(player, "**/api/games", arrives=True)
    expect(player.page).to_have_url(f"/games/{made['id']}")
    expect(player.main).to_have_text("Shut")


def test_a_table_that_is_started_again_after_a_reload_is_the_same_table(player):
    maker = Maker(player.visit("/table?seats=person,open"))
    maker.answers = False
    player.press(player.button("Open the table"))
    expect(player.page.get_by_role("alert")).to_contain_text("No connection")
    player.page.reload()
    maker.answers = True
    player.press(player.button("Open the table"))
    player.page.wait_for_url("**/lobby")
    assert maker.made == {player.game()["id"]}


def test_a_challenge_that_is_made_again_after_a_reload_is_the_same_challenge(player):
    maker = Maker(player.visit("/friends/challenge"), "challenges")
    create = player.page.locator("#sheet form button")
    maker.answers = False
    player.page.get_by_label("Hard").check()
    player.press(create)
    expect(player.page.locator(".problem")).to_contain_text("No connection.")
    player.page.reload()
    maker.answers = True
    player.press(create)
    player.page.wait_for_url("**/challenges/*")
    assert len(maker.made) == 1


def test_a_rematch_whose_answer_is_lost_is_made_once(player):
    player.visit(TABLE).press(player.button("Start"))
    player.play(until="Rematch")
    first = player.game()["id"]
    player.excuse("Failed to load resource")
    player.page.route("**/actions*", lose_the_answer)
    player.go_on()
    expect(player.page.get_by_role("alert")).to_contain_text("No connection")
    player.page.reload()
    player.page.unroute_all()
    player.go_on()
    expect(player.main).to_have_text("Roll")
    rematch = player.context.request.get(f"/api/games/{first}").json()["rematch"]
    assert player.game()["id"] == rematch
