"""The sheets that explain, advise and teach."""

from playwright.sync_api import expect

from tests.browser.tours import (
    finish_by_api,
)
from tests.kit.visitor import last_choice


def sheets(player, server):
    for path in ("level", "how-to-play", "settings", "dice"):
        player.visit(f"/{path}")
        yield path
    player.open("/nowhere").heading("Nothing here")
    player.excuse("404")
    yield "nowhere"


def odds(player, server):
    game = finish_by_api(player, server, last_choice)
    player.visit(f"/games/{game['id']}/review").heading("Luck and skill")
    player.press(player.button("Try it again").last)
    expect(player.page.get_by_text("would you")).to_be_visible()
    yield "review"


def setting_up(player, server):
    player.visit("/table").heading("Set a table")
    yield "setup"
    player.visit("/table?seats=person-hints,open,hard&variant=the-300").heading("Set a table")
    yield "setup-problem"
    player.visit("/rules").heading("Games for a table")
    yield "rules"


TOURS = [setting_up, sheets, odds]
