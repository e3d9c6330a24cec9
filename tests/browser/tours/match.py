"""A match against the computer, at each level."""

from tests.browser.player import round_begins
from tests.browser.tours import LOSES, SHUTS_THE_FIRST_BOX_AND_WINS, finish_by_api, wait_for_taps


def a_match(player, server):
    server.deal_from(SHUTS_THE_FIRST_BOX_AND_WINS)
    player.visit("/").look()
    yield "first"
    player.play(until=lambda seen: 6 in seen["glowing"] and 7 in seen["glowing"])
    yield "thrown"
    player.pick(2)
    yield "picking"
    player.pick(8)
    yield "complete"
    player.press(player.button("Clear"))
    player.play(until=lambda seen: "one die" in seen["status"])
    yield "one-die-or-two"
    wait_for_taps(player).play(until="Computer’s turn")
    yield "box-shut"
    player.play(until="Next round")
    yield "computer-done"
    player.play(until=round_begins(2))
    yield "next-box"
    player.play(until=lambda seen: "only move" in seen["status"])
    yield "forced"
    player.play(until="Computer’s turn")
    yield "no-move"
    server.deal_from(SHUTS_THE_FIRST_BOX_AND_WINS)
    player.visit(f"/games/{finish_by_api(player, server)['id']}").heading("You win!")
    yield "won"
    player.follow("Check the dice")
    player.heading("Check the dice")
    yield "dice-checked"


def other_levels(player, server):
    server.deal_from(1)
    player.visit("/match/easy").play(until="Shut")
    yield "easy-hint"
    player.follow("Check the dice")
    player.heading("Check the dice")
    yield "dice-secret"
    server.deal_from(LOSES)
    player.visit("/match/hard").look()
    yield "hard-first"
    player.play(until=lambda seen: len(player.tiles(".shut")) >= 2 and seen["glowing"])
    yield "hard-thrown"
    server.deal_from(LOSES)
    player.visit(f"/games/{finish_by_api(player, server)['id']}").heading("Computer wins")
    yield "lost"


TOURS = [a_match, other_levels]
