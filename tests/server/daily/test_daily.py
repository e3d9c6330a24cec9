import hashlib
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, date, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from shutbox.engine.dice import throw
from shutbox.engine.rules import Rules
from tests.kit import reference
from tests.kit.databases import on_both_databases
from tests.kit.visitor import accepted, last_choice, refused


def daily(visitor, day="today"):
    return accepted(visitor.get(f"/daily/{day}"))


def board(visitor, day="today"):
    return accepted(visitor.get(f"/daily/{day}/leaderboard"))


def points(game):
    return game["seats"][0]["points"]


def throws(game, seat, round):
    return [
        e["dice"]
        for e in game["events"]
        if (e["seat"], e["round"], e["type"]) == (seat, round, "roll")
    ]


def test_everyone_meets_the_same_dice_however_they_play(ann, visit):
    bo = visit()
    one, other = ann.play(ann.start("daily")), bo.play(bo.start("daily"), last_choice)
    assert (one["format"], one["level"], one["day"]) == ("daily", "medium", "2026-06-15")
    assert one["commitment"] == other["commitment"] == daily(ann)["commitment"]
    assert one["events"] != other["events"]
    for round in range(1, 6):
        assert throws(one, 1, round) == throws(other, 1, round)
        for hers, his in zip(throws(one, 0, round), throws(other, 0, round), strict=False):
            assert hers[: len(his)] == his


@on_both_databases
def test_there_is_one_attempt_even_when_requests_race(ann):
    ann.post("/me")
    with ThreadPoolExecutor(6) as pool:
        answers = list(pool.map(lambda _: ann.post("/games", json={"format": "daily"}), range(6)))
    assert sorted(answer.status_code for answer in answers) == [200] * 5 + [201]
    assert len({answer.json()["id"] for answer in answers}) == 1
    finished = ann.play(answers[0].json())
    assert ann.start("daily") == ann.start("daily", day="2026-06-15") == finished
    assert board(ann)["players"] == 1


@on_both_databases
def test_two_first_visitors_at_once_get_one_seed(server, visit):
    visitors = [visit() for _ in range(6)]
    server.set_time("2026-06-16T00:00Z")
    with ThreadPoolExecutor(6) as pool:
        games = list(pool.map(lambda visitor: visitor.start("daily"), visitors))
    assert len({game["commitment"] for game in games}) == 1


def test_nothing_is_given_away_before_its_time(server, ann, visit):
    bo, seen = visit(), []
    game = ann.play(ann.start("daily"), until=seen.append)
    assert {(each["par"], each["seed"], each["turn"]["hint"]) for each in seen} == {
        (None, None, None)
    }
    assert game["par"] is not None
    server.set_time("2026-06-16T00:59:59Z")
    assert ann.read(game)["seed"] is daily(ann, "2026-06-15")["seed"] is None
    refused(bo.get(f"/games/{game['id']}"), 403, "private-game")
    assert game["id"] not in str([board(bo, "2026-06-15"), daily(bo, "2026-06-15")])
    assert board(ann, "2026-06-15")["entries"][0]["penalties"] is None
    assert board(bo, "2026-06-15")["spread"] is None
    refused(bo.get("/challenges/2026-06-15"), 404, "no-such-challenge")

    server.set_time("2026-06-16T01:00Z")
    seed = daily(bo, "2026-06-15")["seed"]
    assert hashlib.sha256(bytes.fromhex(seed)).hexdigest() == game["commitment"]
    assert bo.read(game)["seed"] == seed
    assert board(bo, "2026-06-15")["spread"] == [{"points": points(game), "players": 1}]


