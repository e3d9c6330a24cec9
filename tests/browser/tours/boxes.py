"""The boxes that differ from the classic one."""

from tests.browser.tours import named, sit_at


def with_real_dice(player, **settings):
    """Ann alone, with dice that the test chooses."""
    sit_at(player, "rounds", named("Ann"), rounds=1, real_dice=True, **settings)
    return player


def enter(player, dice, *tiles):
    """Taps in a throw, and lifts some tiles."""
    player.page.locator("#keypad button").first.wait_for()
    player.page.keyboard.type(dice)
    for tile in tiles:
        player.pick(tile)


def other_boxes(player, server):
    server.deal_from(4)
    sit_at(player, "rounds", [{"name": "Ann", "hints": True}], variant="two-rows").look()
    yield "two-rows-first"
    player.play(until=lambda seen: len(seen["shut"]) >= 4 and seen["glowing"])
    yield "two-rows-thrown"
    with_real_dice(player, variant="two-rows").press(player.button("Enter each throw"))
    enter(player, "64", 1)
    yield "two-rows-uncovered"
    sit_at(player, "rounds", named("Ann"), variant="ten").play(until="Shut")
    yield "ten-thrown"
    enter(with_real_dice(player, variant="times-tables"), "43")
    player.look()
    yield "times-tables-thrown"
    every = ["add", "subtract", "multiply", "divide"]
    enter(with_real_dice(player, rules={"operations": every}), "62", 1, 2)
    yield "operations-picking"


TOURS = [other_boxes]
