"""Games go up from the device in the background, with their dates, and nothing waits for that."""

import json
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from tests.browser import device
from tests.browser.bad_line import answering
from tests.browser.device import (
    FILL_STORAGE,
    HELD,
    ONE_BOX,
    RACE,
    copies,
    download_games,
    load_games,
    start,
)
from tests.browser.tours import finish_by_api, named

RECORDS = "**/api/records?*"
SENT = f"() => {HELD}.filter((held) => held.summary.over).every((held) => held.sentAs)"
TOP = "(node) => Math.round(node.getBoundingClientRect().top)"


@pytest.fixture
def cut_off(arrive):
    return device.cut_off(arrive(None))


def reconnect(player, records):
    """All of the API answers again, and `records` gets each upload."""
    player.context.route(RECORDS, records)
    player.context.unroute("**/api/**")


def stall_uploads(player):
    """Gives the list of those that hang, once the first does. None of them times out."""
    stalled = []
    player.page.evaluate("AbortSignal.timeout = () => new AbortController().signal; 0")
    with player.page.expect_request(RECORDS):
        reconnect(player, lambda route: stalled.append(route))
    while not stalled:
        player.page.evaluate("0")  # which lets the routes run
    return stalled


def uploads(player):
    return [each.post_data_json for each in player.requests if "/api/records" in each.url]


def test_a_record_has_the_times_of_its_play_and_not_of_a_rematch_or_its_upload(cut_off):
    clock = cut_off.page.evaluate
    cut_off.visit(ONE_BOX)
    clock("Date.now = () => Date.parse('2026-03-28T09:00:00.750Z'); 0")
    start(cut_off).play(until=device.after_a_move)
    clock("Date.now = () => Date.parse('2026-03-28T09:07:30Z'); 0")
    cut_off.play(until="Rematch")
    finished = cut_off.page.url.split("/games/")[1]
    clock("Date.now = () => Date.parse('2026-03-31T12:00:00Z'); 0")
    cut_off.go_on()
    expect(cut_off.main).to_have_text("Roll")
    cut_off.context.unroute_all()
    cut_off.page.wait_for_function(SENT)
    with cut_off.visit(f"/games/{finished}/dice").page.expect_download() as download:
        cut_off.follow("Download the record")
    for record in (uploads(cut_off)[-1], json.loads(download.value.path().read_bytes())):
        times = (record["started_at"], record["finished_at"])
        assert times == ("2026-03-28T09:00:00Z", "2026-03-28T09:07:30Z")


def holding(arrive, server, stored, **options):
    items = [{"name": name, "value": value} for name, value in stored.items()]
    state = {"origins": [{"origin": server.url, "localStorage": items}]}
    return arrive(None, storage_state=state, **options)


