"""For tests of the games that the device hosts."""

import json
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.tours import LOSES
from tests.kit.chromium import how_to_launch
from tests.kit.serving import seed_number

CONTROLLED = """navigator.serviceWorker.controller ? 0 :
  new Promise((done, fail) => {
    navigator.serviceWorker.oncontrollerchange = () => done(0);
    setTimeout(fail, 60_000, new Error("The service worker did not install."));
  })"""

# A seed is the only thing of 32 bytes that the page draws.
FIXED_SEED = """{
  const draw = crypto.getRandomValues.bind(crypto);
  crypto.getRandomValues = (bytes) => bytes.length === 32 ? Uint8Array.from(SEED) : draw(bytes);
}"""

HELD = """Object.entries(localStorage).filter(([key]) => key.startsWith("shutbox game "))
  .map(([, held]) => JSON.parse(held)).sort((one, other) => one.at - other.at)"""

# To its last character, with something that is not ours.
FILL_STORAGE = """() => {
  let filler = localStorage.filler ?? "";
  for (let size = 2 ** 22; size >= 1; size /= 2) {
    try { filler = localStorage.filler = filler + "x".repeat(size) } catch {}
  }
}"""

ONE_BOX = "/table?format=rounds&rounds=1&variant=junior&seats=person,person"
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


@contextmanager
def file_server(folder, handler=SimpleHTTPRequestHandler):
    class Quiet(handler):
        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Quiet, directory=folder)) as files:
        threading.Thread(target=files.serve_forever, args=(0.01,)).start()
        try:
            yield f"http://127.0.0.1:{files.server_port}"
        finally:
            files.shutdown()


def cut_off(player):
    """The page's files come, as if they were kept, but nothing of the API does."""
    player.context.add_init_script(fixed_seed(LOSES))
    player.context.route("**/api/**", lambda route: route.abort())
    player.excuse("Failed to load resource")
    return player


def start(player, table=ONE_BOX):
    player.visit(table).press(player.button("Start"))
    expect(player.main).to_be_visible()
    return player


def download_games(player):
    """From My games. Gives the file's bytes."""
    with player.page.expect_download() as download:
        player.press(player.button("Download my games"))
    return download.value.path().read_bytes()


def load_games(player, content, button="Load games from a file"):
    """Into My games. Gives the line that says what came of it."""
    with player.page.expect_file_chooser() as chooser:
        player.press(player.button(button))
    chooser.value.set_files({"name": "games.json", "mimeType": "text/plain", "buffer": content})
    return player.page.locator(".card:has([type=file]) [role=status]")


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
    player.choose_match("Hard")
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
    player.visit(TWO_RACERS).press(player.button("Start"))
    player.play(until=after_a_move)
    reload_in_place(player)
    player.play(until="Rematch")


RELEASED = json.loads((Path(__file__).parents[1] / "released/0.2.0/browser.json").read_text())

SHARED = RELEASED["storage"]

RACE, MATCH = (json.loads(text) for key, text in SHARED.items() if " game " in key)


def copies(game, count, name="copy", folder="/box/"):
    """As the site in that folder stores them."""
    ids = (f"device_{name}{number}" for number in range(count))
    return {
        f"shutbox{folder} game {id}": json.dumps(game | {"saved": game["saved"] | {"id": id}})
        for id in ids
    }
