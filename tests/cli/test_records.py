import json
import re

import pytest

from shutbox.play.records.record import VERSION
from tests.kit.commands import answer, shutbox, wrong_call
from tests.kit.device_records import device_record
from tests.kit.visitor import accepted, last_choice, refused


@pytest.fixture
def saved(ann, tmp_path):
    def save(game):
        path = tmp_path / f"{game['id']}.json"
        path.write_bytes(ann.get(f"/games/{game['id']}/record").content)
        return path

    return save


def test_a_review_says_what_it_leaves_out(ann, saved):
    game = ann.start("rounds", rounds=1, real_dice=True, seats=[{"name": "Ann"}, {"name": "Bo"}])
    for tiles in ([1, 2], [9]):
        game = ann.act(game, type="leave", tiles=tiles)
    assert "by their result are left out: 2." in shutbox("review", saved(game)).out


def test_a_record_verifies_however_it_was_saved(server, ann, saved):
    game = server.play(ann, ann.start(level="hard"), last_choice)
    path = saved(game)
    record = json.loads(path.read_text())
    assert all(record[key] == game[key] for key in ("seats", "events", "commitment", "seed"))
    found = accepted(ann.get(f"/games/{game['id']}/review"))
    assert answer("review", path) == found
    printed = shutbox("review", path).out
    assert "{best} of {decisions}".format(**found["seats"][0]) in printed
    assert max(found["decisions"], key=lambda each: each["cost"])["label"] in printed
    pretty = json.dumps(record, indent="\t", sort_keys=True).replace("\n", "\r\n")
    for encoding in ("utf-8-sig", "utf-16"):
        path.write_bytes(pretty.encode(encoding))
        assert shutbox("verify", path, "--commitment", game["commitment"].upper()).status == 0
    assert shutbox("verify", path, "--commitment", "0" * 64).status == 1


def test_verify_says_when_a_device_held_the_seed(tmp_path):
    for on_device, whose in [(True, "device's throws"), (False, "server's throws")]:
        (path := tmp_path / "record").write_text(
            json.dumps(device_record() | {"on_device": on_device})
        )
        ran = shutbox("verify", path)
        assert (ran.status, whose in ran.out, "held the seed" in ran.out) == (0, True, on_device)


def test_a_secret_seed_and_a_private_record(server, ann, visit, saved):
    game = ann.start("daily")
    refused(ann.get(f"/games/{game['id']}/review"), 409, "not-over")
    assert shutbox("verify", saved(server.play(ann, game))).status == 3
    for part in ("record", "review"):
        refused(visit().get(f"/games/{game['id']}/{part}"), 403, "private-game")


def test_a_table_with_everything_in_it(ann, visit, saved):
    bo, seats = visit(), [{"open": True}, {"open": True}, {"name": "Ann"}]
    game = ann.start("rounds", rounds=2, real_dice=True, seats=seats)
    game = ann.act(accepted(bo.post(f"/games/{game['id']}/join", json={})), type="start")
    game = bo.act(bo.act(game, type="roll", dice=[1, 2]), type="undo")
    game = bo.act(bo.act(game, type="roll", dice=[6, 6]), type="hand-over")
    game = bo.act(ann.act(game, type="leave", tiles=[4]), type="take-back")
    game = ann.act(ann.act(game, type="leave", tiles=[]), type="rematch")
    ran = shutbox("verify", saved(game))
    assert (ran.status, "thrown in events 2, 4." in ran.out) == (0, True)
    assert [seat["boxes"] for seat in answer("review", saved(game))["seats"]] == [2, 0]


def test_files_that_are_no_record(server, ann, saved, tmp_path):
    record = json.loads(saved(server.play(ann, ann.start())).read_text())
    path = tmp_path / "bad.json"
    for cause, text in [
        ("not JSON", ""),
        ("not JSON", json.dumps(record)[:-9]),
        ("no version", "[]"),
        ("newer release", json.dumps({"version": VERSION + 1})),
        ("at events", json.dumps(record | {"events": 7})),
        ("at seed", json.dumps(record | {"seed": "xyz"})),
        ("nested too deeply", "[" * 1_000_000),
        ("far too long", "9" * 5000),
        ("at events.0.seat", json.dumps(record | {"events": [{"type": "roll", "seat": True}]})),
        ("at result.winners.0", json.dumps(record | {"result": {"winners": [True]}})),
    ]:
        path.write_text(text)
        wrong_call(cause, "verify", path)
    wrong_call("No such file", "review", tmp_path / "missing.json")


def test_several_files_exit_with_the_worst_result(tmp_path):
    true = device_record()
    contents = {1: true | {"commitment": "0" * 64}, 2: {}, 3: true | {"seed": None}, 0: true}
    paths = [tmp_path / str(status) for status in contents]
    for path, content in zip(paths, contents.values(), strict=True):
        path.write_text(json.dumps(content))
    for at, worst in enumerate(contents):
        for order in (paths[at:], paths[at:][::-1]):
            ran = shutbox("verify", paths[-1], *order)
            assert ran.status == worst
            assert all(str(path) in ran.out + ran.err for path in order)
    assert shutbox("verify", tmp_path, tmp_path / "missing", paths[0]).status == 1
    wrong_call("for one game", "verify", *paths, "--commitment", true["commitment"])

    (export := tmp_path / "export").write_text(json.dumps({"games": [7, *contents.values()]}))
    ran = shutbox("verify", export)
    assert (ran.status, "game 3, is not a record" in ran.err) == (1, True)
    assert "Not holding: 1. Unreadable: 2. Seed still secret: 1. Holding: 1." in ran.out


def test_the_servers_export(server, ann, tmp_path):
    games = [server.play(ann, ann.start(level=level)) for level in ("easy", "hard")]
    (path := tmp_path / "shutbox.json").write_bytes(ann.get("/me/export").content)
    ran = shutbox("verify", path)
    assert (ran.status, ran.out.count("It holds.")) == (0, 2)
    wrong_call("as in --game 2", "review", path)
    for game in games:
        number = re.search(rf"game (\d) .*{game['id']}", ran.out)[1]
        for chosen in (number, game["id"]):
            found = answer("review", path, "--game", chosen)
            assert found == accepted(ann.get(f"/games/{game['id']}/review"))
        noted = "--commitment", game["commitment"]
        assert shutbox("verify", path, "--game", number, *noted).status == 0
    wrong_call("no game '3'", "review", path, "--game", 3)

    (path := tmp_path / "shutbox.csv").write_bytes(ann.get("/me/export.csv").content)
    wrong_call("download the JSON export", "verify", path)


def test_an_export_of_no_games(tmp_path):
    (path := tmp_path / "shutbox.json").write_text('{"version": 1, "games": []}')
    assert shutbox("verify", path) == (0, "There are no games to check.\n", "")
    wrong_call("no games", "review", path)


def test_a_record_cannot_send_control_codes_to_the_terminal(server, ann, saved):
    path = saved(server.play(ann, ann.start()))
    record = json.loads(path.read_text())
    record["seats"][0]["name"] = "\x1b[2J[bold]\x9b"
    path.write_text(json.dumps(record))
    assert r"\x1b[2J[bold]\x9b" in shutbox("review", path).out
    record["result"]["reason"] = record["events"][3]["type"] = "\x1b[2J"
    path.write_text(json.dumps(record))
    ran = shutbox("verify", path)
    assert (ran.status, "Event 3" in ran.out, "\x1b" in ran.out) == (1, True, False)
