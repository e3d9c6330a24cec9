from dataclasses import replace
from itertools import product

import pytest

from shutbox.play.actions import Action
from shutbox.service import upkeep
from shutbox.service.games.changes import change_by
from shutbox.service.games.saving import save_change
from shutbox.service.visitors.callers import Caller
from shutbox.store import schema
from shutbox.store.errors import DatabaseAwayError, LostRaceError
from shutbox.store.queries import answer_queries, merger_queries
from shutbox.store.rows import PuzzleAnswer
from tests.kit.databases import on_both_databases
from tests.kit.device_records import device_record
from tests.kit.visitor import accepted, first_choice, join, last_choice, link_of, refused


def board_of(visitor, path="/daily/today"):
    board = accepted(visitor.get(f"{path}/leaderboard"))
    assert board["players"] == len(board["entries"])
    return [entry["points"] for entry in board["entries"]]


def points(game):
    return game["seats"][0]["points"]


@on_both_databases
def test_all_comes_along_even_if_cut_off_at_every_step(server, ann, visit, monkeypatch):
    phone, tablet, database = visit(), visit(), server.services.resources.database
    ann.patch("/me", json={"name": "Ann"})
    server.play(ann, ann.start("daily"))
    server.set_time("2026-06-16T12:00Z")
    daily = server.play(phone, phone.start("daily"))
    challenge = accepted(phone.post("/challenges", json={}))["id"]
    table = ann.start("rounds", rounds=1, seats=[{"name": "Ann"}, {"open": True}])
    accepted(phone.post(f"/games/{table['id']}/join", json={"name": "Phone"}))
    for device in (ann, phone):
        device.post("/games", json={"format": "match"}, headers={"Idempotency-Key": "same"})
    old_link = link_of(phone)
    tablet.post("/me/devices", json=old_link)

    def answer(db):
        oldest_first = schema.visitors.select().order_by(schema.visitors.c.created_at)
        for number, visitor_id in enumerate(db.scalars(oldest_first).all()):
            both = PuzzleAnswer("both", None, 1, {}, [number], True, 10 - number)
            for each in (both, replace(both, puzzle_id=str(number))):
                answer_queries.add(db, visitor_id, each)

    database.write(answer)
    merge_some, tries = merger_queries.merge_some, []

    def every_other_time(*given):
        tries.append(merge_some(*given))
        if len(tries) % 2 == 0:
            raise DatabaseAwayError("cut off")

    monkeypatch.setattr(merger_queries, "AT_A_TIME", 1)
    monkeypatch.setattr(merger_queries, "merge_some", every_other_time)
    link = link_of(ann)
    refused(join(phone, {"secret": "wrong"}), 404, "no-such-link")
    statuses = [join(phone, link).status_code for _ in range(8)]
    assert (statuses[0], statuses[-2:], set(statuses)) == (503, [200] * 2, {200, 503})

    mine = accepted(ann.get("/me/games"))
    assert mine == accepted(phone.get("/me/games")) == accepted(tablet.get("/me/games"))
    assert (mine["me"]["name"], mine["me"]["devices"], mine["streak"]) == ("Ann", 3, 2)
    assert (len(mine["matches"]), len(mine["unfinished"])) == (2, 3)
    assert [each["id"] for each in mine["challenges"]] == [challenge]
    assert ann.start("daily") == daily
    assert server.play(ann, ann.read(table))["status"] == "finished"
    answers = accepted(ann.get("/me/export"))["puzzle_answers"]
    assert {each["puzzle_id"]: each["tiles"] for each in answers} == {
        "0": [0],
        "1": [1],
        "both": [1],
    }
    refused(join(visit(), old_link), 404, "no-such-link")

    phone.delete("/me")
    assert board_of(ann) == []
    stored = server.everything_stored()
    assert [table for table in ("visitors", "games", "endings") if stored[table]] == []


@on_both_databases
@pytest.mark.parametrize("link_is_the_firsts", [True, False])
def test_a_finished_match_counts_and_otherwise_the_one_begun_first(
    server, ann, visit, link_is_the_firsts
):
    bo = visit()
    challenges = [accepted(ann.post("/challenges", json={}))["id"] for _ in range(3)]
    settings = [{"format": "daily"}, *({"challenge": each} for each in challenges)]
    firsts = [ann.start(**each) for each in settings]
    server.now += 1
    seconds = [bo.start(**each) for each in settings]
    # Both are finished; only the second is; only the first is; neither is.
    for game in seconds[:2]:
        server.play(bo, game)
    for game in firsts[::2]:
        server.play(ann, game, last_choice)

    accepted(join(bo, link_of(ann)) if link_is_the_firsts else join(ann, link_of(bo)))
    firsts[1], seconds[1] = seconds[1], firsts[1]
    assert board_of(bo, f"/challenges/{challenges[0]}") == [points(bo.read(firsts[1]))]
    paths = ["/daily/today", *(f"/challenges/{each}" for each in challenges)]
    for path, asked, first, second in zip(paths, settings, firsts, seconds, strict=True):
        assert bo.start(**asked)["id"] == first["id"]
        counted, aside = server.play(bo, bo.read(first)), server.play(bo, bo.read(second))
        assert (counted["ranked"], aside["ranked"], aside["seed"]) == (True, False, None)
        assert board_of(bo, path) == [points(counted)]
    matches = accepted(bo.get("/me/games"))["matches"]
    assert len(matches) == 8
    assert {each["id"] for each in matches if each["ranked"]} == {each["id"] for each in firsts}


