"""The day's five puzzles, and practice."""

from playwright.sync_api import expect

from tests.browser.tours import answer_puzzles


def make_move(player, tiles):
    for tile in tiles:
        player.pick(tile)
    player.go_on()
    expect(player.page.locator("#why")).to_be_visible()


def the_puzzles(player, server):
    first = player.context.request.get("/api/daily/today/puzzles").json()["puzzles"][0]
    player.visit("/puzzles").look()
    yield "puzzle"
    make_move(player, first["moves"][-1])
    yield "puzzle-reason"
    day = answer_puzzles(player, first=1)
    player.visit(f"/puzzles/{day}/5").look()
    yield "puzzle-reason-twelve"
    player.go_on()
    player.heading("Five puzzles")
    yield "puzzles-result"
    player.follow("Practise")
    expect(player.page.locator("#puzzle")).to_contain_text("Level 1")
    yield "puzzle-practice"


TOURS = [the_puzzles]
