"""What becomes of a game that is uploaded. What is refused has its own file."""

import json
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from shutbox.engine.formats import Long, Race, Rounds, Stake
from shutbox.engine.rules import Rules
from shutbox.play.setup import Seat, Setup
from shutbox.store.queries import log_queries
from tests.kit.databases import on_both_databases
from tests.kit.device_records import device_record
from tests.kit.visitor import accepted, last_choice, refused, rows_of

ANN, OPEN = {"name": "Ann"}, {"open": True}
TABLE = Setup(Stake(2), Rules(), (Seat("easy"), Seat(hints=True), Seat()))
LESSON = Setup(Rounds(1), Rules(), (Seat(),), lesson=True)
NOW = "2026-06-15T12:00:00Z"


def times(started, finished):
    return {"started_at": started, "finished_at": finished}


def upload(visitor, record, status=201):
    response = visitor.post("/records", json=record)
    assert response.status_code == status, response.text
    return response.json()


def record_of(visitor, game):
    return accepted(visitor.get(f"/games/{game['id']}/record"))


@on_both_databases
def test_every_kind_of_game_comes_back_as_it_was_sent(server, ann):
    race = Setup(Race("out"), Rules(rows=2), (Seat(), Seat("medium")))
    long = Setup(Long(), Rules(tiles=4), (Seat(), Seat()))
    several_rows = Setup(Rounds(20), Rules(), (Seat(), Seat()))
    for setup in (Setup.match("easy"), TABLE, LESSON, race, long, several_rows):
        record = device_record(setup)
        game = upload(ann, record)
        assert (game["on_device"], game["ranked"], game["status"]) == (True, False, "finished")
        server.restart()
        assert ann.read(game) == game
        assert record_of(ann, game) == record | {"id": game["id"]} | times(NOW, NOW)
        assert ann.get(f"/games/{game['id']}/review").is_success == game["reviewable"]


@on_both_databases
def test_it_is_listed_exported_and_erased_but_is_no_best(server, ann, monkeypatch):
    empty = server.everything_stored()
    match, table, _ = (
        upload(ann, device_record(each)) for each in (Setup.match("medium"), TABLE, LESSON)
    )
    with monkeypatch.context() as patched:
        patched.delattr(log_queries, "between")
        mine, history = accepted(ann.get("/me/games")), accepted(ann.get("/me/history"))
    assert [(each["id"], each["on_device"]) for each in mine["matches"]] == [(match["id"], True)]
    assert [each["game"] for each in mine["tables"]] == [table | {"events": []}]
    assert (len(history["games"]), mine["unfinished"], mine["days"]) == (2, [], {})
    assert [(each["played"], each["best"]) for each in mine["levels"]] == [(1, 0)]

    own = server.play(ann, ann.start())
    assert accepted(ann.get("/me/games"))["levels"][0]["best"] == own["seats"][0]["points"]
    kept = accepted(ann.get("/me/export"))
    marks = {each["id"]: each.get("on_device", False) for each in kept["games"]}
    assert (len(marks), [id for id in marks if not marks[id]]) == (4, [own["id"]])
    assert sorted(each["on_device"] for each in kept["results"]) == [False, True]
    assert kept["leaderboards"] == []
    rows = {row["id"]: row for row in rows_of(ann)}
    assert {id: rows[id]["on_device"] for id in rows} == {id: str(int(marks[id])) for id in marks}
    assert rows[match["id"]]["ranked"] == "0"

    ann.delete("/me")
    assert server.everything_stored() == empty


@on_both_databases
def test_a_repeat_is_the_same_game_however_it_is_saved(server, ann, visit):
    record = device_record(TABLE)
    ann.post("/me")
    with ThreadPoolExecutor(4) as threads:
        # Each cookie has a lane of its own of threads, so these do race.
        cookies = [{"Cookie": f"shutbox={n}.{ann.token}"} for n in range(4)]
        answers = [
            *threads.map(lambda own: ann.post("/records", json=record, headers=own), cookies)
        ]
    assert sorted(each.status_code for each in answers) == [200, 200, 200, 201]
    game, stored = answers[0].json(), server.everything_stored()
    assert all(each.json() == game for each in answers)

    text = json.dumps(record | {"id": "other"}, indent=3, sort_keys=True).replace("\n", "\r\n")
    for encoding in ("utf-8-sig", "utf-16"):
        again = ann.post("/records", content=text.encode(encoding))
        assert (again.status_code, again.json()) == (200, game)
    spacious = ann.post("/records", content=json.dumps(record, indent=100))  # so a value is long
    assert (spacious.status_code, spacious.json()) == (200, game)
    assert accepted(ann.post("/records?after=3", json=record))["events"] == game["events"][3:]
    assert server.everything_stored() == stored

    bo, cy = visit(), visit()
    assert upload(bo, record)["id"] != game["id"]
    cy.post("/me")
    accepted(ann.post("/me/devices", json=accepted(cy.post("/me/recovery")) | {"join": True}))
    assert upload(ann, record, 200) == upload(cy, record, 200) == game


