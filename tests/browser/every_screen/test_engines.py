"""Firefox and WebKit play the same game as Chromium, and draw the same tiles."""

import time
from base64 import b64encode
from contextlib import ExitStack

import numpy as np
import pytest

from tests.browser.engines import (
    NARROW,
    PATIENCE,
    EnginePlayer,
    ProbedServer,
    firefox,
    program,
    webkit,
)
from tests.browser.tours import SHORT_LOSS, SHORT_WIN, SHUTS_THE_FIRST_BOX_AND_WINS
from tests.conftest import needs

PIXELS_APART = 5  # WebKit leaves the perspective out of a shut leaf's rectangle
SHADES_APART = 30  # of 255

RECTANGLES = """[...document.querySelectorAll(".tile")].map((tile) =>
  [tile, tile.querySelector(".leaf")].map((node) => {
    const { left, top, right, bottom } = node.getBoundingClientRect();
    return [left, top, right, bottom];
  }),
)"""

# Cuts each tile in a screenshot into bands, and gives each band's average colour.
COLOURS = """async ([png, rectangles]) => {
  const BANDS = 6;
  const bytes = Uint8Array.from(atob(png), (letter) => letter.charCodeAt(0));
  const picture = await createImageBitmap(new Blob([bytes]));
  const canvas = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
  canvas.drawImage(picture, 0, 0);
  return rectangles.map(([[left, top, right, bottom]]) =>
    Array.from({ length: BANDS }, (_, band) => {
      const height = (bottom - top) / BANDS;
      const { data } = canvas.getImageData(left, top + band * height, right - left, height);
      const colour = [0, 0, 0, 0];
      data.forEach((value, index) => { colour[index % 4] += value / (data.length / 4) });
      return colour;
    }),
  );
}"""


@pytest.fixture
def server(new_db):
    with ProbedServer(new_db()) as running:
        yield running


@pytest.fixture(scope="module")
def running_firefox():
    """Shared, as it takes seconds to start. WebKit doesn't."""
    needs("Firefox", program("firefox-esr", "firefox"))
    needs("geckodriver", program("geckodriver"))
    with firefox() as driver:
        yield driver


@pytest.fixture(params=["firefox", "webkit"])
def arrive_in_engine(request, server):
    """Opens a new match. The page may have no script error."""
    with ExitStack() as stack:

        def open_match(plain=False, **options):
            if request.param == "firefox":
                driver = request.getfixturevalue("running_firefox")
            else:
                needs("WebKitWebDriver", program("WebKitWebDriver"))
                needs("Xvfb", program("Xvfb"))
                driver = stack.enter_context(webkit(flat=plain))
            player = EnginePlayer(driver, server.url, plain=plain, **options)
            stack.callback(leave, player)
            return player.open("/match/medium")

        yield open_match


def leave(player):
    errors = player.errors()
    player.forget()
    assert errors == []


@pytest.mark.parametrize("keyboard", [False, True], ids=["by touch", "by keyboard, with no server"])
def test_a_whole_match(server, arrive_in_engine, keyboard):
    server.deal_from(SHORT_WIN)
    player = arrive_in_engine(keyboard=keyboard, plain=True)
    moves = []

    def each_step(seen):
        assert seen["overflow"] == [0, 0]
        if keyboard and moves:  # nothing has the focus before the first pick
            assert not seen["lost"]
        if seen["main"] == "Shut" and seen["live"]:
            moves.append(player.tiles("[aria-pressed=true]"))

    if keyboard:
        player.install()
        server.stop()
        player.open().deal_on_the_device(SHORT_LOSS)
        player.play(until=lambda seen: seen["round"] == 2, each_step=each_step)
        assert player.errors() == []
        player.open().evaluate("document.getElementById('main').focus()")
    player.play(each_step=each_step)
    if keyboard:
        server.start()

    game = player.game()
    assert game["on_device"] == keyboard
    assert (game["status"], game["result"]["winners"]) == ("finished", [1 if keyboard else 0])
    assert moves == [e["tiles"] for e in game["events"] if (e["type"], e["seat"]) == ("shut", 0)]
    for row, seat in enumerate(game["seats"], 1):
        scores = [100 - penalty for penalty in seat["penalties"]]
        chalked = player.texts(f"#slate tbody tr:nth-child({row}) td")
        assert chalked == [str(n) for n in (*scores, sum(scores))]
    [verdict] = player.texts("#verdict")
    assert ("Computer wins" if keyboard else "You win!") in verdict
    assert f"= {game['seats'][0]['points']}" in verdict


def shut_three_and_lift_one(player):
    player.play(until=lambda seen: len(player.tiles(".shut")) >= 3 and not seen["live"])
    player.pick(max(player.look()["glowing"]))
    player.look()
    player.at_rest()
    assert (player.tiles(".shut"), player.tiles("[aria-pressed=true]")) == ([1, 3, 9], [7])


def test_tiles_are_where_chromium_has_them(server, arrive, arrive_in_engine):
    server.deal_from(SHUTS_THE_FIRST_BOX_AND_WINS)
    chromium = arrive("/match/medium", size=NARROW, painted=True)
    shut_three_and_lift_one(chromium)
    server.deal_from(SHUTS_THE_FIRST_BOX_AND_WINS)
    other = arrive_in_engine()
    shut_three_and_lift_one(other)

    expected, found = chromium.page.evaluate(RECTANGLES), other.evaluate(RECTANGLES)
    np.testing.assert_allclose(found, expected, rtol=0, atol=PIXELS_APART)

    # WebKit can report the right rectangle for a tile, and paint it somewhere else.
    def colours(png, rectangles):
        return np.array(chromium.page.evaluate(COLOURS, [b64encode(png).decode(), rectangles]))

    painted = colours(chromium.page.screenshot(), expected)

    def tiles_unlike():
        apart = abs(colours(other.driver.get_screenshot_as_png(), found) - painted)
        return [n for n, tile in enumerate(apart, 1) if tile.max() > SHADES_APART]

    # Its screenshot is of the last frame that it finished, which may be an old one.
    deadline = time.monotonic() + PATIENCE
    while (unlike := tiles_unlike()) and time.monotonic() < deadline:
        time.sleep(0.1)
    assert unlike == []
