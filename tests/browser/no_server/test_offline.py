"""With the server out of reach, the device stands in where it can, and nothing is lost."""

import pytest
from playwright.sync_api import expect

from tests.browser import device
from tests.browser.bad_line import answering, lose_the_answer
from tests.browser.device import ONE_BOX, start
from tests.browser.player import round_begins
from tests.browser.tours import LOSES, SHORT_LOSS
from tests.browser.tours.lesson import offer
from tests.kit.catalogues import strings

ADVICE = "/adviser?open=1,2,5,7,9&roll=3,4&goal=shut"

NO_ROOM = """Storage.prototype.setItem = () => {
  throw new DOMException("Full", "QuotaExceededError");
}"""


@pytest.fixture
def cut_off(arrive):
    return device.cut_off(arrive(None))


def test_a_servers_game_stays_in_view_and_waits_while_another_is_played(server, arrive):
    server.deal_from(LOSES)
    player = device.install(arrive(None, service_workers="allow"), SHORT_LOSS)
    player.play(until="Shut")
    address, strip = player.page.url, player.page.get_by_role("alert")
    server.stop()
    player.pick(7)
    player.go_on()
    player.open("/")
    expect(strip).to_contain_text("No connection")
    assert (player.page.url, player.tiles(".shut")) == (address, [7])

    player.press(player.button("Play another meanwhile"))
    expect(strip).to_be_empty()
    player.play()
    assert "/games/device_" in player.page.url
    expect(strip).not_to_contain_text("Retrying")
    player.press(player.button("Review"))
    player.heading("This needs the server")
    server.start()
    player.heading("Luck and skill")
    player.follow("Back to the box")
    player.follow("Back to the game that was waiting")
    expect(player.page).to_have_url(address)
    player.play(until=round_begins(2))
    assert player.game()["seats"][0]["penalties"] == [15]


def test_after_one_visit_every_screen_opens_or_says_why_not_in_the_players_language(server, arrive):
    player, words = arrive(None, service_workers="allow"), strings("de")
    player.context.add_cookies([{"name": "language", "value": "de", "url": server.url}])
    advice = device.install(player, LOSES).visit(ADVICE).page.locator("#sheet").text_content()
    server.stop()
    player.open("/")
    assert player.visit(ADVICE).page.locator("#sheet").text_content() == advice
    for address, title in {
        "/level": "play.title",
        "/friends": "friends.title",
        "/table?variant=two-rows": "setup.title",
        "/how-to-play": "how-to-play.heading",
        "/rules": "rules.heading",
        "/strategy": "strategy.heading",
        "/settings": "nav.settings",
        "/teachers": "teachers.title",
        "/dice": "nav.check",
        "/me": "nav.me",
    }.items():
        player.visit(address).heading(words[title])
        expect(player.page.locator("#notice")).to_be_empty()
    player.visit("/table?seats=person,open").press(player.button(words["setup.start.online"]))
    expect(player.page.locator("#sheet .problem:not(:empty)")).to_have_text(
        f"{words['cause.offline']} {words['error.table-offline']}"
    )
    for address, subject in {
        "/challenges/abc": "challenge",
        "/puzzles": "puzzles",
        "/games/abc/review": "review",
        "/games/abc/tv": "online",
        "/games/abc": "game",
        "/lab": "lab",
        "/me/data": "history",
        "/today": "daily",
        "/daily": "daily",
    }.items():
        expect(player.visit(address).page.locator("#sheet")).to_contain_text(
            words[f"absent.{subject}"]
        )
    server.start()
    expect(player.status).to_have_text(words["status.daily"])


def test_the_device_says_what_is_wrong_with_a_link(cut_off):
    words = strings("en")
    for query in ("first=12", "bust=20", "start=1,12"):
        finding = cut_off.visit(f"/learn?{query}").page.locator(".finding")
        expect(finding).to_have_text(words[f"error.{query.split('=')[0]}-missing"])


def test_a_table_starts_on_the_device_if_the_line_drops_as_it_is_set(arrive):
    player = arrive(None)
    player.excuse("Failed to load resource")
    player.context.route("**/api/games", lambda route: route.abort())
    assert "/games/device_" in start(player, ONE_BOX).page.url


def test_a_waiting_table_offers_its_like_and_the_menu_leads_back(arrive):
    player = arrive(None)
    player.excuse("Failed to load resource")
    waiting = start(player, f"{ONE_BOX}-hints,easy").page.url
    player.context.route("**/api/**", lambda route: route.abort())
    player.go_on()
    player.press(player.button("Play another meanwhile"))
    expect(player.page).to_have_url(
        "/table?format=rounds&rounds=1&seats=person,person-hints,easy&variant=junior"
    )
    player.visit("/level").follow("Back to the game that was waiting")
    expect(player.page).to_have_url(waiting)


