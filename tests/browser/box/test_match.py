import pytest
from playwright.sync_api import expect

from tests.browser.player import round_begins
from tests.browser.tours import DRAWS, LOSES, SHUTS_THE_FIRST_BOX_AND_WINS, match_at

THROWS_A_LAST_1 = 48
WINS_SOON_ON_EASY, PICKS_A_HIGH_TILE_ON_HARD = 583, 138


@pytest.mark.parametrize(
    ("level", "seed", "keyboard"),
    [("easy", WINS_SOON_ON_EASY, False), ("hard", PICKS_A_HIGH_TILE_ON_HARD, True)],
)
def test_a_whole_match(server, arrive, level, seed, keyboard):
    server.deal_from(seed)
    player = arrive(keyboard=keyboard)
    if keyboard:
        player.look()
        player.page.keyboard.press("Tab")
        player.page.keyboard.press("Enter")
        player.heading("Play the computer")
        arrow = {"easy": ["ArrowLeft"], "medium": [], "hard": ["ArrowRight"]}[level]
        for key in ["Tab", *arrow, *["Tab"] * (3 if level == "hard" else 1), "Enter"]:
            player.page.keyboard.press(key)
    else:
        player.choose_match(level.title())
    expect(player.main).to_be_visible()
    places = set()

    def each_step(seen):
        assert not seen["lost"]
        assert seen["overflow"] == [0, 0]
        places.add(seen["layout"])

    player.play(each_step=each_step, by_hand=True)

    game = player.game()
    assert (game["level"], game["status"]) == (level, "finished")
    assert len(places) == 1, "something jumped"
    for row, seat in zip(player.page.locator("#slate tbody tr").all(), game["seats"], strict=True):
        scores = [100 - penalty for penalty in seat["penalties"]]
        expect(row.locator("td")).to_have_text([str(n) for n in (*scores, sum(scores))])
    you = game["seats"][0]
    headline, working = {
        (0,): ("You win!", f"{500 - you['total']} + 50 for the win"),
        (1,): ("Computer wins", f"{100 - you['penalties'][-1]}"),
    }[tuple(game["result"]["winners"])]
    player.heading(headline)
    expect(player.page.locator("#verdict")).to_contain_text(f"{working} = {you['points']}")
    player.go_on()
    expect(player.main).to_have_text("Roll")
    expect(player.page).to_have_url(f"/match/{level}")
    assert player.heard().endswith("Leave less than the computer to win.")


def test_a_draw_shows_its_sum(server, arrive):
    player = arrive(None)
    game = match_at(player, server, DRAWS, lambda game: False)
    points = game["seats"][0]["points"]
    player.open(f"/games/{game['id']}").heading("A draw")
    expect(player.page.locator("#verdict")).to_contain_text(
        f"{points - 25} + 25 for the draw = {points}"
    )


def test_tiles_glow_and_dim_as_they_are_picked(server, arrive):
    server.deal_from(LOSES)
    player = arrive()
    player.play(until="Shut")
    assert player.tiles(".glow") == [1, 2, 3, 4, 5, 6, 7]
    assert player.tiles(".dim") == [8, 9]
    player.pick(4)
    player.pick(2)
    assert (player.tiles("[aria-pressed=true]"), player.tiles(".glow")) == ([2, 4], [1, 2, 4])
    expect(player.page.locator("#sum")).to_have_text("4 + 2 of 7")
    expect(player.main).to_be_disabled()
    player.tile(5).tap(force=True)
    expect(player.status).to_have_text("The 5 can’t go with 4 + 2 to make 7.")
    player.pick(2)
    assert player.tiles(".glow") == [1, 2, 3, 4]
    player.pick(3)
    expect(player.main).to_be_enabled()
    player.page.keyboard.press("Escape")
    assert player.tiles("[aria-pressed=true]") == []


def test_easy_marks_the_best_move_and_the_better_throw(server, arrive):
    server.deal_from(SHUTS_THE_FIRST_BOX_AND_WINS)
    player = arrive("/match/easy")
    player.play(until="Shut")
    assert player.tiles(".hinted") == [3]
    assert "Best move: 3." in player.heard()
    player.play(until="Roll one die")
    expect(player.status).to_have_text("One die is the better throw here.")
    expect(player.button("Roll two")).to_be_enabled()


def test_the_dice_can_be_tapped_and_a_setting_shuts_without_asking(server, arrive):
    server.deal_from(LOSES)
    player = arrive("/settings")
    player.page.get_by_role("radio", name="Quick").check()
    player.follow("Back to the box")
    player.look()
    player.page.locator("#dice").tap(force=True)
    player.pick(7)
    expect(player.page.locator(".tile.shut")).to_have_text("7")


def test_with_only_the_1_open_every_way_of_throwing_takes_one_die(server, arrive):
    player = arrive(None, remembers={"speed": "relaxed"})
    for throw in (
        player.main.tap,
        lambda: player.page.locator("#dice").tap(force=True),
        lambda: player.page.keyboard.press("Enter"),
        lambda: player.page.keyboard.press("1"),
    ):
        game = match_at(player, server, THROWS_A_LAST_1, lambda game: game["turn"]["open"] == [1])
        assert player.visit(f"/games/{game['id']}").look()["main"] == "Roll one die"
        expect(player.page.locator(".die")).to_have_count(1)
        throw()
        expect(player.page.get_by_role("img", name="The dice show 1")).to_be_visible()
    player.play(until="Computer’s turn")
    expect(player.page.locator(".lid")).to_be_visible()
    assert player.game()["seats"][0]["penalties"] == [0]
    player.play(until=round_begins(2))
    expect(player.page.locator(".die")).to_have_count(2)


def test_only_top_faces_have_pips_and_digits_pick_tiles_on_any_keyboard(server, arrive):
    server.deal_from(LOSES)
    player = arrive(keyboard=True)
    player.go_on()
    expect(player.main).to_be_focused()
    player.play(until="Shut")
    devtools = player.context.new_cdp_session(player.page)
    for key, code in (('"', "Digit3"), ("4", "Numpad4")):  # AZERTY without Shift, and the keypad
        devtools.send("Input.dispatchKeyEvent", {"type": "keyDown", "key": key, "code": code})
    assert player.look()["lifted"] == [3, 4]
    spotted = player.page.evaluate(
        """[...document.querySelectorAll(".cube")].map((cube) => [...cube.children]
          .map((face) => getComputedStyle(face).backgroundImage)
          .flatMap((picture, at) => picture.includes("gradient") ? at + 1 : []))"""
    )
    assert spotted == [[face] for face in player.game()["turn"]["dice"]]


COUNT_SOUNDS = """window.sounds = [];
const start = AudioBufferSourceNode.prototype.start;
AudioBufferSourceNode.prototype.start = function (...when) {
  sounds.push(this.buffer);
  start.apply(this, when);
}"""


def test_the_mute_is_remembered(server, arrive):
    server.deal_from(WINS_SOON_ON_EASY)  # whose first box is short
    player = arrive(None)
    player.context.add_init_script(COUNT_SOUNDS)
    player.open().play(until="Shut", by_hand=True)
    assert player.page.evaluate("sounds.length") > 0
    player.play(until="Roll", by_hand=True)
    player.go_on()
    player.look()
    assert player.page.evaluate("new Set(sounds).size < sounds.length"), "Nothing was reused."
    player.press(player.button("Sound"))
    player.page.reload()
    player.play(until="Roll", by_hand=True)
    player.play(until=round_begins(2))
    expect(player.button("Sound")).to_have_attribute("aria-pressed", "false")
    assert player.page.evaluate("sounds.length") == 0
