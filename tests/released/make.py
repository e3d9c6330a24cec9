"""Keeps what this version stores, serves and promises: python -m tests.released.make"""

import json
from importlib.metadata import version
from pathlib import Path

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
        server.set_time("2026-06-23T12:00Z")
        paths = ["/me", "/me/games", "/daily/2026-06-15/leaderboard", f"/challenges/{challenge}"]
        for name, game in games.items():
            paths.append(f"/games/{game['id']}")
            (folder / f"{name}.record").write_bytes(ann.get(f"{paths[-1]}/record").content)
        kept = {
            "cookie": ann.cookies["shutbox"],
            "unfinished": games["unfinished"]["id"],
            "answers": {path: accepted(ann.get(path)) for path in paths},
        }
        (folder / "answers.json").write_text(json.dumps(kept))
        description = ann.get(f"{server.url}/openapi.json").json()
        (folder / "openapi.json").write_text(json.dumps(description, indent=1) + "\n")


if __name__ == "__main__":
    main()
