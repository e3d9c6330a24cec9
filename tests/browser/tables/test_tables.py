import re

import pytest
from playwright.sync_api import expect

from tests.browser.tours import named, sit_at

SHORT_JUNIOR_BOXES, SHORT_THREE_DOWN_BOXES = 109, 103  # seeds


@pytest.mark.parametrize(
    ("format", "number"),
    [
        ("Drop-out", "Out above"),
        ("Set rounds", "Rounds"),
        ("Stake", "Rounds"),
        ("The long game", None),
    ],
)
def test_each_format_from_its_set_up_to_its_rematch(server, arrive, format, number):
    server.deal_from(SHORT_JUNIOR_BOXES if number else 0)
    player = arrive("/table?variant=junior", keyboard=format == "Stake")
    player.unfold("Game and house rules").page.get_by_label(format).check()
    if number:
        player.press(player.button("Add a seat"))
        player.page.get_by_label(number, exact=True).fill("5" if format == "Drop-out" else "1")
    player.page.get_by_label("Seat 2", exact=True).select_option("Computer")
    player.page.get_by_label("Level for seat 2").select_option("Hard")
    player.press(player.button("Start"))

    def each_step(seen):
        assert (seen["overflow"], seen["lost"]) == ([0, 0], False)

    player.play(until="Rematch", each_step=each_step, by_hand=player.keyboard)
    game = player.game()
    assert (game["status"], game["rules"]["tiles"]) == ("finished", 6)
    assert game["format"] in format.lower()
    if number:
        scores = [seat["chips" if format == "Stake" else "total"] for seat in game["seats"]]
        on_slate = list(map(int, player.page.locator("#scores td:last-child").all_text_contents()))
        assert sorted(on_slate) == sorted(scores)
        assert on_slate[0] == scores[game["result"]["winners"][0]]
    player.go_on()
    expect(player.main).to_have_text("Roll")
    assert player.game()["id"] != game["id"]


def test_a_set_up_outlasts_a_reload_and_its_names_are_remembered(arrive):
    player = arrive("/friends")
    player.follow("On this device")
    player.unfold("Game and house rules")
    player.page.get_by_label("Set rounds").check()
    player.page.get_by_label("Rounds", exact=True).fill("2")
    player.page.get_by_label("Seat 2", exact=True).select_option("Computer")
    player.page.get_by_label("Level for seat 2").select_option("Hard")
    player.page.get_by_label("Variant", exact=True).select_option("Junior")
    player.page.reload()
    player.page.get_by_label("Name for seat 1").fill("Ann")
    player.press(player.button("Start"))
    player.look()
    game = player.game()
    assert (game["format"], game["rounds"], game["rules"]["tiles"]) == ("rounds", 2, 6)
    assert game["seats"][1]["computer"] == "hard"
    expect(player.open("/table").page.get_by_label("Name for seat 1")).to_have_value("Ann")


def test_choices_that_do_not_go_together_are_explained(arrive):
    player = arrive("/table?format=long&variant=unlucky-seven")
    expect(player.page.get_by_text("goes on with the box as it stands")).to_be_visible()
    expect(player.button("Start")).to_be_disabled()
    player.page.get_by_label("Unlucky throw").select_option("None")
    expect(player.button("Start")).to_be_enabled()


def test_real_dice_with_an_undo(arrive):
    player = sit_at(arrive(None), "rounds", named("Ann", "Bo"), rounds=1, real_dice=True)
    expect(player.status).to_contain_text("tap the tiles that are left open")
    player.press(player.button("Enter each throw"))
    player.page.reload()
    for face in ("3", "5"):
        player.press(player.page.locator("#keypad").get_by_role("button", name=face))
    expect(player.page.locator("#sum")).to_have_text("8")
    player.press(player.button("Undo"))
    expect(player.page.locator("#keypad")).to_be_visible()
    player.page.keyboard.type("34")
    player.pick(7)
    player.go_on()
    player.press(player.button("Result only"))
    player.pick(9)
    for label in ("Leave these", "None left open"):
        player.press(player.button(label))
    player.heading("Bo wins")

    player.press(player.button("Undo"))
    for tile in (8, 9):
        player.pick(tile)
    player.press(player.button("Leave these"))
    player.heading("Ann wins")
    assert [event["type"] for event in player.game()["events"]] == [
        *("roll", "undo", "roll", "shut", "leave", "leave", "undo", "leave")
    ]


