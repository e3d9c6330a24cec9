from itertools import combinations

import pytest

from shutbox.engine.rules import Rules
from shutbox.engine.tiles import mask_of, tiles_of
from shutbox.odds.computers import computer
from tests.kit import reference
from tests.kit.figures import PLAYERS


def outcome(level, rules):
    player = computer(level, rules)
    return reference.outcome(
        rules,
        lambda open: player.count(mask_of(open)),
        lambda open, dice: set(tiles_of(player.move(mask_of(open), dice))),
    )


# Fractions are slow on twelve tiles, whose figures the tests of `evaluate` hold anyway.
@pytest.mark.parametrize(
    ("rules", "level", "penalty", "chance"), [row for row in PLAYERS if not row[0]]
)
def test_easy_and_medium_give_their_known_results(rules, level, penalty, chance):
    assert outcome(level, Rules(**rules)) == pytest.approx((penalty, chance), rel=1e-9)


def test_hard_gives_the_lowest_expected_penalty():
    assert outcome("hard", Rules(tiles=12))[0] == pytest.approx(35.07547987990516, rel=1e-9)


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_a_compulsory_single_die_is_obeyed(level):
    assert computer(level, Rules(one_die="high-shut-forced")).count(mask_of([5, 6])) == 1


@pytest.mark.parametrize(
    ("tiles", "to_beat"), [(12, 30), (9, None), (9, -4), (9, 0), (9, 1), (9, 9), (9, 17), (9, 99)]
)
def test_every_choice_of_hard_is_the_exact_one_ties_included(tiles, to_beat):
    def loss(left):
        return (left,) if to_beat is None else (-(left < to_beat), -(left == to_beat), left)

    rules = Rules(tiles=tiles)
    hard, exact = computer("hard", rules, to_beat), reference.Solution(rules, loss)
    for size in range(1, tiles + 1):
        for open in map(frozenset, combinations(range(1, tiles + 1), size)):
            assert hard.count(mask_of(open)) == exact.best_count(open)
            for dice in [(1,), *((total // 2, (total + 1) // 2) for total in range(2, 13))]:
                if reference.moves(rules, open, dice):
                    assert hard.move(mask_of(open), dice) == mask_of(exact.best_move(open, dice))


@pytest.mark.parametrize(
    "rules", [Rules(tiles=4, rows=2), Rules(tiles=7, operations="add,subtract,multiply")]
)
@pytest.mark.parametrize("to_beat", [None, 1, 6])
def test_hard_settles_ties_exactly_on_two_rows_and_with_operations(rules, to_beat):
    def loss(left):
        return (left,) if to_beat is None else (-(left < to_beat), -(left == to_beat), left)

    hard, exact = computer("hard", rules, to_beat), reference.Solution(rules, loss)
    for open in reference.positions(rules) - {frozenset()}:
        assert hard.count(mask_of(open)) == exact.best_count(open)
        for dice, _ in reference.throws(2):
            if reference.moves(rules, open, dice):
                assert hard.move(mask_of(open), dice) == mask_of(exact.best_move(open, dice))


def test_easy_and_medium_on_two_rows():
    """Tile 12 is the back 3, tile 13 the back 4, and tile 18 the 9 behind the front 1."""
    easy, medium = (computer(level, Rules(rows=2)) for level in ("easy", "medium"))
    open = mask_of([3, 4, 12, 13, 14, 15, 16])
    assert tiles_of(easy.move(open, (3, 4))) == (3, 4)
    assert tiles_of(easy.move(open, (3, 3))) == (3, 12)
    assert tiles_of(medium.move(open, (4, 4))) == (3, 14)
    assert (medium.count(mask_of([1, 18])), medium.count(mask_of([12, 13]))) == (1, 2)
