"""The entry of real dice that ends a game against a computer, which can't be undone."""

from playwright.sync_api import expect

from tests.browser.tours import last_box, named, sit_at

ASKED = "This ends the game, and can’t be undone. Is it right?"


def asks(player, entry):
    expect(player.page.locator("#question")).to_have_text(entry)
    expect(player.status).to_have_text(ASKED)
    expect(player.main).to_be_focused()
    assert player.heard().endswith(f"{entry} {ASKED}")
    assert player.game()["status"] == "playing"


def confirm(player):
    player.press(player.button("Confirm"))
    player.play(until="Rematch")
    expect(player.button("Undo")).to_be_hidden()
    return player.game()["events"][-1]


def test_a_result_is_corrected_and_confirmed_and_no_second_tap_answers(arrive):
    player = last_box(arrive(None))
    player.pick(5)
    # From here no pause ends until the test says so, as between the taps of a double tap.
    player.page.evaluate("window.later = []; window.setTimeout = (then) => later.push(then); 0")
    player.go_on()
    asks(player, "Left open: 5.")
    for button in ("Confirm", "Undo", "Correct it"):
        player.press_at_once(player.button(button))
    asks(player, "Left open: 5.")
    player.page.evaluate("later.splice(0).forEach((then) => then())")
    player.press(player.button("Correct it"))
    expect(player.button("Leave these")).to_be_disabled()
    assert player.tiles(".picked") == [5]

    player.page.reload()
    player.pick(2)
    player.go_on()
    asks(player, "Left open: 2 and 5.")
    assert confirm(player)["tiles"] == [2, 5]


def test_faces_by_keyboard_with_escape_and_a_reload(arrive):
    player = last_box(
        arrive(None, keyboard=True, remembers={"leaving": False}), variant="unlucky-seven"
    )
    keys = player.page.keyboard
    keys.type("34")
    asks(player, "Thrown: 3 and 4.")
    keys.press("Escape")
    expect(player.page.locator("#keypad")).to_be_visible()
    assert player.heard().endswith("tap their faces.")
    keys.type("61")
    asks(player, "Thrown: 6 and 1.")
    player.page.reload()
    expect(player.button("Enter throw")).to_be_enabled()
    keys.type("25")
    asks(player, "Thrown: 2 and 5.")
    keys.type("11")
    player.look()
    keys.press("Tab")
    keys.press("Enter")
    player.play(until="Rematch")
    assert player.game()["events"][-1]["dice"] == [2, 5]


def test_a_move_is_asked_about_in_quick_play_and_when_sent_again_after_a_reload(arrive):
    player = last_box(
        arrive(None, remembers={"speed": "quick", "leaving": False}), rules={"tiles": 3}
    )
    player.page.keyboard.type("33")
    asks(player, "To shut: 1, 2 and 3.")
    player.press(player.button("Correct it"))
    assert player.look()["lifted"] == [1, 2, 3]
    expect(player.button("Undo")).to_be_enabled()

    player.page.route("**/actions*", lambda route: None, times=1)
    with player.page.expect_request("**/actions*"):
        player.go_on()
    player.page.reload()
    asks(player, "To shut: 1, 2 and 3.")
    player.follow("Settings")
    player.page.get_by_label("Deutsch").click()
    player.follow("Zurück")
    player.press(player.button("Schließen"))
    player.press(player.button("Bestätigen"))
    expect(player.page.locator("#verdict")).to_be_visible()


def test_online_the_question_goes_when_the_table_moves_on(arrive, visit):
    seats = [{"computer": "easy"}, {"open": True}, *named("Ann")]
    ann = arrive(None)
    game = sit_at(ann, "rounds", seats, rounds=1, real_dice=True).game()
    bo = visit()
    game = bo.post(f"/games/{game['id']}/join", json={"name": "Bo"}).json()
    game = bo.act(game, type="leave", tiles=[1])
    ann.press(ann.button("None left open"))
    asks(ann, "Nothing left open.")
    game = bo.act(game, type="undo")
    expect(ann.main).to_have_text("Waiting…")
    expect(ann.page.locator("#question")).to_be_hidden()
    bo.act(game, type="leave", tiles=[2])
    ann.press(ann.button("None left open"))
    asks(ann, "Nothing left open.")
    assert confirm(ann)["tiles"] == []
    ann.excuse("409")