def test_a_last_move_that_crosses_a_join_is_not_ranked(server, ann, visit):
    phone, services = visit(), server.services
    first = server.play(ann, ann.start("daily"))
    server.now += 1
    game = server.play(phone, phone.start("daily"), until=lambda it: it["seq"] == first["seq"] - 1)
    seen = services.games.read(Caller([phone.token]), game["id"])
    change = change_by(seen, action := Action(**first_choice(game)), 0)
    accepted(join(phone, link_of(ann)))
    with pytest.raises(LostRaceError):
        services.resources.database.try_write(lambda db: save_change(db, seen, action, change))
    assert not phone.act(game, **first_choice(game))["ranked"]
    assert board_of(ann) == [points(first)]
    assert [each["ranked"] for each in accepted(ann.get("/me/games"))["matches"]] == [False, True]


@on_both_databases
@pytest.mark.parametrize("link_is_the_olds", [True, False])
@pytest.mark.parametrize("finished_late", [True, False])
def test_a_throw_on_a_new_phone_costs_no_streak(
    server, ann, visit, link_is_the_olds, finished_late
):
    phone = visit()
    server.play(ann, ann.start("daily"))
    server.set_time("2026-06-16T12:00Z")
    begun = phone.act(phone.start("daily"), type="roll")
    server.now += 60
    finished = server.play(ann, ann.start("daily"))
    server.set_time("2026-06-17T12:00Z")
    if finished_late:
        server.play(phone, begun)
    accepted(join(phone, link_of(ann)) if link_is_the_olds else join(ann, link_of(phone)))
    assert accepted(phone.get("/me/games"))["streak"] == 2
    assert board_of(phone, "/daily/2026-06-16") == [points(finished)]


@on_both_databases
@pytest.mark.parametrize("other_is_finished", [True, False])
def test_a_hidden_score_stays_hidden_and_wins_no_second_try(server, ann, visit, other_is_finished):
    phone = visit()
    ann.patch("/me", json={"name": "Cheat"})
    server.now += -1 if other_is_finished else 1
    hidden = server.play(ann, ann.start("daily"))
    upkeep.hide_score(server.services.resources, "today", "Cheat", None)
    server.set_time("2026-06-15T12:00Z")
    other = phone.start("daily")
    if other_is_finished:
        other = server.play(phone, other, last_choice)
    accepted(join(phone, link_of(ann)))
    other = server.play(phone, phone.read(other), last_choice)
    assert points(other) != points(hidden)
    assert board_of(ann) == [points(other)] * other_is_finished


@pytest.mark.parametrize(
    ("links", "own", "stays"),
    [
        ("Ann", "Bo", "Ann"),
        ("Ann", "Lucky Otter", "Ann"),
        ("Lucky Otter", "Bo", "Bo"),
        ("Lucky Otter", "Lucky Luke", "Lucky Luke"),
        ("Lucky Otter", "Wise Owl", "Lucky Otter"),
    ],
)
def test_a_chosen_name_beats_a_generated_one(ann, visit, links, own, stays):
    phone = visit()
    ann.patch("/me", json={"name": links})
    phone.patch("/me", json={"name": own})
    link = link_of(ann)
    assert accepted(phone.post("/me/devices/trial", json=link))["name"] == stays
    assert accepted(join(phone, link))["name"] == stays


@on_both_databases
def test_a_trial_says_whose_link_it_is_and_changes_nothing(server, ann, visit):
    phone, stranger = visit(), visit()
    for device, name in ((ann, "Ann"), (phone, "Bo")):
        device.patch("/me", json={"name": name})
        device.start("daily")
    ann.start("rounds", seats=[{"name": "One"}, {"name": "Two"}])
    link, stored = link_of(ann), server.everything_stored()
    hers, his = {"name": "Ann", "games": 2}, {"name": "Bo", "games": 1}
    for device, own, caller, both in (
        (phone, 0, his, 1),
        (ann, 1, hers, 0),
        (stranger, 0, None, 0),
    ):
        told = {"link": hers, "own": own, "caller": caller, "name": "Ann", "played_by_both": both}
        assert accepted(device.post("/me/devices/trial", json=link)) == told
    refused(phone.post("/me/devices/trial", json={"secret": "x"}), 404, "no-such-link")
    assert (server.everything_stored(), dict(stranger.cookies)) == (stored, {})


@on_both_databases
def test_a_game_that_both_have_counts_once(server, ann, visit):
    phone, played = visit(), server.play(ann, ann.start())
    record = accepted(ann.get(f"/games/{played['id']}/record"))
    # The last has the same seed as the game that Ann played, and other moves.
    for device, sent in [(phone, record), *product((ann, phone), [device_record(number=9)])]:
        assert device.post("/records", json=sent).status_code == 201
    assert accepted(phone.post("/records", json=device_record(number=1)))["seed"] == played["seed"]
    accepted(join(ann, link_of(phone)))
    mine = accepted(ann.get("/me/games"))
    assert sorted(each["on_device"] for each in mine["matches"]) == [False, True, True]
    assert ann.post("/records", json=device_record(number=9)).status_code == 200


def test_a_locked_name_stays_locked(server, ann, visit):
    phone = visit()
    for device, name in ((phone, "Rude"), (ann, "Ruder")):
        device.patch("/me", json={"name": name})
    upkeep.hide_name(server.services.resources, "Rude")
    given = accepted(phone.get("/me"))["name"]
    assert accepted(join(phone, link_of(ann)))["name"] == given
    refused(ann.patch("/me", json={"name": "Rude"}), 403, "name-locked")


def test_nothing_is_joined_unless_asked(ann, visit):
    phone, stranger = visit(), visit()
    ann.post("/me")
    link = link_of(ann)
    phone.start()
    accepted(phone.post("/me/devices", json=link))
    assert accepted(phone.get("/me/games"))["unfinished"] == []
    assert accepted(join(stranger, link))["devices"] == 3
