"""What the game does by itself, and when. No test here waits on a real clock."""

import pytest
from playwright.sync_api import expect

from tests.browser.player import round_begins, throw
from tests.browser.tours import LOSES, SHORT_LOSS, finish_by_api, match_at, named, sit_at
from tests.kit.chromium import TAPPER

# On those dice, highest tiles first: the fourth throw can shut only 3 and 5, and the fifth nothing.
FORCED, LAST_THROW = 7, 8
BOTH_RESULTS = "You left 15 (85 points), the computer 8 (92). Round 2: your roll."


@pytest.fixture
def at(server, arrive):
    """Opens that match at a seq, with the clock stopped."""

    def open_at(seq, **options):
        player = arrive(None, hurry=False, **options).stop_the_clock()
        player.open(f"/games/{match_at(player, server, LOSES, seq)['id']}")
        expect(player.page.locator("#table")).to_have_attribute("aria-busy", "false")
        return player

    return open_at


def events(player):
    return [event["type"] for event in player.game()["events"]]


def test_a_forced_move_comes_lifted_and_can_be_put_back(at):
    player = at(FORCED - 1)
    throw(player)
    assert player.tiles("[aria-pressed=true]") == [3, 5]
    expect(player.status).to_have_text("The only move is 3 + 5. Now shut.")
    expect(player.main).to_be_enabled()
    player.tile(3).tap()
    expect(player.status).to_have_text("Pick more tiles to make 8.")


def test_in_quick_play_a_tap_on_a_forced_tile_shuts_it(at):
    player = at(FORCED, remembers={"speed": "quick"})
    player.tile(5).tap()
    assert player.tiles(":not(.shut)") == [2, 4, 9]


def test_an_ended_box_stays_to_be_read_and_the_computers_takes_three_seconds(at):
    player = at(LAST_THROW)
    throw(player)
    player.let_pass(1600)
    expect(player.status).to_have_text("No open tiles make 7. You leave 15, and score 85.")
    player.let_pass(100 + 1200)
    expect(player.status).to_have_text("You leave 15, and score 85. Computer is playing…")
    assert 0 < len(player.tiles(".shut")) < 7
    expect(player.page.locator("#slate tbody tr").nth(1).locator("td").last).to_have_text("0")
    player.let_pass(1500)
    expect(player.status).to_contain_text("Computer leaves 8, and scores 92.")
    player.let_pass(400)
    expect(player.status).to_have_text(BOTH_RESULTS)
    assert (player.tiles(".shut"), player.main.text_content()) == ([], "Roll")


@pytest.mark.parametrize("target", ["#main", "#tray", ".tile >> nth=8"])
def test_a_tap_skips_to_the_next_box_and_a_second_throws_nothing(at, target):
    player = at(LAST_THROW)
    throw(player)
    player.let_pass(2000)
    before = events(player)
    for _ in range(2):
        player.page.locator(target).tap(force=True)
    expect(player.status).to_have_text(BOTH_RESULTS)
    assert events(player) == before
    for result in (
        "You leave 15, and score 85.",
        "Computer leaves 8, and scores 92.",
        BOTH_RESULTS,
    ):
        assert result in player.heard()


def test_a_double_click_on_roll_throws_once_and_on_shut_never(at):
    player = at(FORCED - 1, size="desktop")
    before = events(player)
    throw(player, player.main.dblclick)
    with player.page.expect_response("**/actions*"):
        player.main.click()
    expect(player.status).to_contain_text("Roll again")
    player.let_pass(300)
    player.main.click(force=True)
    expect(player.status).to_contain_text("Roll again")
    assert events(player) == [*before, "roll", "shut"]


def test_a_screen_reader_hears_the_dice_the_moves_and_the_results(server, arrive):
    server.deal_from(LOSES)
    player = arrive(keyboard=True)
    expect(player.page.get_by_role("log")).to_have_attribute("aria-live", "polite")
    player.play(until="Shut")
    assert "You threw 2 and 5. That is 7. Open: 1, 2, 3" in player.heard()
    player.play(until=round_begins(2))
    for sentence in (
        "You shut 7.",
        "You leave 15",
        "Computer shut",
        "Computer threw",
        "scores 92.",
    ):
        assert sentence in player.heard()
    assert player.heard().endswith(BOTH_RESULTS)


