import csv
import json
import logging
import os
from threading import Event

import httpx
import pytest

from shutbox.play.records.record import read_record
from shutbox.play.records.verify import verify
from shutbox.service.history import export
from shutbox.service.spreadsheets import as_text
from shutbox.store import schema
from shutbox.store.queries import answer_queries
from shutbox.store.rows import PuzzleAnswer
from tests.kit.databases import on_both_databases
from tests.kit.serving import Server
from tests.kit.visitor import Visitor, accepted, refused, rows_of

ANN, OPEN = {"name": "Ann"}, {"open": True}


@on_both_databases
def test_everything_of_mine_and_no_secret(server, ann, visit, monkeypatch):
    monkeypatch.setattr(export, "GAMES_AT_A_TIME", 2)
    for path in ("/me/export", "/me/export.csv"):
        refused(ann.get(path), 404, "no-identity")
    ann.patch("/me", json={"name": "=1+1"})
    visitor_id = server.services.resources.database.read(
        lambda db: db.scalar(schema.visitors.select())
    )
    answer = PuzzleAnswer("p", None, 1, {}, [7], True, server.now)
    server.services.resources.database.write(lambda db: answer_queries.add(db, visitor_id, answer))
    challenge = accepted(ann.post("/challenges", json={"name": "1-2"}))["id"]
    secret, bo = accepted(ann.post("/me/recovery"))["secret"], visit()
    his = server.play(bo, bo.start(challenge=challenge))
    games = [
        server.play(ann, ann.start("daily")),
        server.play(ann, ann.start(challenge=challenge)),
        ann.start(),
        ann.start("rounds", seats=[ANN, OPEN]),
        server.play(ann, ann.start("rounds", rounds=1, seats=[{"name": "007"}, {"name": "山"}])),
        server.play(ann, ann.start("rounds", rounds=1, lesson=True, seats=[ANN])),
    ]
    games.sort(key=lambda game: game["id"])

    response = ann.get("/me/export")
    assert "attachment" in response.headers["content-disposition"]
    assert "content-length" not in response.headers
    kept = response.json()
    assert kept["games"] == [accepted(ann.get(f"/games/{game['id']}/record")) for game in games]
    for record in kept["games"]:
        verify(read_record(json.dumps(record).encode()))
    assert [each["game_id"] for each in kept["played"]] == [game["id"] for game in games]
    kinds = ("results", "leaderboards", "challenges", "puzzle_answers")
    assert [len(kept[kind]) for kind in kinds] == [2, 2, 1, 1]
    assert (kept["me"]["name"], kept["me"]["created_at"]) == ("=1+1", "2026-06-15T12:00:00Z")
    seeds = server.services.resources.database.read(
        lambda db: {row.seed.hex() for row in db.execute(schema.games.select())}
    )
    hidden = seeds - {game["seed"] for game in games}
    assert len(hidden) == 4
    for private in (*hidden, secret, ann.token, visitor_id, his["id"], "_hash"):
        assert private not in response.text

    rows = rows_of(ann)
    assert [row["id"] for row in rows] == [game["id"] for game in games]
    for row, game in zip(rows, games, strict=True):
        assert (row["status"] == "finished") == bool(game["result"])
        if game["level"] and game["result"]:
            assert (row["name"], row["points"]) == ("'=1+1", str(game["seats"][0]["points"]))
            assert row["penalty"] == str(game["seats"][0]["total"])
    kinds = sorted(row["kind"] for row in rows)
    assert kinds == ["challenge", "daily", "lesson", "match", "table", "table"]
    text = ann.get("/me/export.csv?language=de").content.decode("utf-8-sig")
    for row, german in zip(rows, csv.DictReader(text.splitlines(), delimiter=";"), strict=True):
        assert german == row | {"cost_per_decision": row["cost_per_decision"].replace(".", ",")}
    assert any("." in row["cost_per_decision"] for row in rows)
    assert {row["challenge"] for row in rows} == {"", "'1-2"}
    assert {row["players"] for row in rows} == {"", "'007, 山", "Ann"}


def test_a_name_stays_text_in_a_spreadsheet():
    for name in ("=A1", "+1", "-1", "@x", "007", "1e5", "3/4", "Mar 2", "TRUE", "$5", "＝1", "'a"):
        assert as_text(name) == f"'{name}"
    for name in ("", "Zoë", "山田 太郎", 'Bo, "the" Ox'):
        assert as_text(name) == name
    assert (as_text("a;=B"), as_text("a,=B")) == ("a;'=B", "a,'=B")


@pytest.mark.parametrize("path", ["/me/export", "/me/export.csv"])
def test_an_export_that_fails_is_broken_off(server, ann, monkeypatch, path):
    ann.start()
    games = export.Export._games

    def deleted_meanwhile(self):
        yield from games(self)
        server.services.resources.database.write(lambda db: db.execute(schema.devices.delete()))

    monkeypatch.setattr(export.Export, "_games", deleted_meanwhile)
    with pytest.raises(httpx.RemoteProtocolError):
        ann.get(path)


def test_exports_are_limited_in_number(tmp_path, monkeypatch):
    go_on, games = Event(), export.Export._games
    monkeypatch.setattr(export.Export, "_games", lambda self: go_on.wait(60) and games(self))
    with Server(tmp_path / "db", rate_limit=600) as server, Visitor(server.url) as ann:
        ann.start()
        with ann.stream("GET", "/me/export") as one, ann.stream("GET", "/me/export.csv") as other:
            refused(ann.get("/me/export"), 429, "too-fast", "2 exports at once")
            go_on.set()
            assert (len(json.loads(one.read())["games"]), other.read().count(b"\n")) == (1, 2)
        assert {ann.get("/me/export.csv").status_code for _ in range(28)} == {200}
        refused(ann.get("/me/export.csv"), 429, "too-fast", "30 an hour")


def test_an_export_that_nobody_reads_gives_up_its_place(server, ann, monkeypatch):
    given_up = Event()
    monkeypatch.setattr("shutbox.server.downloads.UNREAD_SECONDS", 0.05)
    monkeypatch.setattr(export.Export, "as_json", lambda _: iter(lambda: os.urandom(1 << 18), None))
    monkeypatch.setattr(logging.getLogger("uvicorn.error"), "error", lambda *_: given_up.set())
    ann.start()
    with ann.stream("GET", "/me/export") as unread:
        assert given_up.wait(60)
        with pytest.raises(httpx.RemoteProtocolError):
            unread.read()
