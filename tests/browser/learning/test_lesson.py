import json

from playwright.sync_api import expect

from shutbox.engine.variants import VARIANTS
from tests.browser.tours import LOSES, other_device
from tests.browser.tours.lesson import offer

SIX_AND_TWO = 3
BOX_IN_PLAY = "JSON.parse(localStorage.shutbox).lesson.ids[0]"

A_VOICE = """window.spoken = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text } };
Object.defineProperty(window, "speechSynthesis", {value: {
  getVoices: () => [
    ["Anna", "de-DE"], ["Albert", "en-US"], ["Karen", "en-AU"], ["Cloud", "en-US", false],
    ["Eddy (English (US))", "en-US"], ["Blasen", "en-US"], ["Samantha", "en_US"],
    ["Daniel", "en-GB"], ["Nuage", "fr-FR", false],
  ].map(([name, lang, localService = true]) => ({
    name, lang, localService, default: name === "Karen",
    voiceURI: name === "Blasen" ? "com.apple.speech.synthesis.voice.Bubbles" : name,
  })),
  speak: ({text, voice}) => spoken.push(`${voice.name}: ${text.replaceAll("\\u00a0", " ")}`),
  cancel() {},
}})"""


def test_help_grows_for_each_operation(server, arrive):
    pupil = arrive("/learn?tiles=12&operations=add,subtract,multiply,divide")
    slate = pupil.page.locator("#lesson")
    expect(slate).to_contain_text("Roll, and use +, −, × or ÷ on the two dice.")
    for operation, total, dots, model, marks, count in [
        ("add", 8, 8, "A ten-frame", ".dot", 8),
        ("subtract", 4, 4, "A number line", ".hop", 2),
        ("multiply", 12, 12, "A number line", ".hop", 2),
        ("divide", 3, 6, "A number line", ".hop", 3),
    ]:
        server.deal_from(SIX_AND_TWO)
        pupil.go_on()
        expect(pupil.status).to_have_text("Choose a sum on the slate.")
        pupil.press(slate.locator(f"#sum-{operation}"))
        offer(pupil, 1)
        expect(pupil.status).to_have_text("Not quite. Try again!")
        expect(slate.get_by_role("img")).to_have_count(0)
        pupil.press(pupil.button("I can’t go"))
        expect(pupil.status).to_contain_text("There is a way!")
        expect(slate.locator(".pips .dot")).to_have_count(dots)
        offer(pupil, 1)
        expect(slate.get_by_role("img", name=model).locator(marks)).to_have_count(count)
        assert str(total) not in pupil.status.text_content()
        assert pupil.tiles(".answer") == []
        pupil.press(pupil.button("Help me"))
        expect(pupil.status).to_contain_text(f"= {total}. You can shut {total}.")
        assert (pupil.tiles(".answer"), pupil.overflow()) == ([total], [0, 0])
        offer(pupil, total)
        expect(slate.get_by_role("img", name="With help")).to_be_visible()
        pupil.press(pupil.button("Next child"))
        expect(slate).to_contain_text("Roll, and use")