def test_a_setting_makes_each_ended_box_wait_for_a_tap(server, arrive):
    player = arrive("/settings")
    player.page.get_by_role("radio", name="Relaxed").check()
    player.visit(f"/games/{match_at(player, server, LOSES, LAST_THROW)['id']}")
    player.play(until="Computer’s turn")
    game = player.game()
    for path in (player.page.url, "/"):
        assert (
            player.open(path).look()["status"]
            == "No open tiles make 7. You leave 15, and score 85."
        )
        expect(player.page.get_by_role("img", name="The dice show 5 and 2")).to_be_visible()
    assert player.game() == game
    player.play(until="Next round")
    assert player.play(until="Roll")["status"] == BOTH_RESULTS


def decide(player, until):
    """Taps only where quick play leaves a decision, and gives the number of taps."""
    return player.page.evaluate(TAPPER, {"quick": True, "until": until})["taps"]


def test_quick_play_is_offered_after_a_match_and_leaves_only_the_decisions(server, arrive):
    player = arrive(None)
    server.deal_from(SHORT_LOSS)
    slowly = finish_by_api(player, server)
    server.deal_from(SHORT_LOSS)
    player.open(f"/games/{slowly['id']}").press(player.button("Quick play"))
    expect(player.status).to_contain_text("roll once")
    taps = decide(player, until="You scored")
    game = player.game()
    assert [seat["penalties"] for seat in game["seats"]] == [
        seat["penalties"] for seat in slowly["seats"]
    ]
    assert 10 < taps <= 35
    expect(player.button("Level or box")).to_be_visible()


def test_an_address_turns_quick_play_on_and_the_settings_turn_it_off_for_good(arrive):
    player = arrive("/?quick=1")
    expect(player.status).to_contain_text("Quick play")
    assert {request.method for request in player.requests} == {"GET"}
    player.follow("Settings")
    player.page.get_by_role("radio", name="Usual").check()
    player.page.go_back()
    player.page.reload()
    assert player.look()["status"].startswith("Roll, then")


def test_quick_play_does_nothing_until_a_tap_nor_behind_another_screen(at):
    player = at(FORCED, remembers={"speed": "quick"})
    before = events(player)
    player.let_pass(10_000)
    expect(player.status).to_have_text("The only move is 3 + 5. Now shut.")
    player.main.tap()
    expect(player.status).to_have_text("3 tiles to go.")
    player.follow("Learn")
    player.heading("Learn")
    player.let_pass(10_000)
    player.follow("Back to the box")
    expect(player.status).to_have_text("3 tiles to go. Roll again.")
    assert events(player) == [*before, "shut"]


def test_at_a_shared_table_a_box_waits_for_its_player_with_the_last_result_in_view(server, arrive):
    server.deal_from(LOSES)
    player = sit_at(arrive(None, remembers={"speed": "quick"}), "drop-out", named("Ann", "Bo"))
    decide(player, until="Bo to roll")
    expect(player.status).to_have_text("Ann leaves 15. Bo to roll.")
    expect(player.page.locator("#hand-over")).to_have_text("Bo’s turn")
    assert {event["seat"] for event in player.game()["events"]} == {0}


def test_a_late_tap_on_skip_neither_passes_the_result_nor_throws_in_the_next_match(server, arrive):
    player = arrive(None, hurry=False).stop_the_clock()
    server.deal_from(SHORT_LOSS)
    last_throw = finish_by_api(player, server)["seq"] - 1
    player.open(f"/games/{match_at(player, server, SHORT_LOSS, last_throw)['id']}")
    throw(player)
    player.let_pass(500)
    player.press(player.button("Skip"))
    player.let_pass(600)
    player.main.tap(force=True)
    expect(player.main).to_have_text("Play again")
    assert "Computer wins. You scored" in player.heard()
    player.let_pass(500)
    player.main.tap()
    expect(player.main).to_have_text("Roll")
    expect(player.main).to_be_disabled()


def test_a_late_tap_on_skip_records_no_box_of_real_dice(arrive):
    player = arrive(None, hurry=False, remembers={"leaving": True}).stop_the_clock()
    sit_at(player, "rounds", [*named("Ann"), {"computer": "easy"}], real_dice=True)
    player.tile(9).tap()
    player.press(player.button("Leave these"))
    expect(player.status).to_have_text("You leave 9.")
    player.let_pass(800)
    player.press(player.button("Skip"))
    player.let_pass(600)
    expect(player.button("None left open")).to_be_disabled()
    player.let_pass(500)
    expect(player.button("None left open")).to_be_enabled()


def test_computers_that_sit_first_are_seen_and_heard(arrive):
    seats = [{"computer": "hard"}, {"computer": "easy"}, *named("Ann")]
    player = sit_at(arrive(None), "rounds", seats, variant="three-down")
    player.play(until="Roll")
    for number, seat in enumerate(player.game()["seats"][:2], 1):
        assert f"Computer {number} leaves {seat['total']}." in player.heard()
