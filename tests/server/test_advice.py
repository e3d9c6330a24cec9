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


def test_a_goal_is_never_a_file(ann):
    assert ask(ann, open=[1], goal="x.py:f")["problem"]["code"] == "bad-goal"
