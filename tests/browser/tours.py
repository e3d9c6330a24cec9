"""Walks through every screen and state, stopping at each. The tests and the gallery both follow."""

from playwright.sync_api import expect

# Seeds, by what they deal to someone who shuts the highest tiles first at medium.
SHUTS_THE_FIRST_BOX_AND_WINS = 30
LOSES = 4
DRAWS = 173


def a_match(player, server):
    server.deal_from(SHUTS_THE_FIRST_BOX_AND_WINS)
    player.open("/").look()
    yield "first"
    player.play(until=lambda seen: 6 in seen["glowing"] and 7 in seen["glowing"])
    yield "thrown"
    player.pick(2)
    yield "picking"
    player.pick(8)
    yield "complete"
    player.press(player.button("Clear"))
    player.play(until="Roll two")
    yield "one-die-or-two"
    player.play(until="Computer’s turn")
    yield "box-shut"
    player.play(until="Next round")
    yield "computer-done"
    player.play(until="Computer’s turn")
    yield "no-move"
    player.play()
    yield "won"
    player.follow("Check the dice")
    player.heading("Check the dice")
    yield "dice-checked"


def other_levels(player, server):
    server.deal_from(1)
    player.open("/match/easy").play(until="Shut")
    yield "easy-hint"
    player.follow("Check the dice")
    player.heading("Check the dice")
    yield "dice-secret"
    server.deal_from(LOSES)
    player.open("/match/hard").look()
    yield "hard-first"
    player.play(until=lambda seen: len(player.tiles(".shut")) >= 2 and seen["glowing"])
    yield "hard-thrown"
    server.deal_from(LOSES)
    player.open("/match/medium").play()
    yield "lost"


def sheets(player, server):
    for path in ("level", "how-to-play", "settings", "dice"):
        player.open(f"/{path}")
        expect(player.page.locator("#sheet .card").first).to_be_visible()
        yield path
    player.open("/nowhere").heading("Nothing here")
    player.errors.clear()  # the browser logs the 404 that was asked for
    yield "nowhere"


TOURS = [a_match, other_levels, sheets]
