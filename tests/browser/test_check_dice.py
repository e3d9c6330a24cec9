import pytest
from playwright.sync_api import expect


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
