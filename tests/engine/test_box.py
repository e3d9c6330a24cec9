from functools import partial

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
        (Rules(operations="add,subtract"), [1, 2, 4, 8], (6, 2), [(8,), (4,)]),
        (Rules(operations="add,divide"), [1, 2, 3, 8], (2, 6), [(8,), (3,), (1, 2)]),
        (Rules(operations="add,multiply"), [2, 3, 6, 7], (3, 3), [(2, 7), (3, 6), (6,)]),
        (Rules(tiles=5, operations="subtract"), [1, 5], (4, 4), []),
        (Rules(cover="faces", operations="multiply"), ALL, (2, 3), [(6,), (2, 3)]),
        (Rules(bust=8, operations="add,multiply"), [8], (2, 4), [(8,)]),
        # Tile 10 is the 1 behind the 9, 11 the 2 behind the 8, and 18 the 9 behind the 1.
        (Rules(rows=2), [1, 9, 10, 18], (5, 5), [(1, 9), (9, 10), (1, 18)]),
        (Rules(rows=2), [2, 10, 11, 17], (1, 2), [(2, 10), (10, 11)]),
        (Rules(rows=2), [1, 18], (4, 5), []),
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
    if rules.rows == 2:  # whatever is behind an open tile is open
        open |= {2 * rules.tiles + 1 - tile for tile in open if tile <= rules.tiles}
    counts = box.counts(rules, mask_of(open))
    assert set(counts) == reference.counts(rules, open)
    dice = data.draw(st.tuples(*[st.integers(1, 6)] * data.draw(st.sampled_from(counts))))
    moves = box.moves(rules, mask_of(open), dice)
    expected = sorted(reference.moves(rules, open, dice), key=partial(reference.height, rules))
    assert list(moves) == list(map(mask_of, reversed(expected)))
    assert box.penalty(rules, mask_of(open)) == reference.penalty(rules, open)
