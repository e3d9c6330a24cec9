"""The limits on sizes, each tried at its edge. Those on rates and on work have their own files."""

import json
import socket
import tracemalloc
from dataclasses import replace

import pytest

from shutbox.engine.formats import Rounds
from shutbox.engine.rules import Rules
from shutbox.odds.solver.best_play import CACHED_BYTES, best_play
from shutbox.odds.solver.goals import at_most
from shutbox.play.actions import Action
from shutbox.play.game import Game
from shutbox.play.setup import Seat, Setup
from shutbox.play.stored import REPLAYED_BYTES, StoredGame
from shutbox.service.history import lists as history
from shutbox.store.queries import log_queries
from tests.kit.visitor import accepted, refused

ANN = {"name": "Ann"}


def table(ann, format="rounds", seats=(ANN, ANN), **settings):
    return ann.post("/games", json={"format": format, "seats": seats, **settings})


def test_the_head_of_a_request(server, ann):
    assert ann.get("/variants", headers={"Padding": "x" * 32_000}).status_code == 200
    refused(ann.get("/variants", headers={"Padding": "x" * 32 * 1024}), 431, "too-large")
    refused(ann.get(f"{server.url}/?{'x' * 32 * 1024}"), 431, "too-large")


@pytest.mark.parametrize(
    "start",
    [
        b"GET /",
        b"GET / HTTP/1.1\r\nHost: localhost\r\nPadding: ",
        b"POST /api/me HTTP/1.1\r\nHost: localhost\r\nTransfer-Encoding: chunked\r\n\r\n0\r\nX: ",
    ],
)
def test_a_head_that_never_ends_is_not_kept(server, start):
    with socket.create_connection(("127.0.0.1", server.port), 30) as link:
        link.sendall(start)
        with pytest.raises(ConnectionError):  # noqa: PT012
            for _ in range(1000):
                link.sendall(b"x" * 2**16)


def test_the_parameters_of_a_request(ann):
    assert ann.get(f"/variants?{'&'.join(['a=1'] * 100)}").status_code == 200
    refused(ann.get(f"/variants?{'&'.join(['a=1'] * 101)}"), 431, "too-large", "100 parameters")
    assert ann.get(f"/tables/trial?table={'%5B' * 4000}").json()["problem"]["code"] == "bad-input"
    refused(ann.get(f"/tables/trial?table={'%5B' * 4100}"), 431, "too-large", "12 KB")


def test_a_number(ann):
    game = ann.start()
    refused(ann.attempt(game, type="roll", seq=2**53 - 1), 409, "wrong-seq")
    refused(ann.attempt(game, type="roll", seq=2**53), 422, "bad-input", "'seq'")


def test_a_key(ann):
    def start(length):
        return ann.post(
            "/games", json={"format": "match"}, headers={"Idempotency-Key": "k" * length}
        )

    assert start(200).status_code == 201
    refused(start(201), 422, "bad-input", "200")


def test_json_in_a_query(ann):
    for path, name, asked, most in [
        ("/tables/trial", "table", {"format": "rounds", "seats": [ANN]}, 4000),
        ("/advice", "question", {"open": [1]}, 1000),
    ]:
        text = json.dumps(asked).ljust(most)
        assert accepted(ann.get(path, params={name: text}))["problem"] is None
        refused(ann.get(path, params={name: f"{text} "}), 422, "bad-input", str(most))


def test_a_table(ann):
    assert table(ann, seats=[ANN] * 12, rounds=50).status_code == 201
    assert table(ann, "drop-out", limit=10**15).status_code == 201
    refused(table(ann, seats=[ANN] * 13), 422, "seat-count")
    refused(table(ann, rounds=51), 422, "bad-settings", "50")
    refused(table(ann, "drop-out", limit=10**15 + 1), 422, "bad-settings", "limit")


def test_thousands_of_unknown_fields_are_refused_for_the_first(ann):
    unknown = {f"field{number}": 0 for number in range(3000)}
    refused(ann.patch("/me", json=ANN | unknown), 422, "bad-input", "'field0' doesn't belong")
    refused(table(ann, seats=[unknown | ANN]), 422, "bad-input", "'field0' doesn't belong")


