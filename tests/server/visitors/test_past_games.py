from importlib import import_module

import pytest
from alembic.migration import MigrationContext
from alembic.operations import Operations

from shutbox.engine.formats import TABLE_FORMATS
from shutbox.service.history import lists, turns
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
            patched.setattr(lists, "read_tables", lambda *_: {})  # the rematch is unfinished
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
def test_boxes_shut_are_counted_on_every_box(server, ann):
    assert accepted(ann.get("/me/games"))["boxes_shut"] == 0
    server.deal_from(5)
    challenge = accepted(ann.post("/challenges", json={"variant": "junior"}))["id"]
    shut = server.play(ann, ann.start(challenge=challenge))["seats"][0]["penalties"].count(0)
    assert accepted(ann.get("/me/games"))["boxes_shut"] == shut > 0


def unfinished(visitor, *fields):
    rows = accepted(visitor.get("/me/games"))["unfinished"]
    return [tuple(row[field] for field in fields) for row in rows]


@on_both_databases
def test_an_unfinished_table_says_who_plays_and_whose_turn_it_is(server, ann, visit, monkeypatch):
    bo, fields = visit(), ("names", "turn", "your_turn")
    game = ann.start("rounds", real_dice=True, seats=[ANN, OPEN, OPEN, {"computer": "easy"}])
    assert unfinished(ann, *fields) == [(["Ann", "Computer"], None, False)]
    bo.post(f"/games/{game['id']}/join", json={"name": "Bo"})
    game, names = ann.act(ann.read(game), type="start"), ["Ann", "Bo", "Computer"]
    assert unfinished(ann, *fields) + unfinished(bo, *fields) == [
        (names, 0, True),
        (names, 0, False),
    ]
    game = ann.act(game, type="leave", tiles=[1])
    assert unfinished(ann, *fields) + unfinished(bo, *fields) == [
        (names, 1, False),
        (names, 1, True),
    ]
    assert unfinished(bo, "seats")[0][0] == [
        {field: seat[field] for field in ("name", "computer", "open", "handed_over", "mine")}
        for seat in bo.read(game)["seats"]
    ]

    monkeypatch.delattr(log_queries, "between")  # nothing has happened since
    ann.delete("/me")
    assert listed(bo)["games"][0]["unfinished"]["names"] == ["", "Bo", "Computer"]


def test_tables_that_await_the_visitor_come_first_however_old(server, ann, visit, monkeypatch):
    def online(host, guest):
        game = host.start("rounds", seats=[ANN, OPEN])
        return accepted(guest.post(f"/games/{game['id']}/join", json={}))

    monkeypatch.setattr(lists, "LATEST_OTHERS", 3)
    bo, ids = visit(), []
    for start in (
        lambda: online(ann, bo),
        lambda: online(bo, ann),
        lambda: ann.start("rounds", seats=[ANN]),
        lambda: online(bo, ann),
        ann.start,
    ):
        server.now += 1
        ids.append(start()["id"])
    expected = [(ids[0], True), (ids[2], True), (ids[4], False), (ids[3], False)]
    assert unfinished(ann, "id", "your_turn") == expected


def test_a_table_that_is_very_long_or_damaged_is_listed_without_its_turn(server, ann, monkeypatch):
    monkeypatch.setattr(turns, "MOST_ACTIONS_ON_ONE_DEVICE", 2)
    for actions in (2, 3):
        game = ann.start("rounds", real_dice=True, seats=[ANN, {"name": "Bo"}])
        for _ in range(actions):
            game = ann.act(game, type="leave", tiles=[1])
        if actions == 2:
            lost = schema.actions.delete().filter_by(game_id=game["id"], seq=1)
            server.services.resources.database.write(lambda db, lost=lost: db.execute(lost))
    assert unfinished(ann, "names", "turn", "your_turn") == [(["Ann", "Bo"], None, True)] * 2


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


def write_summaries(db):
    """Runs that one migration again."""
    with Operations.context(MigrationContext.configure(db)):
        import_module("shutbox.store.migrations.versions.0007_summaries").upgrade()


def test_the_migration_passes_over_a_game_that_is_damaged(server, ann, caplog):
    game = server.play(ann, ann.start("rounds", rounds=1, seats=[ANN]))

    def damage(db):
        db.execute(schema.actions.delete().filter_by(game_id=game["id"], seq=1))
        write_summaries(db)

    server.services.resources.database.write(damage)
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
        write_summaries(db)

    unplayed = won_at_once(ann)
    server.play(ann, ann.start(), last_choice)
    server.play(ann, ann.start("race", variant="junior", seats=[ANN, ANN]))
    stored = server.everything_stored()
    server.services.resources.database.write(as_released)
    assert server.everything_stored() == stored
