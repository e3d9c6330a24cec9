from concurrent.futures import ThreadPoolExecutor
from datetime import date, timedelta
from fractions import Fraction
from functools import cache, partial
from itertools import combinations, pairwise
from random import Random
from statistics import mean

import pytest

from shutbox.engine.rules import Rules
from shutbox.service import upkeep
from shutbox.service.puzzles import practice
from shutbox.service.visitors.callers import Caller
from shutbox.store.queries import answer_queries
from shutbox.store.schema import visitors
from tests.kit import reference
from tests.kit.visitor import accepted, last_choice, refused

BOTH = pytest.mark.databases("sqlite", "postgres")
TWELVE = Rules(tiles=12)


@cache
def plain_solution(goal):
    """A shut tile plays no part, so one box will do for all."""
    if goal == "lowest":
        return reference.Solution(TWELVE, lambda left: (left,))
    most = int(goal.partition(":")[2] or 0)
    return reference.Solution(TWELVE, lambda left: (-(left <= most),))


def plainly_ranked(puzzle):
    """Each move and its value, best first."""
    open, value = frozenset(puzzle["open"]), plain_solution(puzzle["goal"]).value
    moves = reference.moves(TWELVE, open, tuple(puzzle["dice"]))
    ranked = sorted((value(open - move)[0], sorted(move)) for move in moves)
    return [(move, abs(loss)) for loss, move in ranked]


@cache
def can_reach(rules, open):
    """Works back to the fresh box, a throw of two dice at a time."""
    shut = reference.fresh(rules) - open
    last_moves = (move for total in range(2, 13) for move in reference.splits(rules, shut, total))
    return not shut or any(can_reach(rules, open | move) for move in last_moves)


def five(visitor, day="today"):
    return accepted(visitor.get(f"/daily/{day}/puzzles"))["puzzles"]


def progress(visitor, day="today"):
    return accepted(visitor.get(f"/daily/{day}/puzzles/answers"))


def attempt(visitor, puzzle, tiles):
    return visitor.post(f"/puzzles/{puzzle['id']}/answers", json={"tiles": tiles})


def answer(visitor, puzzle, rightly=True):
    return accepted(attempt(visitor, puzzle, plainly_ranked(puzzle)[0 if rightly else 1][0]))


def exercise(visitor):
    return accepted(visitor.get("/puzzles/practice"))


def test_a_year_of_puzzles_is_reachable_clear_mixed_and_never_stale(server):
    year = [date(2026, 6, 15) + timedelta(days) for days in range(365)]
    server.set_time(f"{year[-1]}T12:00Z")
    given, surprises, choices = {}, [], []
    for day in Random(1).sample(year, len(year)):  # as the archive may be opened
        drawn = server.services.puzzles.of_day(Caller(), server.services.challenges.daily(str(day)))
        puzzles = [puzzle.to_json() for puzzle in drawn.values()]
        assert len(puzzles) == 5
        assert len({puzzle["goal"] for puzzle in puzzles}) >= 2
        surprises.append([])
        choices.append([])
        for puzzle in puzzles:
            assert 9 <= puzzle["tiles"] <= 12
            assert max(puzzle["open"]) <= puzzle["tiles"]
            assert can_reach(Rules(tiles=puzzle["tiles"]), frozenset(puzzle["open"]))
            ranked = plainly_ranked(puzzle)
            (best, value), (_, next_value) = ranked[:2]
            assert abs(value - next_value) >= Fraction(1, 4 if puzzle["goal"] == "lowest" else 50)
            highest = max((move for move, _ in ranked), key=partial(reference.height, TWELVE))
            surprises[-1].append(best != highest)
            choices[-1].append(len(ranked))
            given.setdefault((*puzzle["open"], sum(puzzle["dice"])), []).append(day)
        assert sum(surprises[-1]) in (3, 4)
    gaps = [
        abs(one - other).days for days in given.values() for one, other in combinations(days, 2)
    ]
    assert min(gaps) > 60
    assert all(0.55 < mean(place) < 0.85 for place in zip(*surprises, strict=True))
    assert all(a < b for a, b in pairwise(map(mean, zip(*choices, strict=True))))


@BOTH
def test_the_five_are_the_same_for_all_for_good_and_give_nothing_away(server, visit, monkeypatch):
    with ThreadPoolExecutor() as pool:
        puzzles, *others = pool.map(five, [visit() for _ in range(3)])
    assert others == [puzzles, puzzles]
    for number, puzzle in enumerate(puzzles, 1):
        assert puzzle.keys() == {"id", "rules", "goal", "open", "dice", "moves"}
        assert puzzle["id"] == f"2026-06-15-{number}"
        legal = (move for move, _ in plainly_ranked(puzzle))
        assert puzzle["moves"] == sorted(legal, key=partial(reference.height, TWELVE))[::-1]

    monkeypatch.delattr("shutbox.service.puzzles.daily_five.draw_day")
    server.set_time("2026-06-20T12:00Z")
    stranger = visit()
    assert five(stranger, "2026-06-15") == puzzles
    no_streak = {"streak": 0, "best_streak": 0, "streak_due": None}
    assert progress(stranger) == {"answers": [], "late": False, **no_streak}
    assert not stranger.cookies