def test_a_box_worked_out_and_read_aloud_from_its_rule_to_its_facts(server, arrive):
    server.deal_from(LOSES)  # 2+5, 4+4, 4+3, 2+6, 5+2
    pupil = arrive(None, remembers={"speed": "quick"})  # which a lesson ignores
    pupil.context.add_init_script(A_VOICE)
    pupil.open("/learn?variant=missionary").press(pupil.button("Read to me"))
    pupil.go_on()
    expect(pupil.status).to_have_text("Which tiles make the same number?")
    expect(pupil.page.get_by_role("link")).to_have_text(["Learn", ""])
    rule, question = pupil.page.evaluate("spoken")
    assert rule.startswith("Samantha: Roll, and count the dots. Shut tiles that add up")
    assert question == "Samantha: 2 plus 5. Which tiles make the same number?"
    offer(pupil, 4, 2)
    assert "7." not in pupil.heard()
    assert pupil.tiles(".glow") == pupil.tiles(".dim:not(.shut)") == []
    offer(pupil, 4, 2, 1)
    expect(pupil.page.locator("#lesson")).to_have_text(
        "2 + 5 = 7 = 4 + 2 + 1You got there! You could also use 7, 1 + 6 or 2 + 5."
    )
    for move in ([8], [7], [3, 5]):
        assert pupil.play(until="Shut")["lifted"] == []
        offer(pupil, *move)

    pupil.play(until="Shut")
    pupil.page.reload()
    expect(pupil.page).to_have_url("/learn?variant=missionary")
    pupil.press(pupil.button("I can’t go"))
    expect(pupil.status).to_have_text("Well spotted! No move fits this time. You shut 7 tiles.")
    pupil.page.reload()
    pupil.press(pupil.button("My sums"))
    facts = pupil.page.locator(".facts")
    expect(facts.get_by_role("img", name="By myself")).to_have_count(3)
    pupil.press(facts.get_by_role("img", name="With help"))
    expect(facts.locator(".throw-grid")).to_contain_text("throws of 36 fit")

    pupil.visit(pupil.page.url.removesuffix("/facts"))
    expect(pupil.page.locator("#lesson li")).to_have_count(4)
    pupil.go_on()
    expect(pupil.page).to_have_url("/learn?variant=missionary")
    expect(pupil.main).to_have_text("Roll")
    assert pupil.tiles(".shut") == []
    pupil.page.reload()
    pupil.press(pupil.button("My sums"))
    expect(facts.get_by_role("img", name="With help")).to_have_count(1)
    pupil.follow("Back")
    pupil.play(until="Shut")
    pupil.press(pupil.button("Next child"))
    pupil.press(pupil.button("Back to old box"))
    pupil.look()
    pupil.visit(f"/games/{pupil.page.evaluate(BOX_IN_PLAY)}/facts")
    expect(pupil.page.locator("#sheet .card")).to_have_text(["No sums in this box."])


def test_an_ordinary_voice_of_the_region_reads_and_an_online_one_only_if_it_is_picked(arrive):
    def listener(locale):
        pupil = arrive(None, locale=locale, remembers={"aloud": True})
        pupil.context.add_init_script(A_VOICE)
        pupil.open("/learn").look()
        return pupil

    def speakers(pupil):
        return [words.split(":")[0] for words in pupil.page.evaluate("spoken")]

    assert speakers(listener("en-GB")) == ["Daniel"]
    assert speakers(listener("en-NZ")) == ["Karen"]
    pupil = listener("fr-FR")
    assert speakers(pupil) == []
    pupil.visit("/settings").page.get_by_label("Voix").select_option(index=1)
    expect(pupil.page.locator("#voice :checked")).to_contain_text("En ligne")
    pupil.check_screen()
    pupil.open("/learn").look()
    assert speakers(pupil) == ["Nuage"]


def test_a_star_is_for_an_answer_and_the_end_hides_no_heart(server, arrive):
    server.deal_from(LOSES)  # 2 and 5, 4 and 4, 4 and 3, 2 and 6, 5 and 2
    pupil = arrive("/learn?aim=taking-away.")
    slate = pupil.page.locator("#lesson")
    pupil.go_on()
    said = set()
    for _ in range(5):
        offer(pupil, 1)
        said.add(pupil.status.text_content())
    assert len(said) == 5
    for tile, fact, marks in [(3, "5 − 2 = 3", 1), (4, "Copied 4", 0), (1, "4 − 3 = 1", 1)]:
        offer(pupil, tile)
        expect(slate.locator("b")).to_have_text(fact)
        expect(slate.get_by_role("img")).to_have_count(marks)
        pupil.go_on()

    server.deal_from(LOSES)
    pupil.visit("/learn?aim=times-tables").go_on()
    offer(pupil, 1)
    for move in ([10], [9, 3, 4], [12], [11, 1], [8, 2]):
        offer(pupil, *move)
        pupil.go_on()
    offer(pupil, 5, 6, 7)
    expect(slate.locator(".marks .fact")).to_have_text(["5", "1"])
    expect(slate.locator("li").nth(1)).to_have_text("5 × 2 = 10")
    assert slate.locator("ul").evaluate("(list) => list.scrollHeight <= list.clientHeight + 1")
    pupil.check_screen()


