import pytest
from playwright.sync_api import expect

from tests.browser.tours import named, sit_at


def test_every_throw_of_a_true_game_holds(server, ann, arrive):
    game = server.play(ann, ann.start())
    throws = sum(event["type"] == "roll" for event in game["events"])
    player = arrive(None)
    player.context.add_init_script("delete Crypto.prototype.subtle")  # as on plain HTTP
    player.open(f"/games/{game['id']}/dice")
    expect(player.page.locator(".finding")).to_contain_text(f"All {throws} throws were fixed")


def another_die(game):
    game["events"][0]["dice"][0] = game["events"][0]["dice"][0] % 6 + 1


@pytest.mark.parametrize(
    ("falsify", "finding"),
    [
        (another_die, "One throw does not match the seed."),
        (lambda game: game.update(seed="00" * 32), "The seed does not match the commitment."),
    ],
)
def test_a_false_game_is_found_out(server, ann, arrive, falsify, finding):
    game = server.play(ann, ann.start())
    falsify(game)
    player = arrive(None)
    player.page.route("**/api/games/*", lambda route: route.fulfill(json=game))
    player.open(f"/games/{game['id']}/dice")
    expect(player.page.locator(".finding")).to_have_text(finding)


def test_the_server_is_held_to_the_commitment_it_first_gave(server, ann, arrive):
    player = arrive()
    player.play(until="Shut")
    swapped = server.play(ann, ann.start()) | {"id": player.game()["id"]}
    player.page.route("**/api/games/*", lambda route: route.fulfill(json=swapped))
    player.follow("Check the dice")
    expect(player.page.locator(".finding")).to_contain_text("does not match the commitment")


def test_with_real_dice_it_is_offered_only_if_a_computer_throws(arrive):
    player = sit_at(arrive(None), "rounds", named("Ann"), rounds=1, real_dice=True)
    check = player.page.get_by_role("link", name="Check the dice")
    expect(player.button("None left open")).to_be_visible()
    expect(check).to_have_count(0)
    player.press(player.button("None left open"))
    expect(player.button("Rematch")).to_be_visible()
    player.open(f"/games/{player.game()['id']}/review").heading("Luck and skill")
    expect(check).to_have_count(0)

    sit_at(player, "rounds", [*named("Ann"), {"computer": "easy"}], real_dice=True)
    expect(player.button("None left open")).to_be_visible()
    expect(check).to_be_visible()
