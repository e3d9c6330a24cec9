import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from shutbox.play.records.record import read_record
from shutbox.play.records.verify import verify
from tests.kit.databases import on_both_databases
from tests.kit.visitor import accepted, refused

ANN, BO, OPEN = {"name": "Ann"}, {"name": "Bo"}, {"open": True}


def join(visitor, game, name):
    return visitor.post(f"/games/{game['id']}/join", json={"name": name})


def test_a_table_takes_its_variant_and_its_house_rules(ann):
    seats = [{"computer": "hard"}, ANN | {"hints": True}, BO]
    game = ann.start("drop-out", variant="ten", rules={"one_die": "never"}, seats=seats)
    assert (game["rules"]["tiles"], game["rules"]["one_die"], game["limit"]) == (10, "never", 67)
    assert (game["seq"], game["turn"]["seat"], len(game["seats"][0]["penalties"])) == (0, 1, 1)
    turns = []
    assert ann.play(game, until=lambda game: turns.append(game["turn"]))["status"] == "finished"
    assert {(turn["seat"], bool(turn["hint"])) for turn in turns if turn["dice"]} == {
        (1, True),
        (2, False),
    }


def test_tables_that_cannot_be_laid(ann):
    for settings, code, cause in [
        ({"seats": [ANN] * 13}, "seat-count", "not 13"),
        ({"seats": [ANN]}, "seat-count", "2 to 12"),
        ({"seats": [{"computer": "easy"}, OPEN]}, "no-person", "person"),
        ({"seats": [ANN, BO | OPEN]}, "bad-input", "one of name, computer or open"),
        ({"seats": [ANN, {"name": " "}]}, "name-empty", "empty"),
        ({"rules": {"start": []}}, "empty-start", "at least one"),
        ({"rules": {"tiles": 13}}, "tile-too-high", "highest throw is 12"),
        ({"rules": {"tile": 9}}, "bad-input", "'tile'"),
        ({"variant": "the-300", "seats": [ANN, {"computer": "hard"}]}, "odds-tiles", "12 tiles"),
        ({"variant": "the-300", "seats": [ANN | {"hints": True}, BO]}, "odds-tiles", "12 tiles"),
        ({"variant": "poker"}, "bad-settings", "classic"),
        ({"limit": 10**15 + 1}, "bad-settings", "limit"),
        ({"rounds": 3}, "bad-input", "'rounds'"),
        ({"format": "stake", "rounds": 51}, "bad-settings", "1 to 50"),
        ({"format": "long", "seats": [ANN] * 3}, "long-seats", "2 seats"),
        ({"format": "long", "variant": "unlucky-seven"}, "long-rules", "bust"),
    ]:
        body = {"format": "drop-out", "seats": [ANN, BO]} | settings
        refused(ann.post("/games", json=body), 422, code, cause)
        trial = accepted(ann.get("/tables/trial", params={"table": json.dumps(body)}))
        assert trial["problem"]["code"] == code
    assert not ann.cookies


def test_slips_with_real_dice(ann):
    game = ann.start(
        "rounds", seats=[ANN], real_dice=True, rules={"start": [2, 3, 4, 9], "first": 2}
    )
    for action, code in [
        ({"type": "roll", "dice": [0, 3]}, "no-such-face"),
        ({"type": "roll", "dice": [7, 3]}, "no-such-face"),
        ({"type": "roll", "dice": [3]}, "wrong-count"),
        ({"type": "roll", "dice": []}, "wrong-count"),
        ({"type": "roll", "count": 2}, "faces-needed"),
        ({"type": "leave", "tiles": [1]}, "tile-turned"),
        ({"type": "leave", "tiles": [2, 9]}, "first-left-open"),
        ({"type": "undo"}, "nothing-to-undo"),
        ({"type": "start"}, "already-started"),
        ({"type": "rematch"}, "no-rematch"),
    ]:
        refused(ann.attempt(game, **action), 422, code)
    assert ann.read(game) == game
    refused(ann.attempt(ann.start(), type="undo"), 422, "real-dice-only")


