"""Keeps what this version stores, serves and promises: python -m tests.released.make"""

import json
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from tests.browser.device import TWO_RACERS, after_a_move
from tests.browser.keeper import Keeper
from tests.browser.player import Player, round_begins
from tests.browser.tours import other_device
from tests.browser.tours.lesson import offer
from tests.kit.chromium import launch
from tests.kit.classes import LiveClass
from tests.kit.clubs import TONIGHT, Club
from tests.kit.device_records import device_record
from tests.kit.serving import Server
from tests.kit.visitor import Visitor, accepted, last_choice
from tests.released.surface import surface


def main():
    folder = Path(__file__).with_name(version("shutbox"))
    folder.mkdir()
    (folder / "surface.json").write_text(json.dumps(surface(), indent=1) + "\n")
    with (
        Server(folder / "shutbox.sqlite") as server,
        Visitor(server.url) as ann,
        Visitor(server.url) as bo,
    ):
        ann.patch("/me", json={"name": "Zoë 山"})
        challenge = accepted(ann.post("/challenges", json={"level": "hard"}))["id"]
        bo.play(bo.start("daily"), last_choice)
        seats = [{"name": "One", "hints": True}, {"computer": "hard"}]
        online = ann.start(
            "stake", real_dice=True, seats=[{"name": "One"}, {"open": True}, {"open": True}]
        )
        online = ann.act(accepted(bo.post(f"/games/{online['id']}/join", json={})), type="start")
        online = ann.act(ann.act(online, type="roll", dice=[1, 2]), type="undo")
        online = bo.act(ann.act(online, type="leave", tiles=[4]), type="hand-over")
        games = {
            "daily": ann.play(ann.start("daily")),
            "challenge": ann.play(ann.start(challenge=challenge)),
            "drop-out": ann.play(ann.start("drop-out", variant="digital", limit=500, seats=seats)),
            "rounds": ann.play(
                ann.start("rounds", rounds=1, variant="the-300", seats=[{"name": "One"}])
            ),
            "long": ann.play(ann.start("long", variant="junior", seats=seats)),
            "online": bo.act(online, type="take-back"),
            "unfinished": ann.play(ann.start(level="easy"), until=lambda game: game["seq"] == 12),
        }
        games |= more_games(ann, bo, seats)
        puzzle = accepted(ann.get("/daily/today/puzzles"))["puzzles"][0]
        accepted(ann.post(f"/puzzles/{puzzle['id']}/answers", json={"tiles": puzzle["moves"][0]}))
        club_paths = a_club(ann, bo)
        server.set_time("2026-06-23T12:00Z")
        paths = ["/me", "/me/games", "/daily/2026-06-15/leaderboard", f"/challenges/{challenge}"]
        paths += ["/me/history", "/daily/2026-06-15/puzzles", "/daily/2026-06-15/puzzles/answers"]
        paths += [*club_paths, *a_class(ann, bo), f"/games/{a_slow_table(ann, bo)['id']}"]
        (folder / "unsent.json").write_text(json.dumps(what_waits(server), indent=1) + "\n")
        for name, game in games.items():
            paths.append(f"/games/{game['id']}")
            (folder / f"{name}.record").write_bytes(ann.get(f"{paths[-1]}/record").content)
        kept = {
            "cookie": ann.token,
            "unfinished": games["unfinished"]["id"],
            "answers": {path: accepted(ann.get(path)) for path in paths},
        }
        (folder / "answers.json").write_text(json.dumps(kept))
        description = ann.get(f"{server.url}/openapi.json").json()
        (folder / "openapi.json").write_text(json.dumps(description, indent=1) + "\n")
    (folder / "browser.json").write_text(json.dumps(what_a_browser_keeps(), indent=1) + "\n")