def test_par_is_what_best_play_scores_on_the_dice(server, ann):
    exact = reference.Solution(Rules(), lambda left: (left,))

    def left_by_best_play(seed, turn):
        open = reference.fresh(Rules())
        for number in range(10):
            dice = throw(seed, 0, turn, number, exact.best_count(open)) if open else ()
            if not (open and reference.moves(Rules(), open, dice)):
                return sum(open)
            open -= exact.best_move(open, dice)
        raise AssertionError

    for day in range(16, 22):
        server.set_time(f"2026-06-{day}T12:00Z")
        game = server.play(ann, ann.start("daily"), last_choice)
        server.set_time(f"2026-06-{day + 1}T01:00Z")
        seed = bytes.fromhex(ann.read(game)["seed"])
        left, theirs = (
            sum(left_by_best_play(seed, turn) for turn in range(5)),
            game["seats"][1]["total"],
        )
        assert game["par"] == 500 - left + 50 * (left < theirs) + 25 * (left == theirs)


def test_a_match_across_midnight_counts_for_its_own_day(server, ann):
    server.set_time("2026-06-15T23:59Z")
    late = ann.start("daily")
    server.set_time("2026-06-16T00:01Z")
    following = ann.start("daily")
    late = server.play(ann, late)
    assert (late["day"], late["ranked"], following["day"]) == ("2026-06-15", True, "2026-06-16")
    assert board(ann, "2026-06-15")["me"]["points"] == points(late)
    assert board(ann)["entries"] == []
    assert ann.start("daily") == following


@on_both_databases
def test_nobody_begins_in_the_last_hour_and_after_it_play_is_unranked(server, ann, visit):
    begun = ann.start("daily")
    server.set_time("2026-06-16T00:30Z")
    refused(
        visit().post("/games", json={"format": "daily", "day": "2026-06-15"}), 409, "day-closing"
    )
    server.set_time("2026-06-16T01:00Z")
    assert ann.start("daily", day="2026-06-15")["id"] == begun["id"]
    assert server.play(ann, begun)["ranked"] is False
    again = server.play(ann, ann.start("daily", day="2026-06-15"))
    assert (again["id"] != begun["id"], again["ranked"]) == (True, False)
    assert board(ann, "2026-06-15")["players"] == 0


@on_both_databases
def test_a_day_that_nobody_opened_gets_its_seed_when_asked_for(server, ann):
    server.set_time("2026-06-20T12:00Z")
    past = daily(ann, "2026-06-17")
    assert (past["closes_at"], past["seed"] is not None) == ("2026-06-18T01:00:00Z", True)
    assert ann.start("daily", day="2026-06-17")["commitment"] == past["commitment"]
    assert daily(ann)["day"] == "2026-06-20"
    assert [daily(ann, day)["number"] for day in ("2026-06-15", "2026-06-17", "today")] == [1, 3, 6]


@pytest.mark.parametrize(
    ("zone", "day", "hours"),
    [
        ("America/New_York", date(2026, 3, 8), 23),
        ("America/New_York", date(2026, 11, 1), 25),
        ("America/Havana", date(2026, 3, 8), 23),  # whose midnight is skipped
    ],
)
def test_daylight_saving_neither_repeats_nor_skips_a_day(server, ann, new_db, zone, day, hours):
    server.zone = ZoneInfo(zone)
    began = datetime.combine(day - timedelta(1), datetime.min.time(), server.zone).astimezone(UTC)
    server.db = new_db()
    server.set_time(began.isoformat())
    server.restart()
    seen = []
    for _ in range(48 + hours):
        seen.append(daily(ann)["day"])
        server.now += 3600
    assert (
        seen == [str(day - timedelta(1))] * 24 + [str(day)] * hours + [str(day + timedelta(1))] * 24
    )


@pytest.mark.parametrize("zone", ["UTC", "Pacific/Kiritimati", "Pacific/Pago_Pago"])
def test_a_restart_or_another_zone_changes_no_dice_and_leaves_no_gap(server, ann, zone):
    server.set_time("2026-06-16T02:00Z")
    before = daily(ann)
    server.zone = ZoneInfo(zone)
    server.restart()
    assert daily(ann) == before
    seen = []
    for _ in range(72):
        seen.append(daily(ann))
        assert seen[-1]["seed"] is None
        server.now += 3600
    days = [each["day"] for each in seen]
    assert days == sorted(days)
    assert sorted(set(days))[:3] == ["2026-06-16", "2026-06-17", "2026-06-18"]


