import pytest

from shutbox.service.games.cache import GameCache
from shutbox.store import schema
from tests.kit.databases import on_both_databases
from tests.kit.visitor import accepted, last_choice

ANN, OPEN = {"name": "Ann"}, {"open": True}


def listed(visitor, page=1):
    return accepted(visitor.get(f"/me/history?page={page}"))


def id_of(row):
    (shown,) = filter(None, row.values())
    return shown.get("game", shown)["id"]


@on_both_databases
@pytest.mark.limit("A page of all games", "20 games")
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
            patched.delattr(GameCache, "see")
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

    server.services.resources.database.write(lambda db: db.execute(schema.endings.delete()))
    assert len(accepted(ann.get("/me/games"))["tables"]) == 1
    check(ann, game)


@on_both_databases
def test_an_old_result_has_its_decisions_counted_once(server, ann, monkeypatch):
    game = server.play(ann, ann.start(), last_choice)
    decisions = accepted(ann.get(f"/games/{game['id']}/review"))["decisions"]
    costs = [each["cost"] for each in decisions if each["seat"] == 0]
    (match,) = accepted(ann.get("/me/games"))["matches"]
    assert match["decisions"] == len(costs)
    assert match["cost_per_decision"] == pytest.approx(sum(costs) / len(costs))

    uncounted = schema.results.update().values(decisions=None, cost_per_decision=None)
    server.services.resources.database.write(lambda db: db.execute(uncounted))
    assert accepted(ann.get("/me/games"))["matches"] == [match]
    monkeypatch.delattr(GameCache, "see")
    assert accepted(ann.get("/me/games"))["matches"] == [match]
