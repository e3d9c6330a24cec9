"""For tests of the games that the device hosts."""

from playwright.sync_api import expect

from benchmarks._browser import how_to_launch
from tests.kit.serving import seed_number

CONTROLLED = """navigator.serviceWorker.controller ? 0 :
  new Promise((done) => navigator.serviceWorker.oncontrollerchange = done).then(() => 0)"""

# A seed is the only thing of 32 bytes that the page draws.
FIXED_SEED = """{
  const draw = crypto.getRandomValues.bind(crypto);
  crypto.getRandomValues = (bytes) => bytes.length === 32 ? Uint8Array.from(SEED) : draw(bytes);
}"""

HELD = """Object.entries(localStorage).filter(([key]) => key.startsWith("shutbox game "))
  .map(([, held]) => JSON.parse(held)).sort((one, other) => one.at - other.at)"""

TWO_RACERS = "/table?format=race&variant=junior&seats=person,hard"


def fixed_seed(number):
    return FIXED_SEED.replace("SEED", str(list(seed_number(number))))


def install(player, seed, path="/"):
    """One visit. Every game on the device then has this seed."""
    player.context.add_init_script(fixed_seed(seed))
    player.excuse("Failed to load resource")
    player.open(path).page.evaluate(CONTROLLED)
    return player


class Profile:
    """In a browser's place, for a Player whose storage outlasts the browser's closing."""

    def __init__(self, browser, folder, *flags):
        self._launch = lambda **options: browser.browser_type.launch_persistent_context(
            folder, **how_to_launch(*flags), **options
        )

    def new_context(self, **options):
        return self._launch(**options)


def reload_in_place(player):
    """Nothing that is to be seen may change."""
    before = player.look()
    player.page.reload()
    after = player.look()
    kept = ("main", "round", "shut", "lifted", "glowing")
    assert [after[each] for each in kept] == [before[each] for each in kept]
    assert after["shut"]


def after_a_move(seen):
    return seen["shut"] and seen["main"] == "Shut"


def finish_a_hard_match(player):
    player.follow("Level")
    player.follow("Hard")
    expect(player.page.locator(".tile")).to_have_count(12)
    player.play(until=after_a_move)
    reload_in_place(player)
    player.play()


def finish_a_lesson(player):
    """On LOSES, which throws 2+5, 4+4, 4+3, 2+6 and 5+2."""
    player.visit("/learn").go_on()
    for tiles in ([7], [8], [1, 6], [3, 5]):
        if tiles == [8]:
            reload_in_place(player)
        for tile in tiles:
            player.pick(tile)
        for _ in ("Shut", "Roll"):
            player.go_on()
    player.look()
    player.press(player.button("I can’t go"))
    assert player.play()["shut"] == [1, 3, 5, 6, 7, 8]


def finish_a_race(player):
    player.visit(TWO_RACERS).press(player.button("Start").first)
    player.play(until=after_a_move)
    reload_in_place(player)
    player.play(until="Rematch")