@BOTH
def test_the_first_answer_counts_and_a_refused_one_does_not(ann, visit):
    first, second, *_ = five(ann)
    for tiles in ([], [13], [-1], first["moves"][0] * 2):
        refused(attempt(ann, first, tiles), 422, "wrong-tiles", "the moves are")
    for id in ("2026-06-16-1", "2026-06-14-1", "2026-06-15-6", "2026-13-45-1", "today-1", "x"):
        refused(attempt(ann, {"id": id}, [1]), 404, "no-such-puzzle")
    for ending in ("", "1-13-0-7-12", "1-9-9-7-12", "1-9-0-999-12", "1-9-0-0-12", "1-9-0-1-1"):
        refused(attempt(ann, {"id": f"practice-{ending}"}, [1]), 404, "no-such-puzzle")

    wrong, right = answer(ann, first, rightly=False), answer(ann, second)
    assert (wrong["right"], right["right"]) == (False, True)
    assert answer(ann, first) == wrong
    assert accepted(attempt(visit(), second, right["tiles"][::-1])) == right
    assert progress(ann)["answers"] == [wrong, right]
    values = {tuple(move): float(value) for move, value in plainly_ranked(first)}
    assert {tuple(each["tiles"]): each["value"] for each in wrong["moves"]} == pytest.approx(values)


@BOTH
def test_a_streak_needs_all_five_before_the_day_closes(server, ann):
    def streak_after(moment, day, puzzles):
        server.set_time(f"2026-06-{moment}Z")
        for puzzle in five(ann, f"2026-06-{day}")[puzzles]:
            answer(ann, puzzle, rightly=False)
        found = progress(ann, f"2026-06-{day}")
        return found["streak"], found["best_streak"], found["late"]

    assert streak_after("15T12:00", 15, slice(5)) == (1, 1, False)
    assert progress(ann)["streak_due"] is None
    assert streak_after("16T23:59", 16, slice(3)) == (1, 1, False)
    assert streak_after("17T00:30", 16, slice(3, 4)) == (1, 1, False)
    assert progress(ann)["streak_due"] == {"day": "2026-06-16", "by": "2026-06-17T01:00:00Z"}
    assert streak_after("17T00:59", 16, slice(4, 5)) == (2, 2, False)
    assert streak_after("18T01:00", 17, slice(5)) == (0, 2, True)


@BOTH
def test_practice_follows_the_players_form_and_keeps_the_latest(server, ann, monkeypatch):
    ann.post("/me")
    assert exercise(ann) == exercise(ann)
    met = []
    for rightly in [True] * 13 + [False, False]:
        met.append(exercise(ann))
        assert answer(ann, met[-1]["puzzle"], rightly)["right"] == rightly
    assert [each["level"] for each in met] == [1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4, 5, 5, 4]
    assert [each["run"] for each in met] == [*range(14), 0]
    assert len({str((each["puzzle"]["open"], each["puzzle"]["moves"])) for each in met}) == 15
    assert progress(ann)["answers"] == []

    assert practice.ANSWERS_KEPT == 200
    monkeypatch.setattr(practice, "ANSWERS_KEPT", 4)
    answer(ann, exercise(ann)["puzzle"])
    assert not answer(ann, met[-1]["puzzle"])["right"]
    assert len(server.everything_stored()["puzzle_answers"]) == 4


def test_practice_brings_back_a_mistake_until_it_is_put_right(server, ann):
    game = server.play(ann, ann.start(level="easy"), last_choice)
    decisions = accepted(ann.get(f"/games/{game['id']}/review"))["decisions"]
    worst = max((each for each in decisions if each["seat"] == 0), key=lambda each: each["cost"])
    came_back = []
    for number in range(13):
        met = exercise(ann)
        if (met["puzzle"]["open"], met["puzzle"]["dice"]) == (worst["open"], worst["dice"]):
            assert met["own"]
            came_back.append(number)
        answer(ann, met["puzzle"], rightly=number > 0)
    assert came_back == [0, 6]


@BOTH
def test_answers_outlast_pruning_and_go_with_their_visitor(server, ann):
    puzzles = five(ann)
    answer(ann, puzzles[0])
    answer(ann, exercise(ann)["puzzle"])
    server.set_time("2027-06-15T12:00Z")
    upkeep.prune(server.services.resources, days=1, dry_run=False)
    assert len(server.everything_stored()["puzzle_answers"]) == 2
    assert ann.delete("/me").is_success
    assert server.everything_stored()["puzzle_answers"] == []
    assert five(ann, "2026-06-15") == puzzles


@BOTH
def test_when_answers_are_moved_the_earlier_of_two_stands(server, visit):
    ann, bo, database = visit(), visit(), server.services.resources.database
    puzzles = five(ann)
    for visitor, at in ((ann, 0), (bo, 0), (bo, 1), (ann, 1), (bo, 2)):
        server.now += 1
        answer(visitor, puzzles[at], rightly=visitor is ann)
    rows = database.read(lambda db: db.execute(visitors.select().order_by("created_at")).all())
    database.write(lambda db: answer_queries.move_some(db, rows[1].id, rows[0].id))
    assert [each["right"] for each in progress(ann)["answers"]] == [True, False, False]
    assert progress(bo)["answers"] == []