@on_both_databases
def test_days_that_have_no_daily(ann):
    for day, status, code in [
        ("2026-06-16", 404, "day-to-come"),
        ("9999-12-31", 404, "day-to-come"),
        ("2026-06-14", 404, "day-before-first"),
        ("0001-01-01", 404, "day-before-first"),
        ("2026-02-30", 422, "bad-date"),
        ("20260615", 422, "bad-date"),
        ("tomorrow", 422, "bad-date"),
    ]:
        refused(ann.get(f"/daily/{day}"), status, code)
        refused(ann.get(f"/daily/{day}/leaderboard"), status, code)
        refused(ann.post("/games", json={"format": "daily", "day": day}), status, code)


def test_a_score_cannot_be_sent_in(ann):
    game = ann.start("daily")
    for response in (
        ann.post("/daily/today/leaderboard", json={"points": 550}),
        ann.post("/games", json={"format": "daily", "points": 550}),
        ann.patch("/me", json={"name": "Ann", "points": 550}),
        ann.attempt(game, type="roll", dice=[6, 3]),
        ann.attempt(game, type="leave", tiles=[]),
    ):
        assert response.status_code in (405, 422)
    assert (board(ann)["players"], ann.read(game)) == (0, game)


def test_streaks(server, ann):
    def streaks():
        mine = accepted(ann.get("/me/games"))
        return mine["streak"], mine["best_streak"]

    assert streaks() == (0, 0)
    for day, expected in [(15, (1, 1)), (16, (2, 2)), (17, (3, 3)), (19, (1, 3))]:
        server.set_time(f"2026-06-{day}T12:00Z")
        server.play(ann, ann.start("daily"))
        assert streaks() == expected
    server.play(ann, ann.start("daily", day="2026-06-18"))
    server.set_time("2026-06-20T23:00Z")
    assert streaks() == (1, 3)
    server.set_time("2026-06-21T02:00Z")
    assert streaks() == (0, 3)


@on_both_databases
def test_a_streak_stands_while_it_can_be_kept_and_says_until_when(server, ann, visit):
    def streak(visitor):
        mine = accepted(visitor.get("/me/games"))
        return mine["streak"], mine["streak_due"] and tuple(mine["streak_due"].values())

    idle, slow = visit(), visit()
    for visitor in (ann, idle, slow):
        server.play(visitor, visitor.start("daily"))
    assert streak(ann) == (1, None)
    server.set_time("2026-06-16T23:50Z")
    assert streak(ann) == (1, ("2026-06-16", False, "2026-06-17T00:00:00Z"))
    late, _ = ann.start("daily"), slow.start("daily")

    server.set_time("2026-06-17T00:59:59Z")
    assert streak(ann) == streak(slow) == (1, ("2026-06-16", True, "2026-06-17T01:00:00Z"))
    assert streak(idle) == (0, None)
    server.play(ann, late)
    server.set_time("2026-06-17T01:00Z")
    assert streak(ann) == (2, ("2026-06-17", False, "2026-06-18T00:00:00Z"))
    assert streak(slow) == (0, None)


@on_both_databases
def test_a_score_on_known_dice_is_never_the_best(server, ann):
    def record():
        (medium,) = accepted(ann.get("/me/games"))["levels"]
        return medium["played"], medium["best"]

    challenge = accepted(ann.post("/challenges", json={}))
    server.set_time("2026-06-23T12:00Z")
    server.play(ann, ann.start("daily", day="2026-06-15"))
    server.play(ann, ann.start(challenge=challenge["id"]))
    assert record() == (2, 0)
    ranked = server.play(ann, ann.start("daily"))
    assert record() == (3, points(ranked))
