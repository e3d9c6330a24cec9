import json

from tests.kit.databases import on_both_databases
from tests.kit.visitor import accepted, refused


def rename(visitor, name):
    body = json.dumps({"name": name})
    return visitor.patch("/me", content=body, headers={"Content-Type": "application/json"})


@on_both_databases
def test_names_in_any_script_stay_as_typed(server, ann):
    server.play(ann, ann.start("daily"))
    assert len(accepted(ann.get("/me"))["name"].split()) == 2
    for name in [
        "<b>Ann</b>",
        "O'Neil\"; DROP--",
        "שרה",
        "می\u200cخواهم",
        "👩\u200d👧",
        "𠮷" * 24,
        "e\u0301" * 24,
    ]:
        assert accepted(rename(ann, f" {name} "))["name"] == name
        assert accepted(ann.get("/daily/today/leaderboard"))["entries"][0]["name"] == name


def test_names_that_will_not_do(ann):
    before = accepted(ann.post("/me"))
    for names, code in [
        (["", "  ", "\u200b", "\u3164"], "name-empty"),
        (["x" * 25], "name-too-long"),
        (["a\0", "a\n", "\x1b[2J", "\x9b", "a\u202eb", "a\u2028b", "\ud800"], "name-controls"),
        ([None, 7], "bad-input"),
    ]:
        for name in names:
            refused(rename(ann, name), 422, code)
    assert accepted(ann.get("/me")) == before


@on_both_databases
def test_a_streak_moves_to_a_new_device_and_the_old_one_keeps_it(server, ann, visit):
    game, tablet = server.play(ann, ann.start("daily")), visit()
    secret = accepted(ann.post("/me/recovery"))["secret"]
    assert secret not in str(server.everything_stored())
    assert accepted(tablet.post("/me/devices", json={"secret": secret}))["devices"] == 2
    for device in (ann, tablet):
        assert accepted(device.get("/me/games"))["streak"] == 1
        assert device.start("daily") == game

    ann.post("/me/recovery")
    refused(visit().post("/me/devices", json={"secret": secret}), 404, "no-such-link")
    assert ann.delete("/me/devices").status_code == 204
    refused(tablet.get("/me"), 404, "no-identity")
    assert accepted(ann.get("/me"))["devices"] == 1


@on_both_databases
def test_my_games(server, ann):
    games = []
    for level in ("easy", "easy", "hard"):
        server.now += 60
        games.append(server.play(ann, ann.start(level=level)))
    begun, challenge = ann.start(), accepted(ann.post("/challenges", json={}))
    mine = accepted(ann.get("/me/games"))
    easy = [game["seats"][0] for game in games[:2]]
    assert next(level for level in mine["levels"] if level["level"] == "easy") == {
        "level": "easy",
        "played": 2,
        "won": sum(seat["bonus"] == 50 for seat in easy),
        "drawn": sum(seat["bonus"] == 25 for seat in easy),
        "best": max(seat["points"] for seat in easy),
        "boxes_shut": sum(seat["penalties"].count(0) for seat in easy),
    }
    assert [match["id"] for match in mine["matches"]] == [game["id"] for game in games[::-1]]
    assert [game["id"] for game in mine["unfinished"]] == [begun["id"]]
    assert [each["id"] for each in mine["challenges"]] == [challenge["id"]]


@on_both_databases
def test_deleting_my_data_leaves_nothing_of_mine_and_all_of_theirs(server, ann, visit):
    bo = visit()
    rename(ann, "Ann Unmistakable")
    challenge = accepted(ann.post("/challenges", json={}))["id"]
    hers = [
        server.play(ann, ann.start("daily")),
        server.play(ann, ann.start(challenge=challenge)),
        ann.start(),
    ]
    his = server.play(bo, bo.start(challenge=challenge))
    token = ann.token

    assert ann.delete("/me").status_code == 204
    assert not ann.cookies
    refused(ann.get("/me", headers={"Cookie": f"shutbox={token}"}), 404, "no-identity")
    for game in hers:
        refused(bo.get(f"/games/{game['id']}"), 404, "no-such-game")
    assert accepted(bo.get("/daily/today/leaderboard"))["players"] == 0
    board = accepted(bo.get(f"/challenges/{challenge}/leaderboard"))
    assert (board["players"], board["me"]["rank"], bo.read(his)) == (1, 1, his)
    stored = str(server.everything_stored())
    assert [
        word for word in ("Unmistakable", *(game["id"] for game in hers)) if word in stored
    ] == []