def test_seats_that_look_alike_are_told_apart_even_where_names_are_cut_short(arrive):
    name, twin = "W" * 22, "W" * 11 + "\u200b" + "W" * 11
    player = sit_at(arrive(None), "rounds", [*named(name, twin), {"open": True}], rounds=1)
    expect(player.page.locator("#sheet ol li")).to_contain_text(["(1) (you)", "(2) (you)", "open"])
    player.press(player.button("Start without the rest"))
    tags = player.page.locator("#scores .numbered")
    expect(tags).to_contain_text(["(1)", "(2)"])
    assert tags.evaluate_all(
        "(tags) => tags.every(({parentNode: cell}) => cell.scrollWidth <= cell.clientWidth)"
    )


def play_a_box(player):
    expect(player.page).to_have_title("Your turn! · Shut the Box")
    expect(player.main).to_have_text("Roll")
    while True:
        player.play(until=lambda seen: seen["live"])
        with player.page.expect_response("**/actions*") as answer:
            player.go_on()
        if "ended" in answer.value.json()["events"][0]:
            return


def test_an_online_table_in_three_browsers_across_a_restart(server, arrive):
    server.deal_from(SHORT_THREE_DOWN_BOXES)
    ann = arrive("/table?format=rounds&rounds=1&seats=person,open,open&variant=three-down")
    ann.press(ann.button("Open the table"))
    link = ann.page.get_by_label("The table’s link").input_value()
    assert ann.page.get_by_role("img", name="QR code").evaluate(
        "(img) => img.decode().then(() => 1)"
    )
    bo, cy = arrive(link), arrive(link)
    for guest, name in ((bo, "Bo"), (cy, "Cy")):
        guest.page.get_by_label("Your name").fill(name)
        guest.press(guest.button("Take a seat"))
        expect(ann.page.get_by_text(name, exact=True).locator("visible=true")).to_be_visible()
    everyone = (ann, bo, cy)

    expect(bo.main).to_have_text("Waiting…")
    play_a_box(ann)
    cy.context.set_offline(True)
    server.restart()
    play_a_box(bo)
    cy.context.set_offline(False)
    play_a_box(cy)
    totals = [str(seat["total"]) for seat in ann.game()["seats"]]
    for player in everyone:
        player.play(until="Rematch")
        expect(player.page.locator("#scores td:last-child")).to_have_text(totals)

    cy.go_on()
    for player in (ann, bo):
        player.press(player.button("To the rematch"))
    expect(ann.main).to_have_text("Roll")
    for player in everyone:
        expect(player.page).to_have_url(ann.page.url)
        player.excuse("net::ERR")


def test_an_idle_seat_is_handed_to_the_computer_and_taken_back(server, arrive):
    ann = sit_at(arrive(None), "rounds", [*named("Ann"), {"open": True}], rules={"start": [8, 9]})
    bo = arrive(ann.page.url)
    bo.press(bo.button("Take a seat"))
    expect(bo.main).to_have_text("Waiting…")
    server.now += 30
    bo.resume()
    expect(bo.status).to_have_text(re.compile(r"Waiting for Ann\. In \d\d\ss you can let the"))
    expect(bo.main).to_be_disabled()
    server.now += 59  # the page counts the last second by itself
    bo.resume()
    expect(bo.status).to_have_text("Ann has been away a while.")
    server.now += 1
    bo.press(bo.button("Let the computer play"))
    expect(bo.main).to_have_text("Roll")
    with ann.page.expect_response("**/actions*"):
        ann.press(ann.button("Take my seat back"))
    bo.page.reload()  # or Bo's throw could cross with that news
    play_a_box(bo)
    expect(ann.main).to_have_text("Roll")
    assert ann.game()["turn"]["round"] == 2


REFUSES_WITHOUT_A_TAP = """window.asked = []; window.tapped = false;
addEventListener("click", () => { tapped = true }, {capture: true});
Object.defineProperty(navigator, "wakeLock", {value: {async request() {
  asked.push(tapped);
  if (!tapped) throw new DOMException("No tap", "NotAllowedError");
  return Object.assign(new EventTarget(), {release: () => asked.push("released")});
}}})"""


def test_a_refused_wake_lock_is_asked_for_again_and_let_go_afterwards(arrive):
    player = arrive(None)
    player.context.add_init_script(REFUSES_WITHOUT_A_TAP)
    sit_at(player, "rounds", named("Ann", "Bo")).play(until="Shut")
    player.play(until="Roll")
    assert player.page.evaluate("asked") == [False, True]
    player.visit("/daily")
    expect(player.status).to_contain_text("The Daily")
    assert player.page.evaluate("asked") == [False, True, "released"]
