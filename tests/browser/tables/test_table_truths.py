"""A slip at a table changes no score, and what the table says is so."""

import re

from playwright.sync_api import expect

from tests.browser.fitting import NEXT_FRAME, SMALLEST, SPILT
from tests.browser.tours import named, sit_at
from tests.browser.tours.table import dropped_out, enter, leaving, online, played_off

# Gives each number that runs over two lines.
BROKEN_NUMBERS = r"""() => {
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), broken = [];
  while (texts.nextNode()) {
    if (texts.currentNode.parentElement.closest(".unseen")) continue;
    for (const {0: number, index} of texts.currentNode.data.matchAll(/\d[\d,]{4,}/g)) {
      const range = new Range();
      range.setStart(texts.currentNode, index);
      range.setEnd(texts.currentNode, index + number.length);
      if (range.getClientRects().length > 1) broken.push(number);
    }
  }
  return broken;
}"""

# In pixels, between two numbers that stand side by side on a slate.
NARROWEST_GAP = """() => Math.min(...[...document.querySelectorAll("tbody tr")].flatMap((row) => {
  const cells = [...row.querySelectorAll("td")].filter((c) => c.textContent && c.checkVisibility());
  const inks = cells.map((cell) => {
    const range = new Range();
    range.selectNodeContents(cell);
    return range.getBoundingClientRect();
  });
  return inks.slice(1).map((ink, at) => ink.left - inks[at].right);
}))"""


def lines(player, where):
    return player.page.locator(f"{where} tr").evaluate_all(
        "(rows) => rows.map((r) => [...r.cells].filter((c) => !c.hidden).map((c) => c.textContent))"
    )


def test_seats_that_are_away_leave_the_rest_their_buttons_and_come_back_by_name(arrive):
    player = sit_at(
        arrive(None, remembers={"leaving": False}),
        "drop-out",
        named("Ann", "Bo", "Cy", "Di"),
        limit=40,
        real_dice=True,
    )
    enter(player, leaving(1), leaving(*range(1, 10)), leaving(1), leaving(1))
    enter(player, {"type": "hand-over", "seat": 1}, {"type": "hand-over", "seat": 3}).page.reload()
    expect(player.button("Take back Di’s seat")).to_be_visible()
    player.press(player.page.locator("#keypad").get_by_role("button", name="3"))
    for label in ("Undo", "Clear"):
        expect(player.button(label)).to_be_enabled()
    assert player.overflow() == [0, 0]

    player.follow("All 4 seats")
    player.page.get_by_text("Need to step away?").click()
    player.press(player.button("Let the computer play for Cy"))
    player.press(player.button("Take a seat back…"))
    player.heading("Who is back?")
    expect(player.button(re.compile("Take back"))).to_contain_text(["Cy", "Di"])
    player.press(player.button("Take back Di’s seat"))
    expect(player.page.locator("#table").get_by_text("Take back Cy’s seat")).to_be_visible()
    assert [seat["handed_over"] for seat in player.game()["seats"]] == [False, True, True, False]


def test_a_play_off_is_marked_beside_its_round(arrive):
    player = played_off(arrive(None))
    boxes = [["1 Bo", "5", "17", "2"], ["2 Ann", "5", "20", "-1"], ["2 Cy", "9", "", "-1"]]
    assert lines(player, "#scores") == [["Scores ›", "1", "Play-off", "Chips"], *boxes]
    expect(player.page.locator("#scores td .play-off")).to_have_text(["17", "20"])
    player.follow("Scores")
    player.heading("The scores")
    assert lines(player, "#sheet") == [["Round", "1", "Play-off", "Chips"], *boxes]
    expect(player.page.locator("#score-sheet p")).to_have_text("Chips: more is better")


def test_the_final_slate_is_a_ranking_in_which_no_winner_is_out(arrive):
    player = dropped_out(arrive(None))
    best = [["1 K", "7", "7"], ["1 L", "7", "7"], ["3 J (out)", "8", "8"], ["4 I (out)", "9", "9"]]
    assert lines(player, "#scores tbody") == best
    expect(player.page.locator("#scores caption")).to_have_text("Penalties: lower is better")
    expect(player.page.locator("#scores .out bdi")).to_have_text(["J", "I"])


def test_many_who_go_out_at_once_are_counted_in_words(arrive):
    player = sit_at(arrive(None), "drop-out", named(*"ABCDEF"), limit=5, real_dice=True)
    enter(player, *[leaving(9)] * 4, *[leaving(1)] * 2).page.reload()
    expect(player.status).to_contain_text("4 go out.")


