import json
import pickle
import random

import numpy as np
import pytest

from shutbox import Box, Rules, duel, solve
from shutbox.engine.variants import VARIANTS
from tests.kit import reference


@pytest.mark.parametrize(
    "rules",
    [*map(Rules.variant, VARIANTS), Rules(rows=2), Rules(first=9, bust=7, start=[1, 2, 4, 9])],
    ids=repr,
)
def test_stepping_keeps_to_the_rules(rules):
    chance = random.Random(1)
    for _ in range(5):
        box = Box(rules)
        while box.open:
            assert box.penalty == reference.penalty(rules, box.open)
            dice = tuple(chance.choices(range(1, 7), k=chance.choice(box.counts)))
            if not (moves := box.moves(dice)):
                break
            move = chance.choice(moves)
            assert box.shut(move, dice) == Box(rules, box.open - set(move))
            box = box.shut(move, dice)


def test_a_box_is_a_value():
    box = Box(Rules(tiles=6), open={1, 2, 5})
    assert box.moves((3, 4)) == box.moves(7) == [(2, 5)]
    assert {box, pickle.loads(pickle.dumps(box)), Box(Rules(tiles=6), [5, 2, 1])} == {box}
    assert repr(box) == "Box(Rules(tiles=6), open={1, 2, 5})"
    with pytest.raises(AttributeError):
        box.open = frozenset()
    shut = box.shut((5, 2, 1), dice=(4, 4))
    assert (shut.open, shut.penalty, shut.counts, shut.moves((1, 1))) == (set(), 0, (), [])


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: Box("classic"), "Give Rules"),
        (lambda: Box(Rules(), {10}), "no tile 10"),
        (lambda: Box(Rules(rows=2), {1}), "behind it"),
        (lambda: Box(Rules()).moves((3,)), "must be 2, not 1"),
        (lambda: Box(Rules()).moves((3, 7)), "not 7"),
        (lambda: Box(Rules()).shut((1, 2), (3, 4)), r"can't shut 1\+2"),
        (lambda: Box(Rules(), {1, 7}).shut((3, 4), (3, 4)), "3 is already shut"),
        (lambda: Box(Rules(bust=7)).shut((7,), (3, 4)), "ends the box"),
        (lambda: Box(Rules(), ()).shut((7,), (3, 4)), "already shut"),
    ],
)
def test_illegal_steps(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()


def test_numpy_will_do_for_numbers_and_lists():
    plain = {"tiles": 9, "dice": 2, "first": 4, "bust": 7, "rows": 1}
    given = {name: np.uint8(number) for name, number in plain.items()}
    rules = Rules(**given, start=np.arange(1, 7), operations=np.array(["add"]))
    assert json.dumps(rules.settings()) == json.dumps(Rules(**plain, start=range(1, 7)).settings())
    tiles, dice = np.array([1, 2, 5]), np.array([3, 4], np.int8)
    assert Box(Rules(), tiles).shut(tiles[1:], dice).open == {1}
    assert solve(Rules()).moves(tiles, np.array(7)) == solve(Rules()).moves(tiles, dice)
    assert duel(rules, "easy", "hard", np.int64(2)) == duel(rules, "easy", "hard", 2)


@pytest.mark.parametrize("number", [True, np.True_, 1.0, np.float64(1), np.array(1.0)])
def test_other_things_are_not_numbers(number):
    for call in (
        lambda: Rules(dice=number, tiles=6),
        lambda: Rules(start=[number]),
        lambda: Box(Rules(), [number]),
    ):
        with pytest.raises(ValueError, match="number"):
            call()