def lengthen(server, game, events):
    """By throws that are entered and undone, all in one action."""
    pair = [{"type": "roll", "seat": 0, "dice": [3, 4]}, {"type": "undo", "seat": 0}]
    action = json.dumps(Action("undo").to_json())
    row = log_queries.LogRow(game["id"], 1, 0, action, json.dumps(pair * (events // 2)), 0)
    server.services.resources.database.write(lambda db: log_queries.append(db, [row]))
    return game | {"seq": 1}


def test_a_very_long_game_only_goes_forward(server, ann):
    def act(game, **action):
        path = f"/games/{game['id']}/actions?after=20000"
        return ann.post(path, json={"seq": game["seq"], **action})

    game = lengthen(server, accepted(table(ann, real_dice=True)), 19_998)
    game = accepted(act(accepted(act(game, type="leave", tiles=[1])), type="leave", tiles=[1]))
    assert (game["event_count"], game["may_undo"]) == (20_000, True)
    game = accepted(act(game, type="leave", tiles=[1]))
    assert not game["may_undo"]
    refused(act(game, type="undo"), 422, "too-long")
    refused(act(game, type="hand-over"), 422, "too-long")
    assert accepted(act(game, type="leave", tiles=[1]))["event_count"] == 20_002


def test_replays_that_leave_memory_are_made_again():
    game = Game.new(Setup(Rounds(), Rules(), (Seat(),), real_dice=True), bytes(32))
    pair = [{"type": "roll", "seat": 0, "dice": [3, 4]}, {"type": "undo", "seat": 0}]
    long = StoredGame.of("first", game).with_rows(json.dumps(pair * 500))
    first = long.replay()
    assert long.replay() is first
    tracemalloc.start()
    for number in range(60):
        replace(long, id=str(number)).replay()
    kept = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    assert kept < REPLAYED_BYTES
    assert long.replay() is not first
    assert long.replay() == first


def test_a_replay_is_never_carried_on_from_other_rows():
    game = Game.new(Setup(Rounds(), Rules(), (Seat(),), real_dice=True), bytes(32))
    opening = StoredGame.of("raced", game)
    for dice in ((3, 4), (1, 2)):
        row = json.dumps([{"type": "roll", "seat": 0, "dice": dice}])
        assert opening.with_rows(row).replay().position.turn.dice == dice


def test_devices(server, ann):
    ann.post("/me")
    oldest, secret = ann.token, accepted(ann.post("/me/recovery"))["secret"]
    for devices in range(2, 22):
        assert ann.get("/me", headers={"Cookie": f"shutbox={oldest}"}).status_code == 200
        server.now += 1
        ann.cookies.clear()
        assert accepted(ann.post("/me/devices", json={"secret": secret}))["devices"] == min(
            devices, 20
        )
    refused(ann.get("/me", headers={"Cookie": f"shutbox={oldest}"}), 404, "no-identity")


def test_my_games_lists_the_latest(server, ann, monkeypatch):
    monkeypatch.setattr(history, "LATEST_RESULTS", 5)
    monkeypatch.setattr(history, "LATEST_OTHERS", 2)
    made, tables = {"matches": [], "unfinished": [], "challenges": []}, []
    for number in range(5 + 1):
        server.now += 1
        server.deal_from(2)
        made["matches"].append(server.play(ann, ann.start())["id"])
        if number < 2 + 1:
            made["unfinished"].append(ann.start()["id"])
            made["challenges"].append(accepted(ann.post("/challenges", json={}))["id"])
            tables.append(
                server.play(ann, accepted(table(ann, rounds=1, rules={"start": [9]})))["id"]
            )
    mine = accepted(ann.get("/me/games"))
    assert [each["game"]["id"] for each in mine["tables"]] == tables[:0:-1]
    for kind, (oldest, *rest) in made.items():
        assert [each["id"] for each in mine[kind]] == rest[::-1]
        assert ann.get(f"/{kind if kind == 'challenges' else 'games'}/{oldest}").status_code == 200


def test_only_small_boxes_are_solved(ann):
    def advice(rules):
        question = json.dumps({"rules": rules, "open": [1]})
        return accepted(ann.get("/advice", params={"question": question}))["problem"]

    twelve, thirteen = {"tiles": 12, "dice": 3}, {"tiles": 13, "dice": 3}
    assert (advice(twelve), advice(thirteen)["code"]) == (None, "big-box")
    for seats in ([ANN, {"computer": "hard"}], [ANN | {"hints": True}]):
        assert table(ann, seats=seats, rules=twelve).status_code == 201
        refused(table(ann, seats=seats, rules=thirteen), 422, "odds-tiles")
    over = ann.play(accepted(table(ann, rounds=1, seats=[ANN], rules=thirteen)))
    refused(ann.get(f"/games/{over['id']}/review"), 422, "no-review")


def test_solutions_that_leave_memory_are_solved_again():
    def solved(target):
        return best_play(Rules(tiles=12), (at_most(target),))

    first = solved(0)
    assert solved(0) is first
    for target in range(1, CACHED_BYTES // first.losses.nbytes + 1):
        solved(target)
    assert solved(0) is not first
    assert solved(0).value(3) == first.value(3)
