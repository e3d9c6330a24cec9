"""A board's spread, its replays, how it keeps up, and names that are typed but not saved."""

from playwright.sync_api import expect

from tests.browser.tours import a_crowd, finish_by_api, other_device
from tests.kit.visitor import accepted, last_choice

CATCH_SHARES = "navigator.share = async ({text}) => { window.shared = text }; 0"
SET_HIDDEN = "(value) => { Object.defineProperty(document, 'hidden', {value, configurable: true}) }"
COUNT_LOOKS = """{
  const ask = fetch;
  window.looks = 0;
  window.fetch = (url, ...rest) => (looks += url.includes("leaderboard"), ask(url, ...rest));
}; 0"""


def points(game):
    return game["seats"][0]["points"]


def test_a_replay_is_shown_and_shared_beside_the_ranked_match(server, arrive):
    a_crowd(server, {"format": "daily"}, ["Bo", "Cy"])
    player = arrive("/daily/today")
    player.heading("The Daily")
    expect(player.page.locator(".spread, .figures")).to_have_count(0)
    ranked = finish_by_api(player, server, format="daily")

    server.set_time("2026-06-16T12:00Z")
    day = {"format": "daily", "day": "2026-06-15"}
    replay = finish_by_api(player, server, last_choice, **day)
    assert points(replay) != points(ranked)
    player.visit("/daily/2026-06-15").page.evaluate(CATCH_SHARES)
    for title, game in [("Your latest replay", replay), ("Your ranked match", ranked)]:
        card = player.page.locator(".card", has_text=title)
        expect(card.locator(".figures")).to_contain_text(f"{points(game)} points")
        player.press(card.get_by_role("button", name="Share"))
        text = player.page.evaluate("shared")
        assert f"\n{points(game)} points." in text
        assert ("(unranked)" in text) == (game is replay)
    expect(player.page.locator(".spread g")).to_have_text(
        [f"You {points(ranked)}", f"Par {ranked['par']}"]
    )
    expect(player.page.get_by_text("begin the Daily of June 16 by Tuesday")).to_be_visible()

    with other_device(player, server) as same:
        begun = same.act(same.start(**day), type="roll")
    player.visit("/daily/2026-06-15").follow("Go on with your match")
    player.page.wait_for_url(f"**/games/{begun['id']}")


def test_a_challenges_board_keeps_up_only_while_it_is_seen(server, arrive, ann):
    settings = {"challenge": accepted(ann.post("/challenges", json={}))["id"]}
    player = arrive(None, hurry=False).stop_the_clock()
    finish_by_api(player, server, **settings)
    page = player.open(f"/challenges/{settings['challenge']}").page
    rows, name = page.locator(".standings tbody tr"), page.get_by_label("Your name on the board")
    name.fill("Half a na")

    a_crowd(server, settings, ["Bo"])
    player.let_pass(5000)
    expect(rows).to_have_count(2)
    expect(page.locator(".figures")).to_contain_text("of 2")
    expect(page.locator(".spread")).to_be_visible()
    expect(name).to_be_focused()
    expect(name).to_have_value("Half a na")
    assert player.heard() == "1 more player has finished."

    page.evaluate(COUNT_LOOKS)
    page.evaluate(SET_HIDDEN, True)
    a_crowd(server, settings, ["Cy"])
    player.let_pass(60_000)
    assert page.evaluate("looks") == 0
    page.evaluate(SET_HIDDEN, False)
    player.resume()
    expect(rows).to_have_count(3)

    player.visit("/settings").let_pass(60_000)
    assert page.evaluate("looks") == 1


def test_a_name_that_is_typed_and_left_is_kept(arrive):
    player = arrive("/friends/challenge")
    page = player.page
    page.get_by_label("Its name").fill("Friday")
    page.reload()
    player.press(player.button("Make the link"))
    player.heading("Friday")

    name, board = page.get_by_label("Your name on the board"), page.url
    name.fill("Ann")
    with page.expect_response("**/api/me"):
        player.follow("Play")
    player.visit(board)
    expect(page.get_by_text("Set by Ann.")).to_be_visible()

    name.fill("Anna")
    page.evaluate(
        "addEventListener('beforeunload', () => { window.fetch = () => new Promise(() => {}) })"
    )
    page.reload()
    expect(page.get_by_text("Saved.", exact=True)).to_be_visible()
    assert player.context.request.get("/api/me").json()["name"] == "Anna"

    player.visit("/friends/challenge")
    expect(page.get_by_label("Its name")).to_have_value("")


def test_a_seats_new_name_is_saved_before_the_table_starts(server, arrive):
    player = arrive(None)
    seats = [{"name": "Ann"}, {"computer": "easy"}, {"open": True}]
    made = player.context.request.post("/api/games", data={"format": "rounds", "seats": seats})
    player.open(f"/games/{made.json()['id']}/lobby")
    player.press(player.page.locator("#rename-0"))
    player.page.get_by_label("New name").fill("Anna")
    player.press(player.page.get_by_role("button", name="Start"))
    expect(player.main).to_be_visible()
    assert player.game()["seats"][0]["name"] == "Anna"
