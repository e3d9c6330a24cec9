import re

from playwright.sync_api import expect

from shutbox.service.televisions import CODE_SECONDS
from tests.browser.fitting import NEXT_FRAME
from tests.browser.tours import named, sit_at
from tests.browser.tours.pub import OPEN, broadcasts, join

TELEVISIONS = [(1920, 1080), (1280, 720)]

# Whatever is off the screen or out of its place, and any name cut short or too small to read.
FAULTS = """() => [...document.querySelectorAll("#tv :is(tbody tr, bdi, h2, p, img, .box, .die)")]
  .filter((node) => node.checkVisibility() && !node.closest(".lid")).filter((node) => {
    const own = node.getBoundingClientRect();
    const within = node.matches("bdi") ? ".slate" : "th, .slate, .box, #tv";
    const room = node.parentNode.closest(within).getBoundingClientRect();
    const size = parseFloat(getComputedStyle(node).fontSize);
    const least = innerHeight / (node.textContent.length > 10 ? 60 : 25);
    const tiny = node.matches("bdi") && size < least;
    const cut = node.matches("#tv > *") && node.scrollHeight > node.clientHeight + 3;
    return tiny || cut || own.top < room.top || own.bottom > Math.min(room.bottom, innerHeight)
      || own.left < room.left || own.right > Math.min(room.right, innerWidth);
  }).map((node) => node.outerHTML)"""

NOTES_ALL_NEWS = """() => {
  const line = document.querySelector(".tv-news");
  window.said = [];
  new MutationObserver(() => said.push(line.textContent)).observe(line, {childList: true});
}"""

GRANTS_A_WAKE_LOCK = """window.locks = 0;
Object.defineProperty(navigator, "wakeLock", {value: {async request() {
  locks += 1;
  return {release: () => { locks -= 1 }};
}}})"""


def column(tv, selector):
    return tv.page.locator(f"#tv tbody {selector}").all_text_contents()


def numbers(tv, selector):
    return [int(text.replace(",", "")) for text in column(tv, selector) if text]


def wait_for(tv, words):
    """The page's pauses last for as long as the test takes to look."""
    while not tv.page.get_by_text(words).count():
        tv.let_pass(1000)


def test_every_seat_of_every_format_fits_a_television_with_its_true_score(server, arrive):
    games, tv = broadcasts(server), arrive(None, size=TELEVISIONS[0])

    def show(name, axe=True):
        """Checks it on each television, and leaves it on a phone."""
        tv.visit(f"/games/{games[name]['id']}/tv")
        assert len(column(tv, "tr")) == len(games[name]["seats"])
        for width, height in TELEVISIONS:
            tv.page.set_viewport_size({"width": width, "height": height})
            tv.page.evaluate(NEXT_FRAME)
            assert (name, tv.overflow(), tv.page.evaluate(FAULTS)) == (name, [0, 0], [])
        tv.page.set_viewport_size({"width": 360, "height": 640})
        assert tv.overflow()[0] == 0
        if axe:
            tv.check_screen()
        return games.pop(name)

    show("tv-waiting")

    game = show("tv-drop-out")
    seats, cubes = game["seats"], tv.page.locator("#tv .cube")
    assert cubes.evaluate_all("(all) => all.map((c) => +c.dataset.face)") == game["turn"]["dice"]
    staying = sorted(seat["total"] for seat in seats if not seat["out"])
    assert numbers(tv, ".score")[: len(staying)] == staying
    assert 0 < len(column(tv, ".out")) == len(seats) - len(staying)

    game = show("tv-play-off")
    seats = game["seats"]
    assert numbers(tv, ".score") == sorted((seat["chips"] for seat in seats), reverse=True)
    expect(tv.page.locator("#tv thead th").nth(-2)).to_have_text("Play-off")
    tied = [e for e in game["events"] if "ended" in e and e["round"] == game["turn"]["round"]]
    assert sorted(numbers(tv, "td:nth-last-child(3)")) == sorted(
        e["ended"]["penalty"] for e in tied
    )

    seats = show("tv-first-to")["seats"]
    assert numbers(tv, ".score") == sorted((seat["points"] for seat in seats), reverse=True)
    expect(tv.page.locator("#tv .sum")).to_have_text(re.compile(r"^\d+ or \d+$"))
    expect(tv.page.locator("#tv caption")).to_have_text("Points: more is better")

    for number, seat in enumerate(show("tv-race")["seats"], 1):
        standing = numbers(tv, f"tr:nth-child({number}) .tile:not(.shut)")
        assert sorted(standing) == sorted((tile - 1) % 9 + 1 for tile in seat["tiles"])
    assert not [fault for fault in tv.page.evaluate(FAULTS) if not fault.startswith("<bdi")]

    still_open = len(show("tv-long", axe=False)["turn"]["open"])
    assert numbers(tv, ".score") == sorted([still_open, 9 - still_open])

    game = show("tv-result")
    seats = game["seats"]
    assert numbers(tv, ".score") == sorted(seat["total"] for seat in seats)
    winners = game["result"]["winners"]
    assert len(column(tv, ".won")) == len(winners)
    winning_box = [each for each in game["events"] if each["seat"] in winners][-1]
    on_show = tv.page.locator(".tv-box .tile:not(.shut)").all_text_contents()
    assert [int(tile) for tile in on_show] == winning_box["open"]

    for name in list(games):  # the rest differ from those only in their data
        show(name, axe=False)


