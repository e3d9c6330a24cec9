from itertools import product

import pytest

from shutbox import Box, Rules, duel, evaluate, solve


def test_a_duel_agrees_with_counting_every_case():
    rules = Rules(tiles=3, scoring="digits")
    mine, theirs = (evaluate(rules, level).distribution.items() for level in ("hard", "easy"))
    chances = {-1: 0, 0: 0, 1: 0}
    for (a, p), (b, q), (c, r), (d, s) in product(mine, mine, theirs, theirs):
        chances[(a + b > c + d) - (a + b < c + d)] += p * q * r * s
    odds = duel(rules, "hard", "easy", rounds=2)
    assert [odds.win, odds.draw, odds.loss] == pytest.approx(list(chances.values()))


def test_a_strategy_may_tell_the_two_dice_apart():
    rules = Rules(tiles=6, cover="single")

    def by_die(which):
        return lambda open, dice, moves: (dice[which],) if (dice[which],) in moves else moves[0]

    assert evaluate(rules, by_die(0)) == evaluate(rules, by_die(-1))


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: solve("classic"), "Give Rules"),
        (lambda: solve(Rules(), "win"), "at-most:N"),
        (lambda: solve(Rules()).moves({10}, (3, 4)), "no tile 10"),
        (lambda: solve(Rules()).moves({1}, (0, 4)), "not 0"),
        (lambda: solve(Rules()).counts(set()), "at least one"),
        (lambda: solve(Rules()).counts(Box(Rules())), r"not Box\(.*Its \.open will do"),
        (lambda: Box(Rules()).shut(solve(Rules()).moves("1-9", 7)[0], 7), r"Its \.tiles will do"),
        (lambda: evaluate(Rules(), "brutal"), "easy, medium, hard"),
        (lambda: evaluate(Rules(), lambda *_: None), "returned None"),
        (lambda: duel(Rules(), "easy", "easy", rounds=0), "1 to 50"),
        (lambda: duel(Rules(scoring="digits"), "easy", "easy"), "too many"),
    ],
)
def test_bad_input(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()


def test_names_and_positions_are_read_as_people_type_them():
    assert Rules.variant("Full House", one_die="LOW_TOTAL") == Rules(tiles=12, one_die="low-total")
    assert evaluate(Rules(), "HARD") == evaluate(Rules(), "hard")
    best = solve(Rules())
    assert (
        best.moves("1-6", "3+4") == best.moves(range(1, 7), 7) == best.moves({*range(1, 7)}, (3, 4))
    )
