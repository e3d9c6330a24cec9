"""What a table shows only to the eye is also said to a screen reader."""

from playwright.sync_api import expect

from tests.browser.tours import named, sit_at


def hears(player, words):
    expect(player.page.locator("#announcer p").last).to_have_text(words)


def test_real_dice_say_whose_turn_it_is_and_which_tiles_are_lifted(arrive):
    player = arrive("/table?real_dice=1", keyboard=True)
    player.button("Start").click()
    player.button("Enter each throw").click()
    hears(player, "Throw 2 dice, and tap their faces. Player 1’s turn.")
    player.button("Result only").click()
    hears(player, "Play the box out, then tap the tiles that are left open. Player 1’s turn.")
    player.page.keyboard.type("35")
    hears(player, "3 and 5")


def test_whoever_reopens_hears_which_tiles_are_shut(arrive):
    player = sit_at(arrive(None, keyboard=True), "long", named("Ann", "Bo"), real_dice=True)
    # Ann shuts the 1, 2 and 3, and then nothing fits a third throw of 3. Bo throws it too.
    for move in ([1, 2], [3], None, None):
        for action in ({"type": "roll", "dice": [1, 2]}, move and {"type": "shut", "tiles": move}):
            if action:
                game = player.game()
                path = f"/api/games/{game['id']}/actions"
                assert player.context.request.post(path, data={"seq": game["seq"], **action}).ok
    player.page.reload()
    expect(player.page.locator("#announcer")).to_contain_text("make 3. Shut: 1, 2 and 3.")
