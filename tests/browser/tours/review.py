"""A review: its mistakes, tried again and explained."""

from playwright.sync_api import expect

from tests.browser.tours import finish_by_api, named
from tests.kit.visitor import last_choice


def shut_again(player, tiles):
    for tile in tiles:
        player.page.get_by_role("checkbox", name=str(tile), exact=True).check()
    player.press(player.button("Shut"))


def one_die_too_few(player, server):
    """Opens the review of a box whose only mistake was to throw one die at 4, 5 and 6."""
    rules = {"tiles": 12, "start": [4, 5, 6], "scoring": "count"}
    table = {"format": "rounds", "rounds": 1, "real_dice": True, "seats": named("Ann")}
    roll = {"type": "roll", "dice": [1]}
    game = finish_by_api(player, server, lambda _: roll, rules=rules, **table)
    return player.visit(f"/games/{game['id']}/review")


def a_mistake_explained(player, server):
    server.deal_from(1)
    game = finish_by_api(player, server, last_choice, level="hard")
    decisions = player.context.request.get(f"/api/games/{game['id']}/review").json()["decisions"]
    worst = max((each for each in decisions if each["seat"] == 0), key=lambda each: each["cost"])
    player.visit(f"/games/{game['id']}/review").heading("Luck and skill")
    yield "review"
    player.press(player.button("Try it again").first)
    shut_again(player, worst["chosen"])
    expect(player.page.get_by_text("Try another.")).to_be_visible()
    yield "review-retry"
    shut_again(player, worst["best"])
    expect(player.page.get_by_text("Yes!")).to_be_visible()
    yield "review-explained"
    one_die_too_few(player, server).press(player.button("Show the answer").first)
    expect(player.page.get_by_text("The best was")).to_be_visible()
    yield "review-dice"


TOURS = [a_mistake_explained]
