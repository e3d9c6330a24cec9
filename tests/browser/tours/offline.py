"""With no connection: a game that waits, a screen that needs the server, and the device's games."""

from playwright.sync_api import expect

from tests.browser.device import FILL_STORAGE, download_games, fixed_seed
from tests.browser.tours import LOSES, SHORT_WIN, match_at


def with_no_connection(player, server):
    player.context.add_init_script(fixed_seed(SHORT_WIN))
    player.open(f"/games/{match_at(player, server, LOSES, 1)['id']}").pick(7)
    player.excuse("Failed to load resource")
    player.context.route("**/api/**", lambda route: route.abort())
    player.go_on()
    expect(player.page.locator("#meanwhile")).to_be_visible()
    yield "offline-waiting"
    player.press(player.page.locator("#meanwhile"))
    player.play()
    yield "offline-result"
    player.visit("/me")
    yield "offline-me"
    player.page.evaluate(FILL_STORAGE)
    download_games(player.visit("/me"))
    player.press(player.button("Remove finished games"))
    yield "storage-full"
    player.visit("/daily")
    yield "offline-daily"


TOURS = [with_no_connection]