def test_a_game_from_an_earlier_release_is_dated_by_its_last_action(arrive, server):
    player = holding(arrive, server, copies(RACE, 1, folder="")).open("/me")
    expect(player.page.locator(".past-table")).to_have_count(1)
    then = datetime.fromtimestamp(RACE["at"] // 1000, UTC).strftime("%Y-%m-%dT%H:%M:%SZ")
    assert [(each["started_at"], each["finished_at"]) for each in uploads(player)] == [(then, then)]


def test_my_games_shows_at_once_and_keeps_its_readers_place_as_an_upload_lands(cut_off, server):
    finish_by_api(cut_off, server, format="rounds", rounds=1, seats=named("Ann", "Bo"))
    cut_off.open("/match/easy").play()
    stalled = stall_uploads(cut_off)
    cut_off.follow("My games")
    cut_off.heading("On this device")
    table = cut_off.page.locator(".past-table summary")
    table.click()
    table.evaluate("(node) => node.scrollIntoView()")
    before = table.evaluate(TOP)
    stalled[0].continue_()
    cut_off.heading("Latest matches")
    expect(cut_off.page.get_by_role("link", name="Match, Easy")).to_have_count(1)
    expect(table).to_be_focused()
    expect(cut_off.page.get_by_role("link", name="Open this game")).to_be_visible()
    assert table.evaluate(TOP) == pytest.approx(before, abs=1)


def test_the_focus_follows_a_game_that_another_tab_sends_up(cut_off):
    cut_off.open("/match/easy").play()
    stall_uploads(cut_off)
    cut_off.follow("My games")
    row = cut_off.page.get_by_role("link", name="Match, Easy")
    row.focus()
    other = cut_off.context.new_page()
    other.route(RECORDS, lambda route: route.continue_())
    other.goto("/")
    expect(cut_off.page.get_by_text("Latest matches")).to_be_visible()
    expect(row).to_be_focused()


def test_a_review_waits_for_no_other_upload_and_no_lock(cut_off):
    start(cut_off).play(until="Rematch")
    cut_off.open("/match/easy").play()
    stall_uploads(cut_off)
    cut_off.page.evaluate(
        "navigator.locks.request('shutbox identity', () => new Promise(() => {})); 0"
    )
    cut_off.page.route(RECORDS, lambda route: route.continue_())
    cut_off.press(cut_off.button("Review"))
    cut_off.heading("Luck and skill")


def test_an_end_that_is_undone_on_its_way_up_is_not_taken_for_sent(cut_off):
    def leave(tile):
        cut_off.pick(tile)
        cut_off.go_on()
        cut_off.look()

    start(cut_off, f"{ONE_BOX}&real_dice=1")
    leave(6)
    leave(6)
    stalled = []
    reconnect(cut_off, lambda route: stalled.append(route))
    with cut_off.page.expect_request(RECORDS):
        cut_off.follow("My games")
    cut_off.follow("Back to the box")
    cut_off.look()
    cut_off.press(cut_off.button("Undo"))
    leave(5)
    with cut_off.page.expect_request_finished(lambda request: "/records" in request.url):
        stalled[0].continue_()
    with cut_off.page.expect_request(RECORDS) as second:
        cut_off.follow("My games")
    assert second.value.post_data_json["events"][-1]["tiles"] == [5]


def test_with_cookies_blocked_a_game_stays_on_the_device_and_the_review_says_why(cut_off, server):
    def without_cookies(route):
        answer = route.fetch()
        cut_off.context.clear_cookies()
        route.fulfill(status=answer.status, body=answer.body())

    cut_off.open("/match/easy").play()
    cut_off.context.route("**/api/**", without_cookies)
    cut_off.press(cut_off.button("Review"))
    expect(cut_off.page.locator("#sheet")).to_contain_text("blocks cookies")
    cut_off.visit("/me").heading("On this device")
    assert uploads(cut_off) == []
    cut_off.context.unroute_all(behavior="wait")
    cut_off.open("/").page.wait_for_function(SENT)


def test_an_upload_is_tried_again_soon_while_the_identity_is_busy(cut_off):
    fates = [answering(409, json={"code": "identity-busy", "detail": "Busy."})] * 3
    start(cut_off).play(until="Rematch")
    reconnect(cut_off, lambda route: fates.pop()(route) if fates else route.continue_())
    cut_off.page.wait_for_function(SENT)
    assert fates == []


def test_full_storage_costs_only_games_that_the_server_has(arrive, server):
    unsent, sent = copies(RACE, 3, "a", ""), copies(RACE | {"sentAs": "up"}, 3, "b", "")
    player = device.cut_off(holding(arrive, server, unsent | sent)).open()
    player.page.evaluate(FILL_STORAGE)
    start(player).play(until="Rematch")
    left = set(player.page.evaluate("Object.keys(localStorage)"))
    assert (set(unsent) <= left, set(sent) <= left) == (True, False)
    assert len([held for held in player.page.evaluate(HELD) if "sentAs" not in held]) == 4


def test_a_loaded_game_goes_up_and_counts_once(cut_off):
    start(cut_off).play(until="Rematch")
    file = download_games(cut_off.visit("/me"))
    cut_off.context.unroute_all()
    expect(cut_off.page.locator(".past-table")).to_have_count(1)
    expect(load_games(cut_off, file)).to_have_text("1 game was here already.")
    cut_off.page.evaluate("localStorage.clear()")
    expect(load_games(cut_off.open("/me"), file)).to_have_text("Loaded 1 game.")
    cut_off.page.wait_for_function(SENT)
    assert len(cut_off.context.request.get("/api/me/games").json()["tables"]) == 1


def test_the_devices_list_names_a_matchs_box_unless_it_is_the_levels_own(cut_off):
    for address in ("/match/hard", "/match/easy/times-tables"):
        cut_off.open(address).go_on()
        cut_off.page.wait_for_url("**/games/device_*")
    rows = cut_off.open("/me").page.locator(".way b")
    expect(rows).to_contain_text(["Match, Easy, Times tables", "Match, Hard"])
    expect(rows.last).not_to_contain_text("Full house")
