"""The strip that says what is wrong covers no control, moves none, and holds all its words."""

import pytest
from playwright.sync_api import expect

from tests.browser.bad_line import answering
from tests.browser.player import SIZES
from tests.browser.tours import LOSES, addresses, match_at
from tests.kit.catalogues import strings
from tests.kit.page_files import bundled

NOTICES = "kit/screens/notice.js"

MEASURE = """() => {
  const strip = document.getElementById("notice"), it = strip.getBoundingClientRect();
  const words = new Range();
  words.selectNodeContents(strip);
  const controls = [...document.querySelectorAll("a, button, input, select, summary, #tray")]
    .filter((control) => control.checkVisibility() && !strip.contains(control))
    .map((control) => [control.outerHTML.slice(0, 80), control.getBoundingClientRect()]);
  const overlaps = ({ left, right, top, bottom }) =>
    left + 1 < it.right && it.left + 1 < right && top + 1 < it.bottom && it.top + 1 < bottom;
  return {
    places: controls.map(([, { x, y }]) => [x, y]),
    covered: controls.filter(([, place]) => overlaps(place)).map(([name]) => name),
    whole: it.top >= 0 && it.bottom <= innerHeight
      && words.getBoundingClientRect().height <= it.height + 3,
  };
}"""

SMALL = [dict(zip(("width", "height"), SIZES[size], strict=True)) for size in ("phone", "sideways")]


def speaking(language, arrive, server):
    player = arrive(None, reduced_motion="reduce")
    player.context.add_cookies([{"name": "language", "value": language, "url": server.url}])
    return player


def test_on_every_screen_in_german(arrive, server):
    player, words = speaking("de", arrive, server), strings("de")
    longest = f"{words['cause.cookies']} {words['error.no-cookies']}"
    for name, address in addresses(player, server).items():
        player.visit(address)
        for size in SMALL:
            player.page.set_viewport_size(size)
            before, after = player.page.evaluate(
                f"""(words) => {{
                  const [{{ showNotice }}, measure] = [{bundled(NOTICES)}, {MEASURE}];
                  showNotice("");
                  scrollTo(0, 0);
                  const before = measure();
                  showNotice(words);
                  return [before, measure()];
                }}""",
                longest,
            )
            assert after == {"places": before["places"], "covered": [], "whole": True}, (name, size)


@pytest.mark.parametrize("language", ["en", "de", "fr", "es"])
def test_with_the_offer_of_another_game(arrive, server, language):
    player = speaking(language, arrive, server)
    player.open(f"/games/{match_at(player, server, LOSES, 1)['id']}").pick(7)
    player.page.route("**/actions*", answering(200, body="<h1>Sign in</h1>"))
    player.go_on()
    expect(player.page.locator("#meanwhile")).to_be_visible()
    for size in SMALL:
        player.page.set_viewport_size(size)
        strip = player.page.evaluate(MEASURE)
        assert (strip["covered"], strip["whole"], player.overflow()) == ([], True, [0, 0])


def test_it_stays_in_view_on_a_sheet_that_is_scrolled(arrive):
    player = arrive().visit("/rules")
    player.page.evaluate("scrollTo(0, document.body.scrollHeight)")
    player.page.evaluate(f"{bundled(NOTICES)}.showTrouble('offline')")
    expect(player.page.get_by_role("alert")).to_be_in_viewport(ratio=1)
