"""No screen changes the look of another."""

from tests.browser.tours import LOSES, addresses, match_at

# Every style of every element of the box.
STYLES = """() => [...document.querySelectorAll("#table, #table *")]
.filter((node) => node.checkVisibility()).flatMap((node, at) => {
  const style = getComputedStyle(node);
  const values = [...style].filter((name) => !name.startsWith("--"));
  return values.map((name) => `${at} .${node.classList} ${name}: ${style.getPropertyValue(name)}`);
})"""


def test_the_box_looks_the_same_after_every_other_screen(server, arrive):
    player = arrive(None, reduced_motion="reduce")
    others = addresses(player, server)
    del others["lobby"]  # which leaves a strip above the box, on purpose
    match = f"/games/{match_at(player, server, LOSES, 1)['id']}"

    def styles():
        player.visit(match).look()
        player.page.evaluate("document.activeElement.blur()")
        # A throw leaves each die at an angle of its own.
        player.page.locator("#dice .die").evaluate_all("(dice) => dice.map((d) => d.style = '')")
        # The dice have this class only for the moment of a throw.
        player.page.evaluate("document.getElementById('dice').classList.add('held')")
        player.page.evaluate("document.getAnimations().forEach((each) => each.cancel())")
        return set(player.page.evaluate(STYLES))

    alone = styles()
    assert player.page.evaluate("document.styleSheets.length") == 1
    for address in others.values():
        player.visit(address)
    assert sorted(styles() ^ alone) == []
