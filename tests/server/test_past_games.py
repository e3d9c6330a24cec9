import pytest

from shutbox.engine.formats import TABLE_FORMATS
from shutbox.store import schema
from shutbox.store.queries import log_queries
from tests.kit.databases import on_both_databases
from tests.kit.visitor import accepted, last_choice

ANN, OPEN = {"name": "Ann"}, {"open": True}


def listed(visitor, page=1):
    return accepted(visitor.get(f"/me/history?page={page}"))


def id_of(row):
    (shown,) = filter(None, row.values())
    return shown.get("game", shown)["id"]


@on_both_databases
def test_every_game_is_on_a_page(server, ann):
    assert listed(ann) == {"page": 1, "pages": 1, "games": []}
    games = [server.play(ann, ann.start())]
    for number in range(20):
        server.now += 1
        game = ann.start("rounds", rounds=1, rules={"start": [9]}, seats=[ANN] * (number % 2 + 1))
        games.append(server.play(ann, game) if number < 2 else game)
    first, second = listed(ann), listed(ann, 2)
    assert (first["pages"], len(first["games"]), listed(ann, 3)) == (2, 20, second)
    rows = (first["games"] + second["games"])[::-1]
    assert list(map(id_of, rows)) == [game["id"] for game in games]
    kinds = [next(filter(row.get, row)) for row in rows[:4]]
    assert kinds == ["match", "table", "table", "unfinished"]


@on_both_databases
def test_a_table_is_listed_as_it_stands_without_a_replay(server, ann, visit, monkeypatch):
    def check(visitor, game):
        whole = visitor.read(game) | {"events": []}
        with monkeypatch.context() as patched:
            patched.delattr(log_queries, "between")
            (table,) = accepted(visitor.get("/me/games"))["tables"]
        assert table["game"] == whole

    bo = visit()
    game = ann.start("rounds", rounds=1, real_dice=True, seats=[ANN, OPEN, OPEN])
    bo.post(f"/games/{game['id']}/join", json={"name": "Bo"})
    game = ann.act(ann.act(ann.read(game), type="start"), type="leave", tiles=[1])
    game = bo.act(
        bo.act(bo.act(game, type="leave", tiles=[2]), type="undo"), type="leave", tiles=[]
    )
    for visitor in (ann, bo):
        check(visitor, game)
    ann.act(game, type="rematch")
    check(ann, game)
    bo.delete("/me")
    check(ann, game)


@on_both_databases
def test_a_result_counts_its_decisions(server, ann):
    game = server.play(ann, ann.start(), last_choice)
    decisions = accepted(ann.get(f"/games/{game['id']}/review"))["decisions"]
    costs = [each["cost"] for each in decisions if each["seat"] == 0]
    (match,) = accepted(ann.get("/me/games"))["matches"]
    assert match["decisions"] == len(costs)
    assert match["cost_per_decision"] == pytest.approx(sum(costs) / len(costs))


@pytest.mark.parametrize("format", TABLE_FORMATS)
def test_every_formats_summary_gives_the_game_as_it_ended(server, ann, format):
    game = ann.start(format, variant="junior", seats=[ANN | {"hints": True}, {"computer": "easy"}])
    (table,) = server.play(ann, game) and accepted(ann.get("/me/games"))["tables"]
    assert table["game"] == ann.read(game) | {"events": []}


def test_the_migration_passes_over_a_game_that_is_damaged(server, ann, caplog):
    game = server.play(ann, ann.start("rounds", rounds=1, seats=[ANN]))

    def damage(db):
        db.execute(schema.actions.delete().filter_by(game_id=game["id"], seq=1))
        db.exec_driver_sql("UPDATE shutbox_version SET version_num = '0006'")

    server.services.resources.database.write(damage)
    server.restart()
    assert listed(ann)["games"] == []
    assert f"Game {game['id']} doesn't replay" in caplog.text


def won_at_once(visitor):
    """A race on a box so small that the computer, which begins, soon wins with its first throw."""
    table = {"rules": {"tiles": 2, "dice": 1, "start": [1]}, "seats": [{"computer": "easy"}, ANN]}
    tries = (visitor.start("race", **table) for _ in range(40))
    return next(game for game in tries if game["status"] == "finished")


def test_a_table_that_is_won_before_a_person_throws_is_listed_as_finished(ann):
    game = won_at_once(ann)
    history = accepted(ann.get("/me/games"))
    assert game["seed"]
    assert game["id"] not in [each["id"] for each in history["unfinished"]]
    assert [each["game"] for each in history["tables"]] == [game | {"events": []}]


@on_both_databases
def test_the_migration_fills_in_what_earlier_releases_left_out(server, ann):
    def as_released(db):
        db.execute(schema.results.update().values(decisions=None, cost_per_decision=None))
        db.execute(schema.endings.update().values(ending={"game": {}}))
        db.execute(schema.games.update().filter_by(id=unplayed["id"]).values(finished_at=None))
        db.exec_driver_sql("UPDATE shutbox_version SET version_num = '0006'")

    unplayed = won_at_once(ann)
    server.play(ann, ann.start(), last_choice)
    server.play(ann, ann.start("race", variant="junior", seats=[ANN, ANN]))
    stored = server.everything_stored()
    server.services.resources.database.write(as_released)
    server.restart()
    assert server.everything_stored() == stored
