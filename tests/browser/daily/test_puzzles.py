import re

from playwright.sync_api import expect

from tests.browser.tours import finish_by_api
from tests.browser.tours.puzzles import make_move
from tests.kit.visitor import accepted

SHARING = "navigator.share = async ({ text }) => { window.shared = text }"


def test_the_days_five_are_played_through_a_reload_a_lost_connection_and_midnight(
    arrive, server, ann
):
    puzzles = accepted(ann.get("/daily/today/puzzles"))["puzzles"]
    told = (ann.post(f"/puzzles/{p['id']}/answers", json={"tiles": p["moves"][0]}) for p in puzzles)
    ranked = [[move["tiles"] for move in accepted(each)["moves"]] for each in told]
    player = arrive()
    page, slate, why = player.page, player.page.locator("#puzzle"), player.page.locator("#why")

    def go_on_to(words):
        player.go_on()
        expect(slate).to_contain_text(words)

    player.follow("Daily")
    player.follow("Today’s five puzzles")
    expect(slate).to_contain_text("Puzzle 1")
    assert player.tiles(":not(.shut)") == puzzles[0]["open"]
    assert (player.tiles(".hinted"), why.text_content()) == ([], "")
    assert {request.method for request in player.requests} == {"GET"}

    make_move(player, ranked[0][1])
    assert player.tiles(".hinted") == ranked[0][0]
    shown = why.locator("tbody th").all_text_contents()
    assert shown == [" + ".join(map(str, move)) for move in ranked[0][:2]]
    expect(why).to_contain_text(re.compile(r"keeps the \d+.*, so a throw of \d"))
    dice, table = (each.bounding_box() for each in (page.locator("#dice"), why.locator("table")))
    expect(page.locator("#dice")).to_be_visible()
    assert dice["x"] + dice["width"] <= table["x"]
    reason = why.text_content()
    page.reload()
    expect(why).to_have_text(reason)
    expect(player.status).to_contain_text("Not ")

    go_on_to("Puzzle 2")
    player.excuse("ERR_FAILED")
    page.route("**/api/puzzles/*/answers", lambda route: route.abort())
    for tile in ranked[1][0]:
        player.pick(tile)
    player.go_on()
    expect(page.locator("#notice")).to_contain_text("No connection")
    page.reload()
    expect(page.locator("#notice")).to_contain_text("No connection")
    page.unroute("**/api/puzzles/*/answers")
    expect(player.status).to_contain_text("Right!")

    server.set_time("2026-06-16T00:10Z")
    for number in (3, 4, 5):
        go_on_to(f"Puzzle {number}")
        make_move(player, ranked[number - 1][0])
    player.go_on()
    expect(page.locator(".figures")).to_contain_text("4/5 right1 day in a row")
    page.evaluate(SHARING + ";0")
    player.press(player.button("Share"))
    assert page.evaluate("shared").split("\n")[1:] == [
        "🟥🟩🟩🟩🟩 4/5",
        f"{server.url}/puzzles/2026-06-15",
    ]

    player.follow("Practise")
    expect(slate).to_contain_text("Level 1 of 5")
    expect(page.locator("#ways [aria-current=true]")).to_have_count(0)
    first = player.context.request.get("/api/puzzles/practice").json()["puzzle"]
    make_move(player, first["moves"][0])
    reason = why.text_content()
    page.reload()
    expect(why).to_have_text(reason)
    player.go_on()
    expect(why).to_be_hidden()

    player.visit("/me")
    expect(page.get_by_role("link", name=re.compile("^Puzzles"))).to_contain_text("1 day in a row")
    expect(page.locator(".figures")).to_contain_text("0 Dailies in a row")
    expect(page.get_by_role("link", name="keep your streak")).to_contain_text("June 16 by")

    player.visit(f"/games/{finish_by_api(player, server)['id']}")
    expect(why).to_have_count(0)
    player.follow("Try today’s Daily")
    player.follow("Today’s five puzzles")
    expect(page).to_have_url("/puzzles/2026-06-16/1")
