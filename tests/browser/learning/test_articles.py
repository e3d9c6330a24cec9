"""The pages that are read, an address for each language, and the game in another site's frame."""

import pytest
from playwright.sync_api import expect

from shutbox.server.pages.build import current_build
from shutbox.service.daily import boards
from tests.browser import device
from tests.browser.player import Player
from tests.browser.tours import LOSES, a_crowd
from tests.kit.catalogues import strings
from tests.kit.page_files import export_site
from tests.kit.visitor import accepted

GERMAN = strings("de")


def test_an_article_needs_no_script_and_is_one_tap_from_the_box(arrive):
    player = arrive("/de/rules", java_script_enabled=False)
    player.follow(GERMAN["format.race"])
    expect(player.page.get_by_role("heading", name=GERMAN["format.race"])).to_be_in_viewport()
    player.follow(GERMAN["nav.back"])
    expect(player.main).to_have_text(GERMAN["button.roll"])


def test_each_article_alone_passes_axe(arrive):
    player = arrive(None, size=(320, 568))
    for name in current_build().articles:
        player.open(f"/fr/{name}").check_screen()


def test_a_language_in_the_address_lasts_until_another_is_chosen(arrive):
    player = arrive("/de/")
    player.play(until=GERMAN["button.shut"])
    assert "/de/games/" in player.page.url
    player.page.reload()
    assert player.look()["main"] == GERMAN["button.shut"]
    player.follow(GERMAN["nav.settings"])
    player.page.get_by_label("Français").click()
    player.heading(strings("fr")["nav.settings"])
    expect(player.page).to_have_url("/settings")


def test_it_lasts_through_a_boards_pages_and_a_recovery_link(server, arrive, ann, monkeypatch):
    monkeypatch.setattr(boards, "PAGE_SIZE", 1)
    a_crowd(server, {"format": "daily"}, ["Bo", "Cy"])
    player = arrive("/de/daily/today")
    player.follow(GERMAN["pager.after"])
    expect(player.page.get_by_text("2 von 2")).to_be_visible()
    expect(player.page).to_have_url("/de/daily/today?page=2")

    accepted(ann.post("/me"))
    player.open(f"/de/recover#{accepted(ann.post('/me/recovery'))['secret']}")
    player.press(player.button(GERMAN["recover.go"]))
    expect(player.page).to_have_url("/de/me")


def test_with_no_server_an_article_opens_in_its_addresss_language(server, arrive):
    player = device.install(arrive(None, service_workers="allow"), LOSES)
    server.stop()
    for typed in ("/de/strategy", "/DE/Strategy"):
        player.open(typed).heading(GERMAN["strategy.high"])
    player.visit("/de/rules").follow(GERMAN["rules.house"])
    expect(player.page.get_by_role("heading", name=GERMAN["rules.house"])).to_be_in_viewport()


def test_an_exported_site_has_them_as_files_and_as_screens(browser, tmp_path):
    export_site(tmp_path / "box")
    with device.file_server(tmp_path) as host:
        player = Player(browser, f"{host}/box/", service_workers="allow")
        player.page.goto("de/how-to-play/")
        player.follow(GERMAN["learning.strategy"])
        player.heading(GERMAN["strategy.high"])
        player.page.evaluate(device.CONTROLLED)
        player.follow(GERMAN["article.play"])
        expect(player.main).to_have_text(GERMAN["button.roll"])
        assert player.errors == []
    player.page.goto("de/rules/")
    player.follow(GERMAN["rules.house"])
    expect(player.page.get_by_role("heading", name=GERMAN["rules.house"])).to_be_in_viewport()
    player.context.close()


@pytest.mark.parametrize(("field", "tiles"), [("This lesson", 6), ("A match against", 9)])
def test_the_teachers_snippet_plays_in_another_site(browser, server, tmp_path, field, tiles):
    player = Player(browser, server.url)
    player.visit("/teachers?aim=counting").unfold("In your own web page")
    (tmp_path / "index.html").write_text(player.page.get_by_label(field).input_value())
    own = player.page.evaluate("localStorage.shutbox")
    player.requests.clear()
    with device.file_server(tmp_path) as blog:
        player.page.goto(blog)
        frame = player.page.frame_locator("iframe")
        expect(frame.locator("#table[aria-busy=false] .tile")).to_have_count(tiles)
        frame.locator("#main").tap()
        expect(frame.locator("#main")).to_have_text("Shut")
        steps = player.page.evaluate("history.length")
        frame.get_by_role("link", name="Settings").tap()
        frame.get_by_role("link", name="Back").tap()
        expect(frame.locator("#main")).to_have_text("Shut")
        assert player.page.evaluate("history.length") == steps  # so Back leaves the other site
    assert [each.url for each in player.requests if "/api/" in each.url] == []
    assert player.context.cookies() == []
    assert player.page.frames[1].evaluate("localStorage.shutbox") == own
    player.context.close()