def test_hundreds_and_the_widest_name_fit_the_smallest_phone(arrive):
    player, seats = arrive(None, size=SMALLEST), named("W" * 24, "M" * 24, "Cy")
    sit_at(player, "rounds", seats, rounds=6, variant="the-300", real_dice=True)
    away = {"type": "hand-over", "seat": 1}
    address = enter(player, *[leaving(10, 21, 22, 23, 24)] * 15, away).page.url
    for path, drawn in ((address, "#come-back"), (f"{address}/scores", "#score-sheet")):
        expect(player.open(path).page.locator(drawn)).to_be_visible()
        player.page.locator("details").evaluate_all("(all) => all.forEach((d) => d.open = true)")
        player.page.evaluate(NEXT_FRAME)
        across, down = player.overflow()
        assert across == 0
        assert down == 0 or path != address
        assert player.page.evaluate(NARROWEST_GAP) >= 10


def test_the_scores_keep_a_computers_box_back_until_it_is_played(arrive):
    seats = [*named("Ann"), {"computer": "easy"}]
    player = arrive(None, remembers={"speed": "relaxed"})
    sit_at(player, "rounds", seats, real_dice=True).pick(9)
    player.go_on()
    expect(player.main).to_have_text("Computer’s turn")
    player.follow("Scores")
    for _ in ("as it is", "after a reload"):
        player.heading("The scores")
        assert sorted(lines(player, "#sheet tbody")) == [["Ann", "9", "9"], ["Computer", "", "0"]]
        player.page.reload()


def test_a_double_that_earns_another_turn_is_said(arrive):
    player = sit_at(arrive(None), "long", named("Ann", "Bo"), real_dice=True)
    double = {"type": "roll", "dice": [1, 1]}
    enter(player, double, {"type": "shut", "tiles": [2]}, double).page.reload()
    expect(player.status).to_contain_text("A double earns Ann another turn.")


def test_first_to_counts_points_and_plays_on_while_the_leaders_are_level(arrive):
    player = arrive(None)
    sit_at(player, "first-to", named("Ann", "Bo"), limit=40, real_dice=True)
    for tile, news in (
        (5, "Ann scores 40 points. 40 is reached"),
        (5, "Level at the top"),
        (9, "Ann scores 36 points."),
        (1, "The game is over."),
    ):
        player.pick(tile)
        player.press(player.button("Leave these"))
        expect(player.status).to_contain_text(news)
        expect(player.page.locator("#hand-over")).to_be_hidden()
    expect(player.page.locator("#verdict")).to_contain_text(re.compile("Bo wins.*84 points"))
    assert lines(player, "#scores") == [
        ["Scores ›", "1", "2", "To 40"],
        ["1 Bo", "40", "44", "84"],
        ["2 Ann", "40", "36", "76"],
    ]
    expect(player.page.locator("#scores caption")).to_have_text("Points: more is better")


def test_the_longest_scores_stay_whole_and_leave_room_for_names(arrive):
    player = arrive(None, size=(740, 360))
    rules = {"tiles": 12, "scoring": "digits"}
    sit_at(player, "rounds", named("Annabel", "Bo"), rounds=2, rules=rules, real_dice=True)
    address = enter(player, *[leaving(*range(1, 13))] * 4).page.url
    for path in (address, f"{address}/scores"):
        player.open(path).heading(re.compile("share it|The scores"))
        for width, height in ((740, 360), (360, 640)):
            player.page.set_viewport_size({"width": width, "height": height})
            for _ in range(2):
                player.page.evaluate(NEXT_FRAME)
            assert player.page.evaluate(BROKEN_NUMBERS) == []
            assert (player.page.evaluate(SPILT), player.overflow()[0]) == ([], 0)
            names = player.page.locator("tbody th:visible")
            assert names.evaluate_all("(all) => all.every((n) => n.scrollWidth <= n.clientWidth)")


def test_two_rematches_at_once_lead_to_one_table_and_the_next_is_offered_to_a_seat_away(arrive):
    ann, bo = online([arrive(None), arrive(None)], "rounds", rounds=1, real_dice=True)
    enter(ann, leaving(9))
    enter(bo, leaving(1))
    held = []
    bo.page.route("**/actions*", lambda route: held.append(route))
    with bo.page.expect_request("**/actions*"):
        bo.press(bo.button("Rematch"))
    ann.press(ann.button("Rematch"))
    expect(ann.page.locator("#keypad")).to_be_visible()
    expect(bo.page.locator("#verdict")).to_be_visible()
    held[0].continue_()
    expect(bo.page).to_have_url(ann.page.url)
    expect(bo.page.locator("#notice")).to_be_empty()
    bo.excuse("409")
    bo.page.unroute("**/actions*")

    enter(ann, leaving(9))
    enter(bo, {"type": "hand-over", "seat": 1})
    over = bo.page.url
    ann.press(ann.button("Rematch"))
    expect(ann.page.locator("#keypad")).to_be_visible()
    expect(bo.button("To the rematch")).to_be_enabled()
    expect(bo.page.locator("#verdict")).to_be_visible()
    assert bo.page.url == over
    bo.press(bo.button("To the rematch"))
    bo.press(bo.button("Take my seat back"))
    expect(bo.button("Take my seat back")).to_be_hidden()
    assert [seat["handed_over"] for seat in ann.game()["seats"]] == [False, False]
