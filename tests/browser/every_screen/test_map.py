"""Play, Daily, Friends and Learn, and the one speed."""

import pytest
from playwright.sync_api import expect

from tests.browser import device
from tests.browser.tours import SHORT_LOSS, answer_puzzles, finish_by_api


@pytest.mark.parametrize("host", ["server", "device"])
def test_a_match_on_ten_tiles_is_three_taps_away_and_is_played_again_on_them(arrive, host):
    player = arrive(None)
    if host == "device":
        device.cut_off(player)
    player.open().choose_match("Hard", "Ten")
    expect(player.page.locator(".tile")).to_have_count(10)
    player.play(until=device.after_a_move)
    player.page.reload()
    player.follow("Play")
    player.follow("Hard · Ten")
    player.play()
    assert ("/games/device_" in player.page.url) == (host == "device")
    player.go_on()
    expect(player.page).to_have_url("/match/hard/ten")
    expect(player.page.locator(".tile:not(.shut)")).to_have_count(10)

    player.context.unroute_all()
    player.page.reload()
    player.follow("My games")
    expect(player.page.get_by_role("link", name="Hard, Ten")).to_have_count(1)


def test_two_rows_and_the_four_sided_box_start_their_own_game(arrive):
    player = arrive(None)
    for box, format, tiles in [("Two rows", "rounds", 18), ("Four-sided", "race", 10)]:
        player.visit("/play").page.get_by_role("button", name=box).dblclick()
        player.look()
        game = player.game()
        assert (game["format"], len(game["turn"]["open"])) == (format, tiles)
        assert [seat["computer"] for seat in game["seats"]] == [None, "medium"]
    assert len(player.context.request.get("/api/me/games").json()["unfinished"]) == 2
    player.visit("/match/easy/the-300").heading("Play the computer")


def test_a_result_leads_to_the_daily_whose_parts_are_marked_when_done(server, arrive):
    player = arrive(None)
    server.deal_from(SHORT_LOSS)
    player.visit(f"/games/{finish_by_api(player, server)['id']}").follow("Try today’s Daily")
    expect(player.page.locator(".task.to-do")).to_have_count(2)
    points = finish_by_api(player, server, format="daily")["seats"][0]["points"]
    answer_puzzles(player)
    player.page.reload()
    done = player.page.locator(".task.done")
    expect(done).to_contain_text([f"Done, with {points} points.", "of 5 right."])


@pytest.mark.parametrize(
    ("switches", "speed"),
    [
        ({"sound": False}, "Usual"),
        ({"quick": True}, "Quick"),
        ({"autoShut": True}, "Quick"),
        ({"fast": True, "quick": False}, "Quick"),
        ({"wait": True, "quick": True}, "Relaxed"),
    ],
)
def test_the_old_switches_become_a_speed_once(arrive, switches, speed):
    page = arrive("/settings", remembers=switches).page
    expect(page.get_by_role("radio", name=speed)).to_be_checked()
    page.get_by_role("radio", name="Usual").check()
    page.reload()
    expect(page.get_by_role("radio", name="Usual")).to_be_checked()


def test_nothing_here_shows_the_map(arrive):
    player = arrive(None)
    player.excuse("404")
    player.open("/nowhere").follow("Friends")
    player.heading("With friends")


def test_the_four_words_keep_apart_in_large_text(arrive):
    page = arrive(size=(320, 568), locale="fr").page
    page.evaluate("document.documentElement.style.fontSize = '200%'")
    edges = page.locator("#ways a").evaluate_all(
        """(links) => links.flatMap((link) => {
          const words = new Range();
          words.selectNodeContents(link);
          return [words.getBoundingClientRect().left, words.getBoundingClientRect().right];
        })"""
    )
    gaps = [after - before for before, after in zip(edges[1:-1:2], edges[2::2], strict=True)]
    assert (min(gaps) >= 10, edges[0] >= 0, edges[-1] <= 320) == (True, True, True)
