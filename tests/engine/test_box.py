import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from shutbox.engine import box
from shutbox.engine.rules import Rules
from shutbox.engine.tiles import mask_of, tiles_of
from tests.kit import generators, reference

ALL = range(1, 10)


@pytest.mark.parametrize(
    ("rules", "open", "dice", "expected"),
    [
        (Rules(), ALL, (3, 4), [(7,), (1, 6), (2, 5), (3, 4), (1, 2, 4)]),
        (Rules(), [1, 5, 9], (3, 4), []),
        (Rules(), [1], (1,), [(1,)]),
        (Rules(cover="two"), ALL, (3, 4), [(7,), (1, 6), (2, 5), (3, 4)]),
        (Rules(cover="faces"), ALL, (3, 4), [(7,), (3, 4)]),
        (Rules(cover="faces"), ALL, (3, 3), [(6,)]),
        (Rules(cover="faces"), ALL, (5, 5), []),
        (Rules(cover="single"), ALL, (3, 4), [(7,), (4,), (3,)]),
        (Rules(cover="single"), ALL, (6, 6), [(6,)]),
        (Rules(first=2), ALL, (3, 4), [(2, 5), (1, 2, 4)]),
        (Rules(first=2), ALL, (1, 3), []),
        (Rules(first=2), [1, 3, 4], (1, 3), [(4,), (1, 3)]),
        (Rules(bust=7), ALL, (3, 4), []),
    ],
)
def test_moves_come_highest_tiles_first(rules, open, dice, expected):
    assert [tiles_of(move) for move in box.moves(rules, mask_of(open), dice)] == expected


@pytest.mark.parametrize(
    ("one_die", "expected"),
    [
        ("high-shut", [(2,), (2, 1), (2, 1), (2, 1), (2, 1)]),
        ("never", [(2,), (2,), (2,), (2,), (2,)]),
        ("low-total", [(2,), (2,), (2, 1), (2, 1), (2, 1)]),
        ("forced", [(2,), (2, 1), (2, 1), (1,), (1,)]),
        ("high-shut-forced", [(2,), (1,), (1,), (1,), (1,)]),
        ("low-total-forced", [(2,), (2,), (1,), (1,), (1,)]),
        ("lone-one", [(2,), (2,), (2,), (2,), (1,)]),
    ],
)
def test_one_die_rules_at_their_edges(one_die, expected):
    positions = [[7], [1, 6], [2, 4], [2, 3], [1]]
    assert [box.counts(Rules(one_die=one_die), mask_of(open)) for open in positions] == expected


@pytest.mark.parametrize(
    ("scoring", "expected"), [("sum", [15, 12, 0]), ("digits", [159, 210, 0]), ("count", [3, 2, 0])]
)
def test_penalties(scoring, expected):
    rules = Rules(tiles=10, scoring=scoring)
    assert [box.penalty(rules, mask_of(open)) for open in ([1, 5, 9], [2, 10], [])] == expected


@settings(max_examples=400)
@given(generators.rules(most_tiles=14), st.data())
def test_a_box_agrees_with_the_plain_reference(rules, data):
    fresh = reference.fresh(rules)
    open = data.draw(st.just(fresh) | st.frozensets(st.sampled_from(sorted(fresh)), min_size=1))
    counts = box.counts(rules, mask_of(open))
    assert set(counts) == reference.counts(rules, open)
    dice = data.draw(st.tuples(*[st.integers(1, 6)] * data.draw(st.sampled_from(counts))))
    moves = box.moves(rules, mask_of(open), dice)
    assert sorted(moves) == sorted(map(mask_of, reference.moves(rules, open, dice)))
    assert box.penalty(rules, mask_of(open)) == reference.penalty(rules, open)