@on_both_databases
def test_a_download_of_anothers_online_table_leaves_it_alone(server, ann, visit):
    bo, cy = visit(), visit()
    game = ann.start("rounds", rounds=1, real_dice=True, seats=[ANN, OPEN, OPEN, OPEN])
    for visitor in (bo, cy):
        game = accepted(visitor.post(f"/games/{game['id']}/join", json={"name": "Bo"}))
    game = ann.act(bo.act(game, type="vacate"), type="start")
    game = cy.act(ann.act(game, type="roll", dice=[3, 4]), type="hand-over", seat=1)
    game = ann.act(ann.act(game, type="undo"), type="leave", tiles=[1])

    copy = upload(bo, record_of(bo, game))
    assert ann.read(game) == game
    assert copy["id"] != game["id"]
    assert (copy["result"], copy["real_dice"], copy["online"]) == (game["result"], True, False)
    assert [(seat["name"], seat["mine"]) for seat in copy["seats"]] == [("Ann", True), ("Bo", True)]
    assert upload(bo, record_of(bo, copy), 200) == copy


@pytest.mark.parametrize(
    ("sent", "kept"),
    [
        (("2026-06-12T09:00:00Z", "2026-06-12T09:05:00Z"),) * 2,
        (
            ("2026-06-12T11:00+02:00", "2026-06-12 09:05:00.750"),
            ("2026-06-12T09:00:00Z", "2026-06-12T09:05:00Z"),
        ),
        (("2026-06-12T09:00:00Z", "2026-06-15T12:00:01Z"), ("2026-06-12T09:00:00Z", NOW)),
        (("9999-12-31T23:59:59-12:00", "2026-06-12T09:05:00Z"), ("2026-06-12T09:05:00Z",) * 2),
        (("0001-01-01T00:00:00+12:00", "1970-01-01T00:00:00Z"), (NOW, NOW)),
        ((None, None), (NOW, NOW)),
    ],
)
def test_a_game_keeps_its_own_times_unless_they_cannot_be(ann, sent, kept):
    for setup in (Setup.match("medium"), TABLE):
        game = upload(ann, device_record(setup) | times(*sent))
        assert record_of(ann, game).items() >= times(*kept).items()
    mine = accepted(ann.get("/me/games"))
    assert [mine[kind][0]["finished_at"] for kind in ("matches", "tables")] == [kept[1]] * 2


def test_a_time_that_is_none_is_named(ann):
    for bad in ("28/12/2026", "", 5):
        sent = device_record() | {"finished_at": bad}
        refused(ann.post("/records", json=sent), 422, "not-a-record", "finished_at")


@on_both_databases
def test_ones_own_game_from_this_server_is_not_kept_again(server, ann, visit):
    bo, challenge = visit(), accepted(ann.post("/challenges", json={}))["id"]
    table = ann.start("rounds", rounds=1, seats=[ANN, OPEN, OPEN])
    table = ann.act(accepted(bo.post(f"/games/{table['id']}/join", json={})), type="start")
    table = bo.act(table, type="hand-over")
    games = [
        server.play(ann, each) for each in (ann.start(), ann.start(challenge=challenge), table)
    ]
    his = server.play(bo, bo.start(challenge=challenge), last_choice)
    server.set_time("2026-06-23T12:00Z")
    stored = server.everything_stored()
    for game in games:
        assert upload(ann, record_of(ann, game), 200) == ann.read(game)
    assert server.everything_stored() == stored
    assert upload(ann, record_of(bo, his))["on_device"]


def test_it_is_closed_to_undo_but_has_a_rematch(ann, visit):
    bo = visit()
    game = bo.start("rounds", rounds=1, real_dice=True, seats=[ANN])
    game = bo.act(game, type="leave", tiles=[1])
    before = record_of(bo, game)
    assert bo.act(game, type="rematch")["may_undo"]
    copy = upload(ann, record_of(ann, game))
    assert upload(ann, before, 200) == copy
    (listed,) = (
        row["table"]["game"]
        for row in accepted(ann.get("/me/history"))["games"]
        if row["table"] and row["table"]["game"]["on_device"]
    )
    assert (copy["may_undo"], listed["may_undo"], copy["rematch"]) == (False, False, None)
    refused(ann.attempt(copy, type="undo"), 422, "over-for-good")
    refused(ann.attempt(copy, type="roll", dice=[1, 2]), 422, "game-over")

    copy = ann.act(copy, type="rematch")
    again = ann.read({"id": copy["rematch"]})
    assert (again["on_device"], again["status"]) == (False, "playing")
    assert ann.act(again, type="leave", tiles=[1])["may_undo"]
    refused(ann.attempt(copy, type="rematch"), 422, "no-rematch")


def test_a_match_on_a_variant_is_kept_apart_from_its_level(ann):
    upload(ann, device_record(replace(Setup.match("medium"), rules=Rules.variant("junior"))))
    mine = accepted(ann.get("/me/games"))
    assert (mine["levels"], mine["matches"][0]["variant"]) == ([], "junior")