def test_each_link_keeps_its_unfinished_box(server, arrive):
    pupil = arrive(None)
    links = {"/learn?cover=two": 7, "/learn?aim=times-tables": 10}
    for link, tile in links.items():
        server.deal_from(LOSES)  # 2 and 5
        pupil.open(link).go_on()
        offer(pupil, tile)
        pupil.look()
    for link, tile in links.items():
        pupil.open(f"{link}.").press(pupil.button("Back to old box"))
        expect(pupil.page.locator(".tile.shut")).to_have_text([str(tile)])


def test_a_pair_take_turns_and_the_next_pair_inherit_nothing(server, arrive):
    server.deal_from(LOSES)  # 2+5 for the first box, and 2+3 for the second
    pair = arrive("/learn?pairs=1")
    title = pair.page.locator(".lesson-title")
    for name, tile, other in [("Sun", 7, "Moon"), ("Moon", 5, "Sun")]:
        expect(title).to_have_text(f"{name}’s box")
        assert pair.look()["shut"] == []
        pair.go_on()
        offer(pair, tile)
        pair.press(pair.button(f"{other}’s turn"))
    expect(title).to_have_text("Sun’s box")
    pair.follow("Settings")
    pair.page.get_by_label("Deutsch").click()
    pair.follow("Zurück")
    expect(title).to_have_text("Box der Sonne")
    assert pair.look()["shut"] == [7]

    found = pair.context.new_cdp_session(pair.page).send("Page.getAppManifest")
    assert (found["errors"], json.loads(found["data"])["start_url"]) == ([], "/learn?pairs=1")
    pair.open("about:blank").open("/learn?pairs=1")
    assert pair.look()["shut"] == []
    pair.page.reload()
    assert pair.look()["shut"] == []
    pair.press(pair.button("Zur alten Box"))
    expect(pair.page.locator(".tile.shut")).to_have_text(["7"])
    pair.page.evaluate(
        """localStorage.shutbox = localStorage.shutbox.replace(/"at":\\d+/, '"at":1')"""
    )
    pair.page.reload()
    assert pair.look()["shut"] == [], "long afterwards"


def test_every_link_plays_or_says_what_is_wrong(server, arrive):
    pupil = arrive(None)
    for query in [*(f"variant={name}" for name in VARIANTS), "tiles=6&dice=3"]:
        pupil.visit(f"/learn?{query}")
        expect(pupil.page.locator("#lesson .rule")).to_contain_text("Shut ")
        pupil.play(until="Shut")
        assert pupil.overflow() == [0, 0], query
    for query, cause in [
        ("variant=junor", "“variant=junor”"),
        ("aim=tables", "“aim=tables”"),
        ("pairs=two", "“pairs=two”"),
        ("tiles=9&dice=1", "could never be shut"),
    ]:
        pupil.visit(f"/learn?{query}")
        expect(pupil.page.locator(".finding")).to_contain_text(cause)
    pupil.follow("Play the usual box")
    expect(pupil.page.locator("#lesson .rule")).to_be_visible()


def test_a_lesson_from_the_first_release_still_opens(server, arrive):
    pupil = arrive("/learn")
    server.deal_from(LOSES)
    with other_device(pupil, server) as same:
        game = same.start("rounds", rounds=1, seats=[{"name": "You"}])
        same.act(same.act(game, type="roll"), type="shut", tiles=[7])
    kept = json.dumps({"lesson": {"id": game["id"], "search": "", "conceded": False}})
    pupil.page.evaluate("(kept) => { localStorage.shutbox = kept }", kept)
    assert pupil.open("about:blank").open("/learn").look()["shut"] == [7]
    expect(pupil.page.locator("#lesson b")).to_have_text("2 + 5 = 7")
