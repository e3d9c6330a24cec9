"""On an exported site the browser has the only copy of each game, and other sites beside it."""

import json

import pytest
from playwright.sync_api import expect

from shutbox.play.records.record import read_record
from shutbox.play.records.verify import verify
from tests.browser import device
from tests.browser.device import (
    FILL_STORAGE,
    MATCH,
    RACE,
    RELEASED,
    SHARED,
    copies,
    download_games,
    load_games,
    start,
)
from tests.browser.player import Player
from tests.browser.tours import LOSES
from tests.browser.tours.lesson import offer
from tests.kit.catalogues import strings
from tests.kit.commands import shutbox
from tests.kit.page_files import export_site

STORED = "({ ...localStorage })"

COUNTS_PERSIST = "window.asked = 0; navigator.storage.persist = async () => Boolean(++asked); 0"


@pytest.fixture(scope="module")
def host(tmp_path_factory):
    root = tmp_path_factory.mktemp("host")
    for folder in ("box", "box/inner", "other"):
        export_site(root / folder)
    (root / "blank.html").write_text("<link rel=icon href=data:,>")
    with device.file_server(root) as url:
        yield url


@pytest.fixture
def browse(browser, host):
    """A fresh browser for /box/, whose storage has `stored` and may then be filled."""
    players = []

    def open_browser(stored=None, full=False, **options):
        players.append(player := Player(browser, f"{host}/box/", **options))
        player.context.add_init_script(device.fixed_seed(LOSES))
        player.page.goto(f"{host}/blank.html")
        player.page.evaluate("(stored) => { Object.assign(localStorage, stored) }", stored or {})
        if full:
            player.page.evaluate(FILL_STORAGE)
        return player

    yield open_browser
    for player in players:
        player.context.close()
        assert player.unexcused_errors() == []


def games_at(player, address="./"):
    """The rows of My games, on a page that is loaded anew."""
    player.page.goto("/blank.html")
    player.page.goto(f"{address}#/me")
    expect(player.page.locator("[type=file]")).to_be_attached()
    return player.page.locator("#sheet .way")


def confirm(player, question, answer="Yes, remove them"):
    player.press(player.button(question))
    player.press(player.button(answer))


def delete_my_data(player):
    with player.page.expect_event("load"):
        confirm(player, "Delete my data", "Yes, delete everything")


def test_no_number_of_games_drops_one_that_was_played(browse):
    long_ago = {"at": 1}
    lesson = {"summary": MATCH["summary"] | {"lesson": True}}
    unplayed = {"saved": MATCH["saved"] | {"seq": 0, "events": []}}
    kept = copies(RACE | long_ago, 210, folder="") | copies(MATCH | long_ago, 25, "begun", "")
    kept |= copies(RACE | {"sentAs": "elsewhere"}, 25, "sent", "")
    kept |= copies(MATCH | lesson | {"at": 2**42}, 25, "today", "")
    abandoned = copies(MATCH | lesson | long_ago, 15, "lesson")
    abandoned |= copies(MATCH | unplayed | long_ago, 15, "unplayed")
    player = browse(kept | abandoned)
    start(player).page.evaluate(COUNTS_PERSIST)
    player.play(until=device.after_a_move)
    assert player.page.evaluate("asked") == 0
    player.play(until="Rematch")
    assert player.page.evaluate("asked") == 1
    left = set(player.page.evaluate(STORED))
    assert {key.replace("shutbox", "shutbox/box/") for key in kept} <= left
    assert len(left & set(abandoned)) == 20


