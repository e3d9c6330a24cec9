import pytest
from playwright.sync_api import expect

from tests.browser.tours import DRAWS, LOSES, SHUTS_THE_FIRST_BOX_AND_WINS


@pytest.mark.parametrize("keyboard", [False, True], ids=["touch", "keyboard"])
@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_a_whole_match(server, arrive, level, keyboard):
    server.deal_from(DRAWS if keyboard else SHUTS_THE_FIRST_BOX_AND_WINS)
    player = arrive(keyboard=keyboard)
    if keyboard:
        tabs = 1 + ["easy", "medium", "hard"].index(level)
        player.look()
        player.page.keyboard.press("Tab")
        player.page.keyboard.press("Enter")
        player.heading("Choose a level")
        for key in ["Tab"] * tabs + ["Enter"]:
            player.page.keyboard.press(key)
    else:
        player.follow("Level")
        player.heading("Choose a level")
        player.follow(level.title())
    expect(player.main).to_be_visible()
    places, checked = set(), set()

    def each_step(seen):
        assert not seen["lost"]
        assert seen["overflow"] == [0, 0]
        places.add(seen["layout"])
        if seen["main"] not in checked and seen["main"] != "Skip" and not keyboard:
            checked.add(seen["main"])
            player.check_screen()

    player.play(each_step=each_step)

    game = player.game()
    assert (game["level"], game["status"]) == (level, "finished")
    assert len(places) == 1, "something jumped"
    for row, seat in zip(player.page.locator("#slate tbody tr").all(), game["seats"], strict=True):
        scores = [100 - penalty for penalty in seat["penalties"]]
        expect(row.locator("td")).to_have_text([str(n) for n in (*scores, sum(scores))])
    you = game["seats"][0]
    headline, working = {
        (0,): ("You win!", f"{500 - you['total']} + 50 for the win"),
        (0, 1): ("A draw", f"{500 - you['total']} + 25 for the draw"),
        (1,): ("Computer wins", f"{100 - you['penalties'][-1]}"),
    }[tuple(game["result"]["winners"])]
    player.heading(headline)
    expect(player.page.locator("#verdict")).to_contain_text(f"{working} = {you['points']}")
    player.go_on()
    expect(player.main).to_have_text("Roll")
    expect(player.page).to_have_url(f"/match/{level}")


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
    expect(player.status).to_have_text("The 5 can’t go with 4 and 2 to make 7.")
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
    player.play(until="Roll two")
    expect(player.status).to_have_text("One die is the better throw here.")


def test_the_dice_can_be_tapped_and_a_setting_shuts_without_asking(server, arrive):
    server.deal_from(LOSES)
    player = arrive("/settings")
    player.page.get_by_role("switch", name="Shut without asking").check()
    player.follow("Back to the box")
    player.look()
    player.page.locator("#dice").tap(force=True)
    player.pick(7)
    player.play(until="Roll")
    assert player.game()["turn"]["open"] == [1, 2, 3, 4, 5, 6, 8, 9]


def test_the_computer_plays_its_box_in_view_and_can_be_skipped(server, arrive):
    server.deal_from(6)
    player = arrive(hurry=False)
    player.play(until="Computer’s turn")
    player.go_on()
    expect(player.status).to_contain_text("Computer threw")
    expect(player.page.locator("#slate tbody tr").nth(1).locator("td").last).to_have_text("0")
    expect(player.button("Faster")).to_be_enabled()
    player.press(player.button("Skip"))
    expect(player.status).to_contain_text("Computer leaves 11, and scores 89.")


COUNT_SOUNDS = """window.sounds = 0;
const start = AudioBufferSourceNode.prototype.start;
AudioBufferSourceNode.prototype.start = function (...when) { sounds++; start.apply(this, when) }"""


def test_the_mute_is_remembered(arrive):
    player = arrive()
    player.context.add_init_script(COUNT_SOUNDS)
    player.open().play(until="Shut")
    assert player.page.evaluate("sounds") > 0
    player.press(player.button("Sound"))
    player.page.reload()
    player.play(until="Computer’s turn")
    expect(player.button("Sound")).to_have_attribute("aria-pressed", "false")
    assert player.page.evaluate("sounds") == 0
