"""Walks through every screen and state, stopping at each. The tests and the gallery both follow.

Each file here lists its walks in `TOURS`. This one has what they share.
"""

from contextlib import contextmanager
from functools import partial
from importlib import import_module
from pkgutil import iter_modules
from random import Random

from playwright.sync_api import expect

from tests.kit.classes import LiveClass
from tests.kit.clubs import Club
from tests.kit.visitor import Visitor, any_choice, first_choice, last_choice

# Seeds, by what they deal to someone who shuts the highest tiles first at medium.
SHUTS_THE_FIRST_BOX_AND_WINS = 30
LOSES = 4
DRAWS = 173
SHORT_WIN, SHORT_LOSS = 753, 130


def every_tour():
    files = (import_module(f"{__name__}.{file.name}") for file in iter_modules(__path__))
    return [tour for file in files for tour in file.TOURS]


def wait_for_taps(player):
    player.page.evaluate(
        """localStorage.shutbox =
          JSON.stringify({...JSON.parse(localStorage.shutbox), speed: "relaxed"})"""
    )
    return player


def a_crowd(server, settings, names):
    """Has others play, each in their own way."""
    for number, name in enumerate(names):
        with Visitor(server.url) as other:
            other.patch("/me", json={"name": name})
            server.play(other, other.start(**settings), partial(any_choice, Random(number)))


AWKWARD_NAMES = ['<b>Bo</b> & "Co"', "W" * 24, "שרה לוי", "山田 太郎", "Zoë"]


@contextmanager
def other_device(player, server):
    """The same visitor, without the page."""
    player.context.request.post("/api/me")
    with Visitor(server.url) as same:
        cookies = {cookie["name"]: cookie["value"] for cookie in player.context.cookies()}
        same.cookies.set(server.context.cookie, cookies[server.context.cookie], domain="127.0.0.1")
        yield same


def finish_by_api(player, server, choose=first_choice, **settings):
    with other_device(player, server) as same:
        return server.play(same, same.start(**settings), choose)


def match_at(player, server, seed, until, **settings):
    """A match of this browser's, played highest tiles first as far as `until`, a seq or a test."""
    server.deal_from(seed)
    with other_device(player, server) as same:
        reached = until if callable(until) else lambda game: game["seq"] == until
        return server.play(same, same.start(**settings), until=reached)


def sit_at(player, format, seats, **settings):
    game = player.context.request.post(
        "/api/games", data={"format": format, "seats": seats, **settings}
    ).json()
    return player.visit(f"/games/{game['id']}")


def named(*names):
    return [{"name": name} for name in names]


def last_box(player, **settings):
    """Ann's box with real dice, which ends a game that a computer has thrown in."""
    seats = [{"computer": "easy"}, *named("Ann")]
    sit_at(player, "rounds", seats, rounds=1, real_dice=True, **settings)
    expect(player.page.locator("#keypad")).to_be_visible()
    player.excuse("409")
    return player


def answer_puzzles(player, first=0):
    """Answers today's with the highest tiles, and gives the day."""
    asking = player.context.request
    today = asking.get("/api/daily/today/puzzles").json()
    for puzzle in today["puzzles"][first:]:
        asking.post(f"/api/puzzles/{puzzle['id']}/answers", data={"tiles": puzzle["moves"][0]})
    return today["day"]


def addresses(player, server):
    """Every screen, filled with play, by its address alone: so it will do in any language."""

    def made(path, **body):
        return player.context.request.post(f"/api/{path}", data=body).json()["id"]

    match = finish_by_api(player, server, last_choice, format="daily")["id"]
    challenge = made("challenges")
    finish_by_api(player, server, challenge=challenge)
    table = made("games", format="stake", real_dice=True, seats=named("Ann", "Bo"))
    lobby = made("games", format="long", seats=[*named("Ann"), {"open": True}])
    lesson = finish_by_api(player, server, format="rounds", rounds=1, lesson=True, seats=named("A"))
    with other_device(player, server) as same:
        club = Club(same, "W" * 24).add(*AWKWARD_NAMES)
        club.enter(Ann=[45, 0], **{AWKWARD_NAMES[1]: [44]})
        live = LiveClass(same)
        live.join(same)
        live.report(same, "a", [6, 6], "multiply", help=4, done=False)
    plain = (
        "play today friends friends/challenge learning how-to-play strategy settings me me/data"
        " recover table rules adviser teachers learn clubs class"
    )
    return {path.replace("/", "-"): f"/{path}" for path in plain.split()} | {
        "me-games": "/me/games",
        "lab": "/lab",
        "practice": "/puzzles/practice",
        "puzzle-answered": f"/puzzles/{answer_puzzles(player)}/5",
        "puzzles-result": "/puzzles/today/result",
        "lab-race": "/lab?experiment=race",
        "first": "/match/medium",
        "teachers-code": "/teachers/code?aim=times-tables",
        "teachers-box": "/teachers/box",
        "teachers-scores": "/teachers/scores?pairs=1",
        "result": f"/games/{match}",
        "review": f"/games/{match}/review",
        "dice": f"/games/{match}/dice",
        "lesson-end": f"/games/{lesson['id']}",
        "lesson-facts": f"/games/{lesson['id']}/facts",
        "lesson-link": "/learn/link?tiles=9&dice=1",
        "daily": "/daily/today",
        "challenge": f"/challenges/{challenge}",
        "real-dice": f"/games/{table}",
        "scores": f"/games/{table}/scores",
        "lobby": f"/games/{lobby}",
        "class-teacher": f"/class/{live.code}/teacher",
        "class-welcome": f"/class/{live.code}",
        "class-projector": f"/projectors/{live.projector}/tv",
        "club": club.path,
        **{f"club-{tab}": f"{club.path}/{tab}" for tab in ("nights", "seasons", "members", "tv")},
        "tv-code": "/tv",
        "to-tv": f"/games/{table}/to-tv",
        "tv": f"/games/{table}/tv",
    }
