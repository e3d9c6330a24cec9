import hashlib
from concurrent.futures import ThreadPoolExecutor

import pytest

from shutbox.engine.dice import throw
from shutbox.engine.referee import RULES_VERSION
from shutbox.store.schema import games
from tests.kit.databases import on_both_databases
from tests.kit.visitor import accepted, refused


def test_a_new_match(ann):
    response = ann.post("/games", json={"format": "match", "level": "hard"})
    game = response.json()
    assert response.status_code == 201
    assert (game["seq"], game["status"], game["seed"], game["events"]) == (0, "playing", None, [])
    assert [(seat["computer"], seat["mine"]) for seat in game["seats"]] == [
        (None, True),
        ("hard", False),
    ]
    assert game["turn"] == {
        "seat": 0,
        "round": 1,
        "open": list(range(1, 13)),
        "goal": "shut",
        "dice": None,
        "moves": [],
        "counts": [2],
        "hint": None,
        "play_off": 0,
    }


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_a_whole_match_adds_up_and_its_dice_were_fixed(ann, level):
    begun = ann.start(level=level)
    game = ann.play(begun)
    assert (game["status"], game["turn"]) == ("finished", None)
    seed = bytes.fromhex(game["seed"])
    assert hashlib.sha256(seed).hexdigest() == begun["commitment"]
    for number, seat in enumerate(game["seats"]):
        own = [event for event in game["events"] if event["seat"] == number]
        assert seat["penalties"] == [sum(event["open"]) for event in own if "ended" in event]
        winners = game["result"]["winners"]
        assert seat["points"] == 500 - seat["total"] + (number in winners) * 50 // len(winners)
        for round in range(1, 6):
            thrown = [e["dice"] for e in own if e["round"] == round and e["type"] == "roll"]
            for index, dice in enumerate(thrown):
                assert tuple(dice) == throw(seed, number, round - 1, index, len(dice))
    refused(ann.attempt(game, type="roll", count=2), 422, "game-over")


def test_the_seed_is_secret_until_the_end(ann):
    seen = []
    game = ann.play(ann.start(), until=lambda game: seen.append(game))
    assert not any(game["seed"] in str(earlier) for earlier in seen)


def test_hints_are_for_the_player_of_easy_alone(server, ann, visit):
    def hints(level):
        server.deal_from(30)
        turns = []
        ann.play(ann.start(level=level), until=lambda game: turns.append(game["turn"]))
        return {(*turn["open"], "|", *(turn["dice"] or ())): turn["hint"] for turn in turns}

    easy = hints("easy")
    assert easy[(*range(1, 10), "|")] is None
    assert easy[(*range(1, 10), "|", 1, 2)] == {"tiles": [3]}
    assert easy[2, 4, "|"] == {"count": 1}
    assert not any([*hints("medium").values(), *hints("hard").values()])
    assert visit().read(ann.act(ann.start(level="easy"), type="roll"))["turn"]["hint"] is None


def test_after_leaves_out_the_first_events(ann):
    game = ann.play(ann.start(), until=lambda game: game["turn"]["round"] == 2)
    count = game["event_count"]
    assert accepted(ann.get(f"/games/{game['id']}?after=3"))["events"] == game["events"][3:]
    action = {"seq": game["seq"], "type": "roll", "count": 2}
    later = accepted(ann.post(f"/games/{game['id']}/actions?after={count}", json=action))
    assert (len(later["events"]), later["event_count"]) == (1, count + 1)


@on_both_databases
def test_a_game_is_the_same_after_a_restart(server, ann):
    game = ann.play(ann.start(level="hard"), until=lambda game: game["seq"] == 15)
    server.restart()
    assert ann.read(game) == game
    assert ann.play(game)["status"] == "finished"


