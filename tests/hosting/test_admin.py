import time

from tests.kit.commands import shutbox, wrong_call
from tests.kit.databases import on_both_databases
from tests.kit.serving import Server
from tests.kit.visitor import Visitor, accepted, last_choice, refused


def admin(server, command, *args):
    return shutbox("admin", command, "--db", server.db, *args)


def test_admin_alone_lists_its_commands():
    assert shutbox("admin") == shutbox("admin", "--help")


def test_a_live_database_is_backed_up_and_copied_to_postgres(server, ann, postgres, tmp_path):
    server.play(ann, ann.start("daily"))
    game = ann.act(ann.start("stake", seats=[{"name": "Ann"}, {"computer": "hard"}]), type="roll")
    for command, target in (("backup", tmp_path / "copy"), ("copy", postgres.new_database())):
        assert admin(server, command, target).status == 0
        assert admin(server, command, target).status == 1, "nothing is overwritten"
        with Server(target) as moved, Visitor(moved.url) as again:
            assert moved.everything_stored() == server.everything_stored()
            again.cookies = ann.cookies
            assert again.play(game)["status"] == "finished"
    wrong_call("use backup", "admin", "copy", "--db", server.db, tmp_path / "missing")
    wrong_call("no database at", "admin", "prune", "--db", tmp_path / "missing")


@on_both_databases
def test_hiding_a_name_and_a_score(server, ann, visit):
    bo = visit()
    for visitor in (ann, bo):
        visitor.patch("/me", json={"name": "Rude"})
    server.play(ann, ann.start("daily"))
    points = server.play(bo, bo.start("daily"), last_choice)["seats"][0]["points"]
    table = ann.start("rounds", seats=[{"name": "Rude"}])

    assert "--points" in admin(server, "hide-score", "2026-06-15", "Rude").err
    assert admin(server, "hide-score", "2026-06-15", "Rude", "--points", points).status == 0
    assert admin(server, "hide-name", "Rude").out == "Names replaced: 3.\n"
    board = accepted(ann.get("/daily/today/leaderboard"))
    assert (board["players"], board["me"]["rank"]) == (1, 1)
    assert "Rude" not in str([board, ann.read(table)])
    refused(ann.patch("/me", json={"name": "Rude"}), 403, "name-locked")
    lobby = visit().start("rounds", seats=[{"name": "Cy"}, {"open": True}])
    assert "Rude" not in ann.post(f"/games/{lobby['id']}/join", json={"name": "Rude"}).text


@on_both_databases
def test_pruning_takes_only_abandoned_games(server, ann):
    server.now = int(time.time()) - 40 * 24 * 3600
    finished, abandoned, resumed = server.play(ann, ann.start()), ann.start(), ann.start()
    server.now = int(time.time())
    resumed = ann.act(resumed, type="roll")
    assert admin(server, "prune", "--dry-run").out == "Abandoned games found: 1.\n"
    assert admin(server, "prune").out == "Abandoned games deleted: 1.\n"
    refused(ann.get(f"/games/{abandoned['id']}"), 404, "no-such-game")
    assert [ann.read(finished), ann.read(resumed)] == [finished, resumed]
