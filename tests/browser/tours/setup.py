"""The shelf of boxes, house rules, and the odds on the newer boxes."""

from playwright.sync_api import expect

from tests.browser.tours import finish_by_api, named
from tests.kit.visitor import last_choice


def reviewed(player, server, **settings):
    """Opens the review of one badly played box."""
    server.deal_from(1)
    table = {"format": "rounds", "rounds": 1, "seats": named("Ann"), **settings}
    game = finish_by_api(player, server, last_choice, **table)
    player.visit(f"/games/{game['id']}/review")
    return game


def choosing_a_box(player, server):
    player.visit("/table").page.get_by_label("Four-sided").check()
    yield "setup-four-sided"
    player.visit("/table?format=race&miss=out&rows=2&operations=add,subtract&scoring=count")
    player.unfold("Game and house rules")
    yield "setup-combined"
    player.visit("/table?seats=person,open&no_hurry=1")
    yield "setup-by-link"
    player.visit("/table?variant=jackpott")
    yield "setup-mistyped"


def odds_on_two_rows(player, server):
    player.visit("/adviser?variant=two-rows&roll=3,4&goal=fastest")
    yield "adviser-two-rows"
    reviewed(player, server, variant="two-rows")
    player.press(player.button("Try it again").first)
    expect(player.page.locator(".two-rows")).to_be_visible()
    yield "review-two-rows"


TOURS = [choosing_a_box, odds_on_two_rows]