def test_a_game_keeps_its_rules_version_and_one_from_newer_rules_is_refused(server, ann):
    older, newer = ann.start(), ann.start()

    def restamp(db):
        db.execute(games.update().filter_by(id=older["id"]).values(rules_version=RULES_VERSION - 1))
        unknown = {"rules_version": RULES_VERSION + 1, "setup": {"format": {"name": "new"}}}
        db.execute(games.update().filter_by(id=newer["id"]).values(unknown))

    server.services.resources.database.write(restamp)
    server.restart()
    assert accepted(ann.get(f"/games/{older['id']}/record"))["rules_version"] == RULES_VERSION - 1
    refused(ann.get(f"/games/{newer['id']}"), 409, "newer-rules", "Upgrade Shutbox")
    refused(ann.attempt(newer, type="roll"), 409, "newer-rules")
    assert [game["id"] for game in accepted(ann.get("/me/games"))["unfinished"]] == [older["id"]]


@on_both_databases
def test_a_key_starts_one_game_for_each_visitor(ann, visit):
    def start(visitor, key):
        headers = {"Idempotency-Key": key}
        return accepted(visitor.post("/games", json={"format": "match"}, headers=headers))["id"]

    ann.post("/me")
    with ThreadPoolExecutor(8) as pool:
        ids = set(pool.map(start, [ann] * 8, ["one"] * 8))
    assert len(ids) == 1
    assert len({*ids, start(ann, "two"), start(visit(), "one")}) == 3


@on_both_databases
def test_a_repeat_is_done_once_and_answered_every_time(server, ann):
    server.deal_from(4)
    begun = ann.start()
    with ThreadPoolExecutor(8) as pool:
        answers = list(pool.map(lambda _: ann.act(begun, type="roll", count=2), range(8)))
    assert answers == [answers[0]] * 8
    assert (answers[0]["seq"], answers[0]["event_count"]) == (1, 1)
    latest = ann.act(answers[0], type="shut", tiles=[1, 6])
    assert ann.act(answers[0], type="shut", tiles=[6, 1]) == latest
    assert ann.act(begun, type="roll", count=2) == latest


@on_both_databases
def test_of_different_actions_that_race_one_wins(ann):
    for _ in range(10):
        game = ann.act(ann.start(), type="roll", count=2)
        moves = game["turn"]["moves"]
        with ThreadPoolExecutor(8) as pool:
            sent = [pool.submit(ann.attempt, game, type="shut", tiles=move) for move in moves]
        statuses = [each.result().status_code for each in sent]
        assert sorted(statuses) == [200] + [409] * (len(moves) - 1)
        assert ann.read(game)["events"][1]["tiles"] == moves[statuses.index(200)]


def test_anyone_may_watch_and_only_the_owner_may_play(ann, visit):
    game, stranger = ann.start(), visit()
    ann.act(game, type="roll", count=2)
    assert not any(seat["mine"] for seat in stranger.read(game)["seats"])
    refused(stranger.attempt(game, type="roll", count=2), 403, "not-seated")
    stranger.post("/me")
    refused(stranger.attempt(game, type="roll", seq=99), 403, "not-seated")


@on_both_databases
def test_seq_is_checked_before_the_rules(ann):
    game = ann.act(ann.start(), type="roll", count=2)
    for seq in (-1, 0, 2, 2**53 - 1):
        refused(ann.attempt(game, seq=seq, type="shut", tiles=[99]), 409, "wrong-seq", "at seq 1")


@on_both_databases
def test_a_match_takes_a_variant_and_is_listed_by_it(server, ann):
    game = ann.start(level="easy", variant="Ten")
    assert (game["rules"]["tiles"], game["seats"][0]["hints"]) == (10, True)
    assert accepted(ann.get("/me/games"))["unfinished"][0]["variant"] == "ten"
    server.play(ann, game)
    mine = accepted(ann.get("/me/games"))
    assert (mine["matches"][0]["variant"], mine["levels"]) == ("ten", [])

    server.play(ann, ann.start(level="hard", variant="full-house"))  # which is that level's box
    assert [each["level"] for each in accepted(ann.get("/me/games"))["levels"]] == ["hard"]
    for more, code in [
        ({"variant": "two-rows"}, "match-box"),
        ({"variant": "tenn"}, "bad-settings"),
        ({"variant": "ten", "challenge": "abc"}, "bad-input"),
    ]:
        refused(ann.post("/games", json={"format": "match", **more}), 422, code)
