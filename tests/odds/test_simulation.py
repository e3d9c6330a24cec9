import random
import tracemalloc
from math import isnan, sqrt

import numpy as np
import pytest

from shutbox import Rules, evaluate, simulate, solve
from shutbox.engine.variants import VARIANTS
from shutbox.odds.library import many_boxes
from shutbox.odds.library.simulation import simulate_with_progress
from tests.kit import reference

SIX = Rules(tiles=6)
TILES = {"the-300": 7, "two-rows": 4, "against-all-odds": 9, "even-stevens": 9, "three-down": 9}


def first(open, dice, moves):
    return moves[0]


class AnyChoice:
    def __call__(self, open, dice, moves):
        return {move: 1 / len(moves) for move in moves}

    def count(self, open, counts):
        return {counts[0]: 0.25, counts[1]: 0.75}


def assert_agrees(found, exact):
    assert abs(found.mean - exact.expected_penalty) < 4 * found.standard_error
    assert set(found.penalties.tolist()) <= exact.distribution.keys()
    shut = exact.shut_chance
    assert abs(found.shut_share - shut) <= 4 * sqrt(shut * (1 - shut) / len(found.penalties))


@pytest.mark.parametrize("name", VARIANTS)
def test_every_variant_agrees_with_its_exact_odds(name):
    rules = Rules.variant(name, tiles=TILES.get(name, 6))
    assert_agrees(simulate(rules, "hard", 50_000, seed=1), evaluate(rules, "hard"))


@pytest.mark.parametrize(
    "strategy",
    [
        "easy",
        "medium",
        solve(SIX, "shut"),
        AnyChoice(),
        lambda open, dice, moves: moves[0] if dice[0] > dice[-1] else moves[-1],
    ],
)
def test_every_kind_of_strategy_agrees_with_its_exact_odds(strategy):
    assert_agrees(simulate(SIX, strategy, 200_000, seed=2), evaluate(SIX, strategy))


@pytest.mark.parametrize("straying", [1, 0.03])
def test_an_unsteady_strategy_is_asked_at_every_decision(straying):
    chance, fresh_boxes = random.Random(3), []

    def unsteady(open, dice, moves):
        fresh_boxes.append(len(open) == 6)
        return moves[-1] if chance.random() < straying / 2 else moves[0]

    def declared(open, dice, moves):
        return {moves[-1]: straying / 2, moves[0]: 1 - straying / 2} if moves[1:] else moves[0]

    assert_agrees(simulate(SIX, unsteady, 4000, seed=3), evaluate(SIX, declared))
    assert sum(fresh_boxes) >= 4000


def test_boxes_played_one_by_one_draw_from_chances_too():
    chance = random.Random(4)

    class Unsteady(AnyChoice):
        def __call__(self, open, dice, moves):
            return chance.choice(moves)

    assert_agrees(simulate(SIX, Unsteady(), 4000, seed=4), evaluate(SIX, AnyChoice()))


def test_the_penalties_are_the_seeds_own_and_in_no_order():
    one, again, other = (simulate(SIX, first, np.int64(20_000), seed) for seed in (5, 5, 6))
    assert np.array_equal(one.penalties, again.penalties)
    assert not np.array_equal(one.penalties, other.penalties)
    assert abs(np.corrcoef(one.penalties[1:], one.penalties[:-1])[0, 1]) < 0.03
    assert (one.mean, one.standard_error, one.shut_share) == pytest.approx(
        (
            one.penalties.mean(),
            one.penalties.std(ddof=1) / sqrt(20_000),
            np.mean(one.penalties == 0),
        )
    )
    assert isnan(simulate(SIX, first, 1).standard_error)


def test_a_result_reads_well():
    never_shut = simulate(Rules(start=[1], one_die="never"), first, 1000)
    assert repr(never_shut) == "Simulation(boxes=1_000, mean=1, standard_error=0, shut_share=0)"
    assert "with 0 of 1,000 shut" in never_shut._repr_html_()
    assert "<td>1</td><td>100.00%</td>" in never_shut._repr_html_()


def test_a_big_box_is_asked_only_about_what_it_meets_in_batches(monkeypatch):
    monkeypatch.setattr(many_boxes, "MOST_POSITIONS", 16)
    rules, asked, shares = Rules.variant("the-300"), [], []

    def noting(open, dice, moves):
        asked.append((open, dice, moves[0]))
        return moves[0]

    found = simulate_with_progress(rules, noting, 40, 7, shares.append)
    reached = {reference.fresh(rules)} | {open - set(move) for open, _, move in asked}
    assert {open for open, _, _ in asked} <= reached
    assert set(found.penalties.tolist()) <= set(map(sum, reached))
    assert (len(found.penalties), shares[-1], shares) == (40, 1, sorted(shares))


def test_little_is_held_beside_the_result():
    tracemalloc.start()
    try:
        found = simulate(Rules(tiles=4), first, 10**6, seed=8)
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < 1.2 * found.penalties.nbytes


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("classic", first), "Give Rules"),
        ((SIX, "brutal"), "easy, medium, hard"),
        ((SIX, lambda *_: (9,)), r"returned \(9,\)"),
        ((SIX, first, 0), "boxes must be a whole number from 1 to 100000000"),
        ((SIX, first, 10**8 + 1), "boxes must be"),
        ((SIX, first, 10.5), "boxes must be"),
        ((SIX, first, 10, -1), "seed must be"),
    ],
)
def test_bad_input(arguments, cause):
    with pytest.raises(ValueError, match=cause):
        simulate(*arguments)