def test_a_pupil_whose_box_waits_gets_another_and_neither_of_a_pair_loses_theirs(server, arrive):
    server.deal_from(LOSES)
    pupils = arrive(None)
    pupils.context.add_init_script(device.fixed_seed(LOSES))
    pupils.open("/learn?pairs=1").excuse("Failed to load resource")
    for tiles in ([7], [1, 6]):  # Sun's on the server, and then Moon's on the device
        pupils.go_on()
        offer(pupils, *tiles)
        expect(pupils.status).to_contain_text("Now give")
        pupils.context.route("**/api/**", lambda route: route.abort())
        pupils.go_on()
        expect(pupils.main).to_have_text("Roll")
    pupils.press(pupils.button("Play another meanwhile"))
    expect(pupils.page.locator(".tile.shut")).to_have_count(0)
    pupils.go_on()
    offer(pupils, 3, 4)
    pupils.go_on()
    expect(pupils.page.locator(".tile.shut")).to_have_text(["1", "6"])
    pupils.press(pupils.button("Next pair"))
    expect(pupils.button("Back to old box")).to_be_visible()


def test_a_game_goes_up_once_whatever_becomes_of_the_answer(cut_off):
    start(cut_off, ONE_BOX).play(until="Rematch")
    fates = [answering(502), lose_the_answer, answering(200, body="<h1>Sign in</h1>")]
    cut_off.context.unroute_all()
    cut_off.context.route("**/api/records?*", lambda r: fates.pop()(r) if fates else r.continue_())
    cut_off.page.wait_for_function(f"() => {device.HELD}[0].sentAs")
    tables = cut_off.context.request.get("/api/me/games").json()["tables"]
    assert (fates, len(tables)) == ([], 1)


def test_a_game_that_the_server_refuses_stays_on_the_device_and_in_the_list(cut_off):
    start(cut_off, ONE_BOX).play(until="Rematch")
    cut_off.context.route("**/api/**", lambda route: route.continue_())
    cut_off.context.route("**/api/records?*", answering(413, body="Too large"))
    cut_off.follow("My games")
    cut_off.page.wait_for_function(f"() => {device.HELD}[0].refused")
    expect(cut_off.page.get_by_role("link", name="Finished")).to_have_count(1)


def test_the_end_of_real_dice_can_be_undone_until_it_has_gone_up(cut_off):
    def leave_the_six():
        cut_off.pick(6)
        cut_off.go_on()
        cut_off.look()

    start(cut_off, f"{ONE_BOX}&real_dice=1")
    leave_the_six()
    leave_the_six()
    cut_off.context.unroute_all()
    cut_off.page.reload()
    assert cut_off.look()["main"] == "Rematch"
    cut_off.press(cut_off.button("Undo"))
    leave_the_six()
    cut_off.follow("My games")
    expect(cut_off.page.locator(".past-table")).to_have_count(1)
    cut_off.follow("Back to the box")
    expect(cut_off.button("Review")).to_be_visible()
    expect(cut_off.button("Undo")).to_have_count(0)


def test_two_tabs_share_a_game_and_another_browser_is_told_why_it_cannot(cut_off, arrive):
    cut_off.open("/match/easy").play(until="Shut")
    assert cut_off.look()["hinted"]
    first, second = cut_off.page, cut_off.context.new_page()
    second.goto(first.url)
    second.locator("[data-tile='7'].glow").click()
    second.locator("#main[aria-disabled=false]").click()
    expect(second.locator("#main")).to_have_text("Roll")
    for tile in (1, 6):
        cut_off.pick(tile)
    cut_off.go_on()
    expect(first.locator(".tile.shut")).to_have_text(["7"])
    expect(arrive(first.url).page.locator("#sheet")).to_contain_text("its link works only there")


def test_with_no_room_to_store_it_a_game_says_so_and_goes_on(cut_off):
    cut_off.context.add_init_script(NO_ROOM)
    start(cut_off, ONE_BOX)
    expect(cut_off.page.get_by_role("alert")).to_contain_text("can’t store the game")
    cut_off.play(until="Rematch")
    cut_off.go_on()
    assert cut_off.play(until="Roll")["shut"] == []


def test_with_no_service_worker_and_no_server_the_language_stays(server, arrive):
    player = arrive(None).visit("/settings")
    player.excuse("Failed to load resource")
    server.stop()
    player.page.get_by_label("Deutsch").click()
    expect(player.page.locator(".problem")).to_contain_text("No connection.")
    expect(player.page.get_by_label("English")).to_be_checked()


def test_with_no_service_worker_an_open_page_still_plays_on(server, arrive):
    """As on a classroom's network, without HTTPS."""
    player = arrive(None)
    player.context.add_init_script("delete Navigator.prototype.serviceWorker")
    player.excuse("Failed to load resource")
    with player.page.expect_worker() as engine:
        player.open("/").look()
    engine.value.evaluate("new Promise((ready) => setInterval(() => self.onmessage && ready(), 5))")
    player.page.wait_for_load_state("networkidle")
    server.stop()
    player.play(until=round_begins(2))
    assert "/games/device_" in player.page.url
