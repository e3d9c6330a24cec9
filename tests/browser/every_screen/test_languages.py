import shutil
import subprocess

import pytest
from playwright.sync_api import expect

from tests.browser.fitting import NEXT_FRAME, SIDEWAYS, SMALLEST, SPILT
from tests.browser.player import GO_TO
from tests.browser.tours import (
    LOSES,
    SHUTS_THE_FIRST_BOX_AND_WINS,
    addresses,
    last_box,
    match_at,
    named,
    sit_at,
)
from tests.conftest import needs
from tests.kit.catalogues import strings

# As `Player.visit` and then a look for faults, but in one call, since there are so many screens.
FAULTS_AT = f"""async (path) => {{
  ({GO_TO})(path);
  const drawn = "#sheet :is(.card, .slate, .door), #table[aria-busy=false] #main";
  const end = Date.now() + 20_000, page = document.documentElement;
  while (![...page.querySelectorAll(drawn)].some((node) => node.checkVisibility())) {{
    if (Date.now() > end) return ["never drawn"];
    await new Promise((wake) => setTimeout(wake, 15));
  }}
  await {NEXT_FRAME};
  const spilt = {SPILT}
  return page.scrollWidth > page.clientWidth ? [...spilt, "scrolls"] : spilt;
}}"""

# What Android has, and wider than the fonts of other systems.
IN_NOTO_SERIF = """const sheet = new CSSStyleSheet();
sheet.replaceSync(':root { --serif: "Noto Serif" !important }');
document.adoptedStyleSheets.push(sheet)"""


@pytest.fixture
def on_android(arrive):
    listed = shutil.which("fc-list") and subprocess.check_output(["fc-list", "Noto Serif"])
    needs("Noto Serif", listed)

    def open_browser(language, **options):
        player = arrive(None, locale=language, size=SMALLEST, **options)
        player.context.add_init_script(IN_NOTO_SERIF)
        return player

    return open_browser


def test_the_page_is_in_the_browsers_language_and_a_switch_is_remembered(server, arrive):
    german = strings("de")
    player = arrive(locale="de-AT")
    expect(player.main).to_have_text(german["button.roll"])
    game = match_at(player, server, LOSES, lambda game: False)
    player.open(f"/games/{game['id']}").heading("Computer gewinnt")
    player.press(player.button(german["button.review"]))
    expect(player.page.locator(".lead + p")).to_contain_text("im Schnitt 55 offen")
    fetched = {
        each.url.split("/words/")[1][:2] for each in player.requests if "/words/" in each.url
    }
    assert fetched == {"de"}

    player.open("/settings").page.get_by_label("Français").click()
    expect(player.page.locator("html")).to_have_attribute("lang", "fr")
    player.open("/games/nothing")
    expect(player.page.get_by_text(strings("fr")["error.no-such-game"])).to_be_visible()
    assert "404" in player.errors.pop()


@pytest.mark.parametrize(
    ("language", "sentence", "headline"),
    [
        ("fr", "L’ordi laisse 8", "L’ordi gagne"),
        ("es", "La máquina deja 8", "Gana la máquina"),
        ("de", "Computer holt 92", "Computer gewinnt"),
    ],
)
def test_a_first_and_a_last_round_fit_and_the_computer_has_its_article(
    server, on_android, language, sentence, headline
):
    player, words = on_android(language, remembers={"speed": "relaxed"}), strings(language)

    def each_step(seen):
        assert (seen["overflow"], player.page.evaluate(SPILT)) == ([0, 0], [])

    each_step(player.open("/").look())
    player.visit(f"/games/{match_at(player, server, LOSES, 7)['id']}")
    player.play(until=words["button.next-round"], each_step=each_step)
    expect(player.status).to_contain_text(sentence)
    player.play(until=words["button.roll"], each_step=each_step)
    game = match_at(
        player,
        server,
        LOSES,
        lambda game: game["turn"]["round"] == 5 and len(game["turn"]["open"]) < 7,
    )
    player.visit(f"/games/{game['id']}").play(until=words["button.again"], each_step=each_step)
    player.heading(headline)
    player.page.set_viewport_size({"width": SIDEWAYS[0], "height": SIDEWAYS[1]})
    player.page.evaluate(NEXT_FRAME)
    each_step(player.look())


def test_the_slates_fit_the_smallest_phone_both_ways_up(server, on_android):
    player = on_android("en")
    game = match_at(player, server, SHUTS_THE_FIRST_BOX_AND_WINS, lambda game: False)
    for width, height in (SMALLEST, SIDEWAYS):
        player.page.set_viewport_size({"width": width, "height": height})
        player.visit(f"/games/{game['id']}").look()
        assert player.page.evaluate(SPILT) == []
        sit_at(player, "drop-out", [*named("Ann"), *[{"computer": "easy"}] * 2]).look()
        assert player.page.evaluate(SPILT) == []
        player.visit("/learn").look()
        assert player.overflow() == [0, 0]
        sit_at(player, "race", named(*"ABCDEFGHIJKL"), rules={"rows": 2}).look()
        in_sight = player.page.locator("#crowd b:visible")
        assert in_sight.count() == 12 * 9
        assert in_sight.first.bounding_box()["height"] >= 12


@pytest.mark.parametrize("language", ["en", "de", "fr", "es"])
def test_every_screen_fits_the_smallest_phone_with_no_word_broken(server, on_android, language):
    player = on_android(language)
    paths = addresses(player, server).values()
    player.visit("/level")
    faults = {path: player.page.evaluate(FAULTS_AT, path) for path in paths}
    assert not any(faults.values()), str({where: what for where, what in faults.items() if what})


@pytest.mark.parametrize(
    ("language", "variant"), [("en", "junior"), ("de", "ten"), ("es", "classic"), ("fr", "the-300")]
)
def test_a_final_entry_fits_the_smallest_phone_both_ways_up(on_android, language, variant):
    player = last_box(on_android(language, remembers={"leaving": True}), variant=variant)
    player.page.locator(".tile").evaluate_all("(tiles) => tiles.forEach((tile) => tile.click())")
    player.go_on()
    expect(player.page.locator("#question")).to_contain_text("1, 2, 3")
    for width, height in (SMALLEST, SIDEWAYS):
        player.page.set_viewport_size({"width": width, "height": height})
        player.page.evaluate(NEXT_FRAME)
        assert (player.overflow(), player.page.evaluate(SPILT)) == ([0, 0], [])