def test_a_table_from_its_invitation_to_its_rematch_across_a_lost_connection(server, arrive, visit):
    ann, bo, tv = visit(), visit(), arrive(None, size=TELEVISIONS[1])
    seats = [*named("Ann"), {"computer": "easy"}, OPEN]
    game = ann.start("rounds", rounds=1, variant="three-down", seats=seats)
    tv.context.add_init_script(GRANTS_A_WAKE_LOCK)
    tv.page.clock.install()
    tv.open(f"/games/{game['id']}/tv").heading("One seat is open")
    expect(tv.page.get_by_text(f"{server.url}/games/{game['id']}")).to_be_visible()
    tv.page.get_by_role("img", name="QR code").evaluate("(img) => img.decode()")
    assert tv.page.evaluate("locks") == 1

    join(bo, game["id"], "<b>Bo</b>")
    tv.heading("Ann’s turn")
    tv.page.evaluate(NOTES_ALL_NEWS)
    tv.excuse("net::ERR")
    tv.context.set_offline(True)
    game = server.play(ann, ann.read(game), until=lambda game: game["turn"]["seat"] == 2)
    tv.context.set_offline(False)

    wait_for(tv, "<b>Bo</b>’s turn")
    said = tv.page.evaluate("said")
    for seat in game["seats"][:2]:
        assert f"{seat['name']} leaves {seat['total']}." in said
    game = server.play(bo, game)
    wait_for(tv, re.compile("wins|share it"))

    rematch = bo.act(game, type="rematch")["rematch"]
    wait_for(tv, "The rematch follows")
    wait_for(tv, "Round 1 of 1")
    assert tv.page.url.endswith(f"/games/{rematch}/tv?after={game['id']}")
    assert tv.page.evaluate("locks") == 1
    assert {request.method for request in tv.requests} == {"GET"}
    assert tv.context.cookies() == []
    tv.visit("/level")
    assert tv.page.evaluate("locks") == 0


def test_a_television_is_given_its_table_by_a_code_that_outlasts_a_reload(server, arrive):
    tv, ann = arrive("/tv", size=(360, 640)), sit_at(arrive(None), "rounds", [*named("Ann"), OPEN])
    tv.excuse("404")
    ann.excuse("404")
    plate = tv.page.locator("#tv .plate")
    expect(plate).to_have_text(re.compile("[A-Z]{3} [A-Z]{3}"))
    first = plate.text_content()
    tv.page.reload()
    expect(plate).to_have_text(first)
    tv.check_screen()
    server.now += CODE_SECONDS
    expect(plate).not_to_have_text(first)

    def enter(code):
        ann.page.get_by_label("The code that the television shows").fill(code)
        ann.press(ann.button("Show"))

    ann.follow("On a big screen")
    expect(ann.page.get_by_text(f"{server.url}/tv")).to_be_visible()
    enter(first)
    expect(ann.page.locator(".problem")).to_contain_text("No television is showing that code.")
    ann.check_screen()
    enter(plate.text_content().lower())
    tv.heading("One seat is open")
    expect(ann.page.locator(".lobby-seats")).to_be_visible()
    assert tv.context.cookies() == []


def test_it_goes_back_to_the_table_whose_rematch_is_undone(arrive, ann):
    game = ann.start("rounds", rounds=1, real_dice=True, seats=named("Ann"))
    tv, address = arrive(None, hurry=False).stop_the_clock(), f"/games/{game['id']}/tv"
    tv.open(address).heading("Ann’s turn")
    for seen_first in ("The rematch follows", "Round 1 of 1"):
        game = ann.act(ann.act(game, type="leave", tiles=[9]), type="rematch")
        wait_for(tv, "The rematch follows")
        wait_for(tv, seen_first)
        game = ann.act(game, type="undo")
        expect(tv.page).to_have_url(address)
        tv.heading("Ann’s turn")
        tv.let_pass(15_000)
        expect(tv.page).to_have_url(address)


def test_an_undo_a_match_and_a_table_that_is_gone(arrive, ann):
    game = ann.start("rounds", real_dice=True, seats=named("Ann", "Bo"))
    tv = arrive(f"/games/{game['id']}/scores", size=TELEVISIONS[1])
    tv.follow("On a big screen")
    tv.follow("Show it on this screen")
    tv.excuse("404", "403")
    game = ann.act(game, type="leave", tiles=[1, 9])
    tv.heading("Bo’s turn")
    assert numbers(tv, ".score") == [10]
    ann.act(game, type="undo")
    tv.heading("Ann’s turn")
    assert numbers(tv, ".score") == []

    matches = [ann.start(), ann.start("daily")]
    for match in matches:
        tv.visit(f"/games/{match['id']}/tv").heading("This is not a table")
    tv.visit(f"/games/{game['id']}/tv")
    assert ann.delete("/me").is_success
    tv.heading("This table is gone")
    tv.page.reload()
    tv.heading("This table is gone")
    tv.page.set_viewport_size({"width": 360, "height": 640})
    tv.check_screen()
