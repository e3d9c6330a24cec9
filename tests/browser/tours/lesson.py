"""A lesson: its rule, each kind of help, its end, a pair, and a link that can't be played."""

from tests.browser.tours import LOSES

EVERY_OPERATION = "/learn?tiles=12&operations=add,subtract,multiply,divide"


def offer(pupil, *tiles):
    for tile in tiles:
        pupil.pick(tile)
    pupil.go_on()


def a_lesson(player, server):
    server.deal_from(LOSES)  # 2+5, 4+4, 4+3, 2+6, 5+2
    player.visit("/learn?variant=unlucky-seven&bust=8")
    yield "lesson-rule"
    player.go_on()
    for _ in range(2):
        offer(player, 1)
    yield "lesson-pips"
    offer(player, 1)
    offer(player, 1)
    yield "lesson-answer"
    offer(player, 1, 6)
    player.look()
    yield "lesson-right"
    player.go_on()
    player.look()
    player.press(player.page.locator("#right"))
    player.look()
    yield "lesson-end"
    player.press(player.page.locator("#right"))
    player.press(player.page.locator(".facts summary"))
    player.page.locator(".throw-grid").wait_for()
    yield "lesson-facts"


def a_pair(player, server):
    server.deal_from(LOSES)
    player.visit("/learn?rows=2&operations=add,subtract,multiply&pairs=1").go_on()
    offer(player, 7)
    player.go_on()
    player.page.locator(".lesson-title.moon").wait_for()
    player.go_on()
    player.press(player.page.locator("#sum-multiply"))
    for _ in range(2):
        player.press(player.page.locator("#left"))
    yield "lesson-line"
    player.visit("/learn?variant=junor")
    yield "lesson-link"


TOURS = [a_lesson, a_pair]
