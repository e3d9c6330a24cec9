import re
from itertools import product
from urllib.parse import parse_qsl, urlsplit

import pytest
from playwright.sync_api import expect

from shutbox import Rules, evaluate
from shutbox.engine import box
from shutbox.engine.tiles import tiles_of
from shutbox.engine.variants import VARIANTS

LINK = "The link to give them"
PAPERS = ("A4", "Letter")
WORDIEST = (
    "tiles=24&operations=add,subtract,multiply,divide&cover=faces&one_die=forced&first=2&bust=7",
    "rows=2&operations=add,subtract,multiply,divide&cover=two&one_die=forced&bust=7",
)

# A PDF is slow to make, so this lays many printouts in a pile, each to begin a page.
PILE_UP = """async (paths) => {
  const [sheet, pile] = [document.getElementById("sheet"), []];
  for (const path of paths) {
    await new Promise((drawn) => {
      const watcher = new MutationObserver(() => {
        if (sheet.querySelector(".paper")) drawn(watcher.disconnect());
      });
      watcher.observe(sheet, { childList: true });
      history.replaceState(null, "", path);
      dispatchEvent(new PopStateEvent("popstate"));
    });
    pile.push(sheet.firstChild);
  }
  for (const each of pile.slice(1)) each.style.breakBefore = "page";
  sheet.replaceChildren(...pile);
}"""


def pages(teacher, paper):
    return len(re.findall(rb"/Type /Page\b", teacher.page.pdf(format=paper)))


def class_link(teacher):
    expect(teacher.page.locator(".handouts:not([inert])")).to_be_visible()
    return teacher.page.get_by_label(LINK).input_value()


def rules_in(link):
    query = parse_qsl(urlsplit(link).query)
    settings = {name: int(value) if value.isdigit() else value for name, value in query}
    return Rules.variant(settings.pop("variant", "classic"), **settings)


def test_each_aim_gives_rules_that_practise_it(arrive):
    teacher = arrive("/learning")
    teacher.follow("For teachers")
    for aim, dice, made in [
        ("Counting", 1, sum),
        ("Number bonds", 2, sum),
        ("Taking away", 2, lambda throw: max(throw) - min(throw)),
        ("Times tables", 2, lambda throw: throw[0] * throw[1]),
    ]:
        teacher.page.get_by_role("radio", name=aim).check()
        rules = rules_in(class_link(teacher))
        assert box.counts(rules, rules.fresh) == (dice,)
        for throw in product(range(1, 7), repeat=dice):
            totals = {sum(tiles_of(move)) for move in box.moves(rules, rules.fresh, throw)}
            # A die may stand in for the answer, so a double needn't end the box.
            spare = set(throw) - {6} if aim == "Taking away" else ()
            assert totals == {made(throw), *spare} - {0}, (aim, throw)
        assert evaluate(rules, "easy").shut_chance > 0
        if aim == "Number bonds":
            tens = {tuple(tiles_of(move)) for move in box.moves(rules, rules.fresh, (4, 6))}
            assert tens == {(1, 9), (2, 8), (3, 7), (4, 6)}
        elif made is not sum:
            assert rules.one_die == "never"


def test_a_plan_is_kept_and_never_makes_a_link_that_cannot_be_played(server, arrive):
    teacher = arrive("/teachers?aim=bonds")
    page = teacher.page
    page.get_by_role("switch", name="In pairs").check()
    assert class_link(teacher) == f"{server.url}/learn?cover=two&pairs=1"
    expect(page.get_by_text("works only on this computer")).to_be_visible()

    page.get_by_text("Change the rules", exact=True).click()
    page.get_by_label("Dice", exact=True).select_option("3")
    beneath = page.locator(":has(#rule-dice) + .problem")
    expect(beneath).to_contain_text("Choose that, or two dice.")
    expect(beneath).to_be_in_viewport()
    expect(page.get_by_label(LINK)).to_have_count(0)
    expect(page.locator("[name=aim]:checked")).to_have_count(0)
    impossible = page.url
    for screen in ("code", "box", "scores"):
        teacher.visit(f"/teachers/{screen}?{urlsplit(impossible).query}")
        expect(page).to_have_url(impossible)

    page.get_by_role("radio", name="Chance").check()
    page.get_by_label("Variant", exact=True).select_option("Junior")
    assert class_link(teacher) == f"{server.url}/lab?variant=junior"
    teacher.follow("Show the QR code")
    teacher.heading("Scan to play")
    page.reload()
    code = page.get_by_role("img", name="QR code")
    expect(code).to_have_attribute("src", "/api/class/qr?address=%2Flab%3Fvariant%3Djunior")
    page.go_back()
    expect(page.get_by_role("radio", name="Chance")).to_be_checked()

    teacher.context.add_cookies([{"name": "language", "value": "de", "url": server.url}])
    teacher.open("/teachers")  # as from a bookmark, which has no plan
    expect(page.locator("#link")).to_have_value(f"{server.url}/learn")
    page.get_by_role("radio", name="Zählen").check()
    expect(page.locator("#link")).to_have_value(f"{server.url}/learn?variant=junior")


def test_a_long_link_leaves_its_code_whole_on_a_projector(arrive):
    teacher = arrive(f"/teachers/code?{WORDIEST[0]}", size=(1024, 768), locale="de")
    code = teacher.page.locator(".projected img")
    code.evaluate("(img) => img.decode()")
    expect(code).to_be_in_viewport(ratio=1)
    assert code.bounding_box()["height"] > 0.85 * 768


def test_a_paper_box_has_the_tiles_and_the_rules_that_were_chosen(arrive):
    teacher = arrive(None).visit("/teachers/box?rows=2&tiles=4&dice=1&bust=5")
    expect(teacher.page.locator(".paper b")).to_have_text(list("43211234"))
    for words in ("Throw one die.", "add up to 5, you stop", "bottom row count double"):
        expect(teacher.page.locator(".paper")).to_contain_text(words)
    teacher.visit("/teachers/scores?tiles=4&start=2,4&pairs=1")
    expect(teacher.page.locator(".paper b")).to_have_text(["", "2", "", "4"] * 10)
    assert [pages(teacher, paper) for paper in PAPERS] == [1, 1]


@pytest.mark.parametrize("language", ["en", "de", "fr", "es"])
def test_every_printout_is_one_page(arrive, language):
    teacher = arrive(None, locale=language).visit("/teachers/box")
    variants = VARIANTS if language == "de" else ["digital"]  # the wordiest way of scoring
    queries = [*(f"variant={name}" for name in variants), *WORDIEST]
    paths = [f"/teachers/{page}?{rules}&pairs=1" for page in ("box", "scores") for rules in queries]
    teacher.page.evaluate(PILE_UP, paths)
    assert [pages(teacher, paper) for paper in PAPERS] == [len(paths)] * 2
