import time

import pytest

from shutbox.play.names import folded
from shutbox.store.errors import DatabaseAwayError
from tests.kit.clubs import Club
from tests.kit.commands import answer, shutbox, wrong_call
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


@pytest.mark.parametrize("mistyped", ["C:/games/shutbox.db", "dbname=shutbox password=hunter2"])
def test_a_mistyped_database_is_not_made_and_no_password_is_shown(
    server, tmp_path, monkeypatch, mistyped
):
    monkeypatch.chdir(tmp_path)
    before = set(tmp_path.iterdir())
    for ran in (shutbox("admin", "stats", "--db", mistyped), admin(server, "copy", mistyped)):
        assert (ran.status != 0, "hunter2" in ran.err) == (True, False)
    assert set(tmp_path.iterdir()) == before


def test_a_dash_is_never_a_files_name(server, ann, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    ann.start()
    before = set(tmp_path.iterdir())
    ran = shutbox("admin", "backup", "--db", server.db, "-", encoding="latin-1")
    assert shutbox("--port", 0, "--db", "-").status == 1
    assert (ran.status, ran.err, set(tmp_path.iterdir())) == (0, "", before)
    (tmp_path / "copy").write_bytes(ran.out.encode("latin-1"))
    assert answer("admin", "stats", "--db", "copy")["games"] == 1


@pytest.mark.parametrize(
    ("one", "other", "same"),
    [
        ("STRASSE", "Straße", True),
        ("ΟΔΟΣ", "οδος", True),
        ("\uff32ude", "\U0001d411ude", True),
        ("Ru\u200dde\ufe0f\u2800word", " rude\u3000 word", True),
        ("Zoë", "Zoe", False),
        ("Ann A", "Anna", False),
    ],
)
def test_which_names_are_the_same(one, other, same):
    assert (folded(one) == folded(other)) == same


@on_both_databases
def test_a_name_is_hidden_however_it_is_written_and_wherever_it_is_kept(server, ann, visit):
    ann.patch("/me", json={"name": "Rüde Word"})
    server.play(ann, ann.start("daily"))
    ann.start("rounds", seats=[{"name": "RÜDE  WORD"}, {"name": "Rüde words"}])
    accepted(ann.post("/challenges", json={"name": "Ru\u0308de\xa0word"}))
    Club(visit(), name="\uff32üde word").add("Rü\u200bde word")
    assert admin(server, "hide-score", "2026-06-15", "rüde word").out == "Scores taken off: 1.\n"
    assert admin(server, "hide-name", " rüde word").out == "Names replaced: 5.\n"
    assert str(server.everything_stored()).lower().count("word") == 1
    assert "Nobody is called" in admin(server, "hide-name", "rüde word").err


@on_both_databases
def test_stats(server, ann, visit):
    def counts(*flags):
        report = answer("admin", "stats", "--db", server.db, *flags)
        assert report.pop("bytes") > 100_000
        return [tuple(each.values()) for each in (*report.pop("days"), report)]

    assert counts() == [(0, 0, 0)]
    server.set_time("2026-06-15T18:14:59Z")
    overnight, _ = ann.start(), ann.start("rounds", seats=[{"name": "A"}, {"name": "B"}])
    server.now += 1  # which is midnight in Nepal
    visit().start()
    server.set_time("2026-06-17T12:00Z")
    server.play(ann, overnight)
    last = [("2026-06-17", 1, 0, 1), (2, 3, 1)]
    assert counts() == [("2026-06-15", 2, 3, 0), *last]
    in_nepal = [("2026-06-15", 1, 2, 0), ("2026-06-16", 1, 1, 0), *last]
    assert counts("--timezone", "Asia/Kathmandu") == in_nepal
    assert "2026-06-17 1 0 1 In all 2 3 1 The" in " ".join(admin(server, "stats").out.split())


def test_the_metrics_count_players_and_games_and_outlast_the_database(tmp_path, monkeypatch):
    def away(_):
        raise DatabaseAwayError

    with Server(tmp_path / "db", metrics=True) as server, Visitor(server.url) as ann:
        ann.start("daily")
        server.play(ann, ann.start())
        counts = {"shutbox_players 1.0", "shutbox_games 2.0", "shutbox_finished_games 1.0"}
        assert counts < set(ann.get(f"{server.url}/metrics").text.splitlines())
        monkeypatch.setattr(server.services.resources.database.backend, "read", away)
        assert "shutbox_request_seconds" in ann.get(f"{server.url}/metrics").text
