"""A pub night: the television, the lobby, finished tables and a challenge with its own box."""

from playwright.sync_api import expect

from tests.browser.tours import AWKWARD_NAMES, finish_by_api, named, other_device, sit_at
from tests.kit.visitor import Visitor, accepted

REGULARS = named("Ann", "Bo", *AWKWARD_NAMES, "Christopher", "Dee", "Eve", "Fatima", "Gus")
ALIKE = named("Alexander", "Alexandra", "Christopher Andersen", "Christopher Anderson")
OPEN = {"open": True}


def in_round(number, seat=0):
    def reached(game):
        turn = game["turn"]
        return turn["round"] >= number and turn["seat"] >= seat and turn["dice"]

    return reached


def never(game):
    return False


def in_a_play_off(game):
    return game["turn"]["play_off"] and game["turn"]["dice"]


# By name: a table's settings, and how far it is played.
BROADCASTS = {
    "tv-waiting": ({"format": "rounds", "seats": [*REGULARS[:5], *[OPEN] * 7]}, never),
    "tv-drop-out": ({"format": "drop-out", "limit": 25, "seats": REGULARS}, in_round(3, 1)),
    "tv-play-off": ({"format": "stake", "variant": "missionary", "seats": REGULARS}, in_a_play_off),
    "tv-race": ({"format": "race", "variant": "two-rows", "seats": REGULARS}, in_round(4, 3)),
    "tv-race-of-four": ({"format": "race", "variant": "ten", "seats": ALIKE}, in_round(3)),
    "tv-first-to": (
        {"format": "first-to", "variant": "times-tables", "seats": REGULARS[:6]},
        in_round(2, 2),
    ),
    "tv-long": ({"format": "long", "seats": REGULARS[:2]}, in_round(1, 1)),
    "tv-24-tiles": ({"format": "rounds", "variant": "the-300", "seats": REGULARS[:3]}, in_round(2)),
    "tv-result": (
        {"format": "rounds", "rounds": 2, "variant": "digital", "seats": REGULARS},
        never,
    ),
}


def broadcasts(server):
    """The tables of `BROADCASTS`, as they stand."""
    with Visitor(server.url) as host:
        return {
            name: server.play(host, host.start(**settings), until=until)
            for name, (settings, until) in BROADCASTS.items()
        }


def join(visitor, game_id, name):
    return accepted(visitor.post(f"/games/{game_id}/join", json={"name": name}))


def television(player, server):
    for name, game in broadcasts(server).items():
        player.visit(f"/games/{game['id']}/tv")
        yield name
    player.visit(f"/games/{game['id']}/to-tv")
    yield "tv-enter-code"
    player.visit("/tv")
    yield "tv-code"
    player.excuse("404")
    player.visit("/games/nothing/tv")
    yield "tv-gone"


def a_lobby(player, server):
    sit_at(player, "stake", [*named("Ann"), *[OPEN] * 3], rounds=3, real_dice=True)
    game_id = player.game()["id"]
    with Visitor(server.url) as bo, Visitor(server.url) as other:
        join(bo, game_id, "Bo")
        join(other, game_id, AWKWARD_NAMES[1])
    expect(player.page.locator(".lobby-seats button")).to_have_count(4)
    player.press(player.page.locator("#rename-0"))
    yield "lobby-host"
    player.visit("/match/hard")
    expect(player.page.locator("#reminder[data-news=waiting]")).to_be_visible()
    yield "lobby-left-waiting"
    with Visitor(server.url) as last:
        join(last, game_id, "Dee")
    expect(player.page.locator("#reminder[data-news=started]")).to_be_visible()
    yield "lobby-left-started"
    player.press(player.page.locator("#reminder button"))


def afterwards(player, server):
    with other_device(player, server) as same:
        asked = {"name": "Friday at the Crown", "variant": "three-down"}
        challenge = accepted(same.post("/challenges", json=asked))["id"]
    player.visit(f"/challenges/{challenge}")
    yield "challenge-named"
    finish_by_api(player, server, challenge=challenge)
    finish_by_api(player, server, format="stake", seats=[*named("Ann"), {"computer": "easy"}])
    finish_by_api(player, server, format="drop-out", limit=15, seats=REGULARS[:5])
    player.visit("/me")
    player.press(player.page.locator(".past-table summary").first)
    yield "my-tables"


TOURS = [television, a_lobby, afterwards]
