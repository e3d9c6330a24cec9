import json

import pytest

from tests.kit.visitor import accepted


def ask(visitor, **question):
    return accepted(visitor.get("/advice", params={"question": json.dumps(question)}))


def test_the_outlook_is_that_of_the_move_asked_about(ann):
    position = {"open": [1, 2, 3, 4, 5, 6], "dice": [3, 4], "goal": "shut"}
    for move in ask(ann, **position)["moves"]:
        outlook = ask(ann, **position, move=move["tiles"])["outlook"]
        assert outlook[0] == [0, 0, pytest.approx(move["value"])]
        assert sum(chance for *_, chance in outlook) == pytest.approx(1)


def test_every_choice_is_explained_under_the_goal_asked_about(ann):
    position = {"open": [1, 2, 3, 4, 5, 6], "goal": "at-most:5"}
    assert ask(ann, **position)["reasons"] == []
    for thrown, ranking, choice in (({"dice": [3, 4]}, "moves", "tiles"), ({}, "counts", "count")):
        advice = ask(ann, **position, **thrown, explain=True)
        explained = [(each["choice"], each["figures"]["value"]) for each in advice["reasons"]]
        assert explained == [(each[choice], each["value"]) for each in advice[ranking]]
        assert len(explained) > 1
    assert ask(ann, open=[1], goal="fastest", explain=True)["problem"]["code"] == "bad-goal"


def test_of_many_moves_only_the_best_and_the_one_followed_have_replies(ann):
    position = {"rules": {"tiles": 12}, "open": list(range(1, 13)), "dice": [6, 6]}
    worst = ask(ann, **position)["moves"][-1]["tiles"]
    reasons = ask(ann, **position, move=worst, explain=True)["reasons"]
    assert [len(each["figures"]["replies"]) for each in reasons] == [11] * 12 + [0, 0, 11]


def test_a_goal_is_never_a_file(ann):
    assert ask(ann, open=[1], goal="x.py:f")["problem"]["code"] == "bad-goal"


def fitting(fits):
    return [(fit["count"], fit["fitting"], fit["ways"]) for fit in fits]


@pytest.mark.parametrize(
    ("rules", "open", "expected"),
    [
        ({}, [7], [(2, 6, 36)]),
        ({}, [1, 4], [(2, 7, 36), (1, 3, 6)]),
        ({"one_die": "forced"}, [1, 4], [(1, 3, 6)]),
        ({"bust": 7}, [7, 8], [(2, 5, 36)]),
        ({"first": 2}, list(range(1, 10)), [(2, 33, 36)]),  # 4 can't be made with the 2
        ({"cover": "single", "one_die": "never"}, [1], [(2, 11, 36)]),
        ({"tiles": 12, "operations": ["add", "multiply"]}, [12], [(2, 5, 36)]),
        ({"rows": 2, "one_die": "never"}, [1, 18], [(2, 3, 36)]),  # the 9 only with the 1
        ({"dice": 3}, [9], [(3, 25, 216)]),
        ({"tiles": 24, "dice": 4}, [23, 24], [(4, 5, 1296)]),  # too big to solve
    ],
)
def test_the_throws_that_fit(ann, rules, open, expected):
    fits = ask(ann, rules=rules, open=open)["fits"]
    assert fitting(fits) == expected
    assert all(sum(throw["ways"] for throw in fit["throws"]) == fit["ways"] for fit in fits)


def test_the_throws_that_fit_after_each_move(ann):
    after = ask(ann, open=[3, 4, 7], dice=[3, 4])["after"]
    assert [(each["tiles"], fitting(each["fits"])) for each in after] == [
        ([7], [(2, 11, 36), (1, 2, 6)]),
        ([3, 4], [(2, 6, 36)]),
    ]
    assert ask(ann, open=[7], dice=[3, 4])["after"] == [{"tiles": [7], "fits": []}]


def test_only_the_best_moves_and_the_one_followed_have_their_throws(ann):
    position = {"rules": {"tiles": 12}, "open": list(range(1, 13)), "dice": [6, 6]}
    moves = [move["tiles"] for move in ask(ann, **position)["moves"]]
    after = ask(ann, **position, move=moves[14])["after"]
    assert [each["tiles"] for each in after] == [*moves[:12], moves[14]]