@on_both_databases
def test_an_undo_is_kept_as_an_event_and_reopens_a_finished_game(server, ann):
    won = ann.act(ann.start("rounds", seats=[ANN], real_dice=True), type="leave", tiles=[])
    game = ann.act(won, type="undo")
    assert (won["status"], game["status"], game["seq"]) == ("finished", "playing", 2)
    assert [event["type"] for event in game["events"]] == ["leave", "undo"]
    assert [each["id"] for each in accepted(ann.get("/me/games"))["unfinished"]] == [game["id"]]
    server.restart()
    assert ann.read(game) == game


def test_a_game_whose_end_shows_a_computers_seed_is_over_for_good(server, ann):
    game = ann.start("rounds", rounds=2, seats=[ANN, {"computer": "easy"}], real_dice=True)
    game = ann.act(game, type="leave", tiles=[1], unless_final=True)
    assert game["may_undo"]
    refused(ann.attempt(game, type="leave", tiles=[2], unless_final=True), 409, "final-entry")
    assert ann.read(game) == game
    over = ann.act(game, type="leave", tiles=[2])
    assert (bool(over["seed"]), over["may_undo"]) == (True, False)
    assert ann.act(game, type="leave", tiles=[2], unless_final=True) == over, "a repeat"
    server.restart()
    refused(ann.attempt(over, type="undo"), 422, "over-for-good")


def test_with_no_computers_throw_no_entry_is_final(ann):
    game = ann.start("stake", rounds=1, seats=[ANN, {"computer": "easy"}], real_dice=True)
    over = ann.act(game, type="leave", tiles=[], unless_final=True)
    assert (over["status"], over["may_undo"]) == ("finished", True)
    assert ann.act(over, type="undo")["status"] == "playing"


@pytest.fixture
def trio(ann, visit):
    bo, cy = visit(), visit()
    game = ann.start("rounds", rounds=2, seats=[ANN, OPEN, OPEN])
    join(bo, game, "Bo")
    return accepted(join(cy, game, "Cy")), bo, cy


def test_joining(ann, visit):
    bo, game = visit(), ann.start("stake", seats=[ANN, OPEN])
    assert (game["status"], game["turn"]) == ("waiting", None)
    refused(ann.attempt(game, type="roll"), 422, "not-started")
    game = accepted(join(bo, game, "Bo"))
    assert accepted(join(bo, game, "Other")) == game
    assert [(seat["name"], seat["mine"]) for seat in game["seats"]] == [
        ("Ann", False),
        ("Bo", True),
    ]
    refused(bo.attempt(game, type="roll"), 403, "out-of-turn")
    late = visit()
    refused(join(late, game, "Cy"), 409, "table-full")
    assert (late.read(game)["status"], bool(late.cookies)) == ("playing", False)


@on_both_databases
def test_of_those_who_race_for_the_last_seat_one_gets_it(ann, visit):
    game = ann.start("rounds", seats=[ANN, OPEN])
    with ThreadPoolExecutor(6) as pool:
        answers = list(pool.map(join, [visit() for _ in range(6)], [game] * 6, "BCDEFG"))
    assert sorted(answer.status_code for answer in answers) == [200] + [409] * 5


def test_a_guest_may_start_an_idle_lobby_without_its_open_seats(server, ann, visit):
    bo, game = (
        visit(),
        ann.start("stake", seats=[ANN, OPEN, OPEN, {"computer": "easy"}, {"name": "Di"}]),
    )
    server.now += 500
    game = accepted(join(bo, game, "Bo"))
    server.now += 89
    refused(bo.attempt(game, type="start"), 403, "not-host")
    server.now += 1
    game = bo.act(game, type="start")
    server.restart()
    seats = [(seat["name"], seat["mine"]) for seat in ann.read(game)["seats"]]
    assert seats == [("Ann", True), ("Bo", False), ("Computer", False), ("Di", True)]
    assert game["rounds"] == 4
    refused(ann.attempt(ann.start("stake", seats=[ANN, OPEN]), type="start"), 422, "seat-count")