def test_full_storage_drops_nothing_and_the_player_can_save_the_game_and_make_room(browse):
    player = browse(before := copies(RACE, 12) | copies(MATCH, 1, "begun"), full=True)
    start(player).play(until="Rematch")
    expect(player.page.get_by_role("alert")).to_contain_text("Download it from My games")
    assert before.items() <= player.page.evaluate(STORED).items()

    player.follow("My games")
    warning = player.page.get_by_text("is full or switched off")
    expect(warning).to_be_visible()
    expect(player.button("Remove finished games")).to_have_count(0)
    file = download_games(player)
    assert len(json.loads(file)["games"]) == 14
    player.button("Remove finished games").dblclick()
    expect(player.page.locator("#sheet .way")).to_have_count(14)
    confirm(player, "Remove finished games")
    expect(player.page.locator("#sheet .way")).to_have_count(2)
    expect(player.button("Load games from a file")).to_be_focused()
    expect(games_at(player)).to_contain_text(["Finished", "Unfinished"])

    player.page.evaluate(FILL_STORAGE)
    expect(load_games(player, file)).to_have_text(
        "2 games were here already. There is no room for 12 games, so keep the file."
    )
    player.page.evaluate("localStorage.removeItem('filler')")
    expect(load_games(player, file)).to_contain_text("Loaded 12 games.")
    expect(warning).to_be_hidden()


def test_a_file_carries_games_to_another_browser_however_it_was_saved(browse):
    first = browse(SHARED)
    games_at(first)
    text = download_games(first).decode()
    race, match = json.loads(text)["games"]
    assert verify(read_record(json.dumps(race).encode())).game.position.result
    assert (match["seed"], match["finished_at"]) == (None, None)
    ran = shutbox("verify", "-", typed=text)
    assert (ran.status, "Seed still secret: 1. Holding: 1." in ran.out) == (3, True)

    second, words = browse(locale="de"), strings("de")
    games_at(second)
    indented = json.dumps(json.loads(text), indent=4, sort_keys=True).replace("\n", "\r\n")
    line = load_games(second, indented.encode("utf-8-sig"), words["file.load"])
    expect(line).to_have_text("2 Spiele geladen.")
    expect(second.page.locator("#sheet .way")).to_have_count(2)
    line = load_games(second, text.encode("utf-16"), words["file.load"])
    expect(line).to_have_text("2 Spiele waren schon da.")
    second.press(games_at(second).first)
    expect(second.main).to_be_visible()
    assert second.look()["shut"] == RELEASED["seen"]["shut"]


def test_a_load_keeps_whichever_copy_was_played_further_and_both_if_they_differ(browse):
    def played_on(choose):
        player = browse(SHARED).open()
        player.play(until=lambda seen: seen["round"] > RELEASED["seen"]["round"], choose=choose)
        games_at(player)
        return player, download_games(player)

    behind = browse(SHARED)
    games_at(behind)
    old = download_games(behind)
    (ahead, further), (_, otherwise) = played_on(max), played_on(min)

    expect(load_games(ahead, old)).to_have_text("2 games were here already.")
    assert download_games(ahead) == further
    expect(load_games(behind, further)).to_have_text("Loaded 1 game. 1 game was here already.")
    assert download_games(behind) == further
    expect(load_games(ahead, otherwise)).to_contain_text("Loaded 1 game.")
    expect(load_games(ahead, otherwise)).to_have_text("2 games were here already.")
    expect(games_at(ahead)).to_have_count(3)


def test_a_wrong_or_damaged_file_says_what_is_wrong(browse, tmp_path):
    source = browse(SHARED)
    games_at(source)
    file = download_games(source)
    race, match = json.loads(file)["games"]
    player = browse()
    for wrong in (b"", b"\x89PNG", b"null", file[:-9], b'{"games": [{"id": "a"}]}', b"[" * 10**6):
        games_at(player)
        expect(load_games(player, wrong)).to_contain_text("Nothing was loaded")
    (large := tmp_path / "large.json").write_bytes(file.ljust(50 * 2**20 + 1))
    player.page.locator("[type=file]").set_input_files(large)
    expect(player.page.locator("#sheet .problem:visible")).to_contain_text("over 50 MB")

    damaged = [None, race | {"events": race["events"][1:]}, race | {"started_at": "Monday"}]
    mixed = {"games": [*damaged, race | {"id": "../x"}, race | {"version": 9}, match]}
    expect(load_games(player, json.dumps(mixed).encode())).to_have_text(
        "Loaded 1 game. 4 games are damaged, and were left out. 1 game needs a newer Shutbox."
    )
    expect(games_at(player)).to_have_count(1)


