import pytest
from playwright.sync_api import expect

from tests.browser.tours import LOSES, addresses
from tests.test_catalogues import catalogues

# Words that spill out of their button, or out of the status line's two rows.
SPILT = """() => [...document.querySelectorAll(".button, nav, #status")]
  .filter((node) => node.scrollWidth > node.clientWidth + 1
                    || (node.closest("#table") && node.scrollHeight > 62))
  .map((node) => node.textContent)"""


def test_a_match_in_the_browsers_language_and_a_switch_that_is_remembered(server, arrive):
    german = catalogues("de")["box.json"] | catalogues("de")["match.json"]
    server.deal_from(LOSES)
    player = arrive(locale="de-AT")
    expect(player.main).to_have_text(german["button.roll"])

    def each_step(seen):
        assert (seen["overflow"], player.page.evaluate(SPILT)) == ([0, 0], [])

    player.play(until=german["button.again"], each_step=each_step)
    player.heading(german["result.wins.other"].format(name=german["seat.computer"]))
    player.press(player.button(german["button.review"]))
    expect(player.page.locator(".lead + p")).to_contain_text("55,0")
    assert {r.url.split("/locales/")[1][:2] for r in player.requests if "/locales/" in r.url} == {
        "de"
    }

    player.open("/settings").page.get_by_label("Français").click()
    expect(player.page.locator("html")).to_have_attribute("lang", "fr")
    player.open("/games/nothing")
    expect(
        player.page.get_by_text(catalogues("fr")["box.json"]["error.no-such-game"])
    ).to_be_visible()
    assert "404" in player.errors.pop()


@pytest.mark.parametrize("language", ["de", "fr", "es"])
def test_every_screen_passes_axe_and_fits_a_phone(server, arrive, language):
    player = arrive(locale=language)
    for address in addresses(player, server).values():
        player.visit(address)
        player.check_screen()
        assert player.page.evaluate(SPILT) == [], address