def more_games(ann, bo, seats):
    named = {"name": "Quiz night", "variant": "times-tables"}
    challenge = accepted(ann.post("/challenges", json=named))["id"]
    lobby = ann.start("first-to", limit=40, seats=[{"name": "One"}, *[{"open": True}] * 2])
    lobby = bo.act(accepted(bo.post(f"/games/{lobby['id']}/join", json={})), type="vacate")
    lobby = ann.act(lobby, type="rename", name="Two")
    bo.post(f"/games/{lobby['id']}/join", json={})
    return {
        "named-challenge": ann.play(ann.start(challenge=challenge)),
        "first-to": ann.play(bo.act(ann.act(ann.read(lobby), type="start"), type="hand-over")),
        "race": ann.play(ann.start("race", miss="out", variant="two-rows", seats=seats)),
        "lesson": ann.play(
            ann.start("rounds", rounds=1, lesson=True, variant="take-away", seats=seats[:1])
        ),
        "match-on-a-variant": ann.play(ann.start(level="medium", variant="ten")),
        "uploaded": accepted(ann.post("/records", json=device_record())),
    }


def a_club(ann, bo):
    club = Club(ann)
    club.join(bo, "Bo")
    club.add("Gran").enter(Ann=[4, 10], Bo=[0, 12], Gran=[7])
    accepted(ann.post(f"{club.path}/seasons", json={"starts": "2026-06-16"}))
    parts = ["", "/weeks", f"/weeks/{TONIGHT}", f"/nights/{TONIGHT}", "/seasons/1", "/season"]
    return [club.path + part for part in parts]


def a_class(teacher, tablet):
    live = LiveClass(teacher, variant="take-away")
    accepted(live.join(tablet))
    live.report(tablet, "first", [6, 5], "subtract", help=3)
    return [live.path, f"/projectors/{live.projector}"]


def a_slow_table(ann, bo):
    table = ann.start("rounds", no_hurry=True, seats=[{"name": "One"}, {"open": True}])
    return accepted(bo.post(f"/games/{table['id']}/join", json={}))


def what_waits(server):
    """A keeper's entry and a pupil's sum, both made with no line."""
    with sync_playwright() as playwright, launch(playwright) as browser:
        player = Player(browser, server.url)
        with other_device(player, server) as cy:
            club, live = Club(cy, "The Swan", "Cy"), LiveClass(cy)
        player.open(f"/class/{live.code}").follow("Play")
        player.go_on()
        player.look()
        player.context.route("**/api/classes/**", lambda route: route.abort())
        for _ in range(3):
            player.press(player.button("Help me"))
            player.look()
        offer(player, *player.tiles(".answer"))
        player.look()
        lesson = player.page.url.removeprefix(server.url)
        keeper = Keeper(player.visit(f"{club.path}/nights/{TONIGHT}"))
        player.context.route("**/api/clubs/**", lambda route: route.abort())
        keeper.tick("Cy")
        keeper.type(7)
        keeper.is_at("Round 2: Cy")
        lasting = ("name", "value", "domain", "path")  # with its expiry, a cookie would lapse
        return {
            "storage": player.page.evaluate("({ ...localStorage })"),
            "cookies": [
                {name: each[name] for name in lasting} for each in player.context.cookies()
            ],
            "night": f"{club.path}/nights/{TONIGHT}",
            "class": live.path,
            "lesson": lesson,
        }


def what_a_browser_keeps():
    """After a table was finished with no server, and a match begun."""
    with (
        TemporaryDirectory() as scratch,
        Server(Path(scratch, "db")) as server,
        sync_playwright() as playwright,
        launch(playwright) as browser,
    ):
        player = Player(browser, server.url)
        player.context.route("**/api/**", lambda route: route.abort())
        player.visit(TWO_RACERS).press(player.button("Start").first)
        player.play(until="Rematch")
        player.visit("/match/hard").play(until=round_begins(2))
        player.play(until=after_a_move)
        seen = player.look()
        return {
            "storage": player.page.evaluate("({ ...localStorage })"),
            "seen": {name: seen[name] for name in ("round", "shut", "lifted", "glowing")},
        }


if __name__ == "__main__":
    main()