def test_a_class_link_is_fresh_when_it_is_opened_again_and_installs_as_its_lesson(browse):
    pupil = browse().open(link := "/learn?cover=two")
    pupil.go_on()
    offer(pupil, 7)
    pupil.look()
    pupil.follow("Settings")
    pupil.heading("Settings")
    pupil.page.go_back()
    pupil.page.reload()
    assert pupil.look()["shut"] == [7]
    for before in (link, "/settings"):
        pupil.open(before).open(link).press(pupil.button("Back to old box"))
        expect(pupil.page.locator(".tile.shut")).to_have_text(["7"])

    expect(pupil.page.locator("[rel=manifest][href^=data]")).to_be_attached()
    found = pupil.context.new_cdp_session(pupil.page).send("Page.getAppManifest")
    assert (found["errors"], found["manifest"]["startUrl"]) == ([], f"{pupil.url}#{link}")
    assert found["manifest"]["id"] != pupil.url
    for icon in json.loads(found["data"])["icons"]:
        assert pupil.context.request.get(icon["src"]).ok


def test_sites_on_one_host_share_no_games_or_settings(browse):
    player = browse()
    start(player).play(until="Rematch")
    player.visit("/settings").page.get_by_label("Deutsch").click()
    player.heading(strings("de")["nav.settings"])
    for neighbour in ("/box/inner/", "/other/index.html"):
        expect(games_at(player, neighbour)).to_have_count(0)
        delete_my_data(player)
    expect(games_at(player, "/box/index.html")).to_have_count(1)
    player.heading(strings("de")["nav.me"])


def test_sites_on_one_host_each_open_with_no_connection(browse):
    player, folders = browse(service_workers="allow"), ("/box/", "/box/inner/", "/other/")
    for folder in folders:
        player.page.goto(folder)
        player.page.wait_for_function(
            "(script) => navigator.serviceWorker.controller?.scriptURL.includes(script)",
            arg=f"{folder}worker.js",
        )
    player.context.route("**/*", lambda route: route.abort())
    for folder in folders:
        player.page.goto(f"{folder}index.html#/me")
        player.heading("My games")
        assert player.page.evaluate("async (url) => !!(await caches.match(url))", folder)
    player.excuse("Failed to load resource")


@pytest.mark.parametrize("room", [1000, 100_000], ids=["no room to copy", "room"])
def test_each_site_inherits_once_what_was_shared(browse, room):
    settings = json.dumps(json.loads(SHARED["shutbox"]) | {"sound": False})
    player = browse(SHARED | {"shutbox": settings, "spare": "x" * room}, full=True)
    player.page.evaluate("localStorage.removeItem('spare')")
    expect(games_at(player)).to_have_count(2)
    delete_my_data(player)
    expect(games_at(player)).to_have_count(0)
    expect(player.visit("/").button("Sound")).to_have_attribute("aria-pressed", "true")

    expect(games_at(player, "/other/")).to_have_count(2)
    player.page.goto("/other/#/")
    expect(player.button("Sound")).to_have_attribute("aria-pressed", "false")
    assert RELEASED["seen"].items() <= player.look().items()


def test_a_site_keeps_its_inheritance_and_gains_no_more_when_the_shared_games_change(browse):
    player = browse(SHARED)
    games_at(player)
    player.page.evaluate("(keys) => keys.map((key) => localStorage.removeItem(key))", list(SHARED))
    player.page.evaluate(
        "(more) => { Object.assign(localStorage, more) }", copies(RACE, 3, "a", "")
    )
    expect(games_at(player)).to_have_count(2)


def test_where_shared_games_fill_the_storage_only_the_player_removes_them(browse):
    shared = copies(RACE | {"at": 1}, 12, folder="")
    player = browse(shared, full=True)
    expect(games_at(player)).to_have_count(12)
    confirm(player, "Delete my data", "Yes, delete everything")
    expect(player.page.get_by_text("too full to note the deletion")).to_be_visible()
    assert shared.items() <= player.page.evaluate(STORED).items()
    player.follow("Back to the box")
    player.follow("My games")
    confirm(player, "Remove them there too")
    expect(games_at(player)).to_have_count(0)
    start(player).play(until="Rematch")
    expect(games_at(player)).to_have_count(1)