def test_nobody_can_freeze_a_table(server, ann, trio):
    game, bo, cy = trio
    server.now += 89
    refused(bo.attempt(game, type="hand-over", seat=0), 403, "not-idle")
    game = cy.act(cy.act(game, type="hand-over", seat=2), type="take-back")
    server.now += 1
    refused(bo.attempt(game, type="hand-over", seat=2), 403, "not-idle")
    game = bo.act(game, type="hand-over", seat=0)
    assert (game["turn"]["seat"], game["seats"][0]["computer"]) == (1, "medium")

    game = cy.act(game, type="hand-over", seat=2)
    refused(bo.attempt(game, type="hand-over", seat=1), 422, "last-person")
    refused(bo.attempt(game, type="take-back", seat=0), 403, "out-of-turn")
    game = bo.play(ann.act(game, type="take-back"), until=lambda game: game["turn"]["seat"] != 1)
    assert (game["turn"]["seat"], game["turn"]["round"]) == (0, 2)


@on_both_databases
def test_a_rematch_brings_everyone_and_a_leaver_leaves_no_name(ann, trio):
    game, bo, cy = trio
    game = cy.act(game, type="hand-over")
    assert cy.delete("/me").status_code == 204
    while game["turn"]:
        seat = game["turn"]["seat"]
        game = (ann, bo)[seat].play(
            game, until=lambda game, seat=seat: game["turn"]["seat"] != seat
        )
    assert "Cy" not in json.dumps(game)
    following = {"id": bo.act(game, type="rematch")["rematch"]}
    assert ann.read(game)["rematch"] == following["id"]
    for seat, visitor in enumerate((ann, bo)):
        rematch = visitor.read(following)
        assert (rematch["status"], rematch["seats"][seat]["mine"]) == ("playing", True)
        assert rematch["commitment"] != game["commitment"]
        assert [each["computer"] for each in rematch["seats"]] == [None, None, "medium"]


def test_computers_play_on_to_the_end_once_every_person_is_out(ann):
    seats = [ANN, *[{"computer": "medium"}] * 11]
    game = ann.start("drop-out", limit=0, real_dice=True, variant="the-300", seats=seats)
    assert ann.act(game, type="leave", tiles=[24])["status"] == "finished"


@on_both_databases
def test_racing_a_host_who_starts_or_leaves_is_answered_either_way(ann, visit):
    bo = visit()
    with ThreadPoolExecutor(2) as pool:
        for _ in range(25):
            game = ann.start("rounds", seats=[ANN, OPEN, {"computer": "easy"}])
            race = [pool.submit(join, bo, game, "Bo"), pool.submit(ann.attempt, game, type="start")]
            assert sorted(each.result().status_code for each in race) == [200, 409]
            challenge = accepted(ann.post("/challenges", json={}))["id"]
            race = [pool.submit(bo.get, f"/challenges/{challenge}"), pool.submit(ann.delete, "/me")]
            assert [each.result().status_code for each in race] == [200, 204]


def test_a_rematch_leaves_whoever_is_away_to_the_computer_until_they_come_back(ann, visit):
    bo = visit()
    game = ann.start("rounds", rounds=2, seats=[OPEN, ANN], real_dice=True)
    game = bo.act(accepted(bo.post(f"/games/{game['id']}/join", json={})), type="hand-over")
    for _ in range(2):
        game = ann.act(game, type="leave", tiles=[1])
    again = ann.read({"id": ann.act(game, type="rematch")["rematch"]})
    assert [seat["handed_over"] for seat in again["seats"]] == [True, False]
    again = ann.act(bo.act(again, type="take-back"), type="leave", tiles=[1])
    again = ann.act(bo.act(again, type="leave", tiles=[2]), type="leave", tiles=[1])
    record = read_record(ann.get(f"/games/{again['id']}/record").content)
    assert (record["version"], verify(record).game.position.result is None) == (2, False)
