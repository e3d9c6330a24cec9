"""The setting `die`, in the library, the environment and the commands, and nowhere else."""

import json
from dataclasses import replace
from math import inf

import numpy as np
import pytest
from hypothesis import given, reject, settings
from hypothesis import strategies as st

from shutbox import Box, Rules, evaluate, simulate, solve
from shutbox.gym import ShutTheBox
from shutbox.odds.solver.sizes import check_solvable
from tests.kit import generators, reference
from tests.kit.commands import shutbox, wrong_call
from tests.kit.visitor import accepted, refused

LOADED = [1, 2, 3, 4, 5, 6, 6]


@st.composite
def with_any_die(draw):
    die = draw(st.integers(2, 9) | st.lists(st.integers(1, 12), min_size=1, max_size=5))
    try:
        return replace(draw(generators.rules(most_tiles=7, most_dice=3)), die=die)
    except ValueError:
        return reject()


@pytest.mark.parametrize(
    ("rules", "penalty", "chance"),
    [
        (Rules(die=8, tiles=12), 19.937526970814865, 0.04866085794816814),
        (Rules(die=20, tiles=12, dice=1), 19.85403646313672, 0.04267484601015625),
        (Rules(die=LOADED), 9.068682407859296, 0.12642179912279827),
        (Rules(die=4, tiles=8, cover="faces"), 17.673262000083923, 0.012869641184806824),
    ],
)
def test_known_values(rules, penalty, chance):
    found = solve(rules).value, solve(rules, "shut").value
    assert found == pytest.approx((penalty, chance), rel=1e-9)


@settings(max_examples=60)
@given(with_any_die())
def test_any_die_agrees_with_exact_fractions(rules):
    (exact,) = reference.Solution(rules, lambda left: (left,)).value(reference.fresh(rules))
    found = solve(rules).value, evaluate(rules, "hard").expected_penalty
    assert found == pytest.approx((exact, exact), rel=1e-11)

    racing = replace(rules, first=None, bust=None)
    throws = [reference.fewest_throws(racing, open) for open in reference.positions(racing)]
    if inf in throws:
        with pytest.raises(ValueError, match="no throw fits"):
            solve(racing, "fastest")
    else:
        fewest = reference.fewest_throws(racing, reference.fresh(racing))
        assert solve(racing, "fastest").value == pytest.approx(fewest, rel=1e-11)


@pytest.mark.parametrize(
    "rules", [Rules(tiles=12, die=8), Rules(tiles=12, die=3, dice=4), Rules(tiles=3, dice=1)]
)
def test_tiles_that_start_shut_change_nothing_however_high(rules):
    big = replace(rules, tiles=14, start=range(1, rules.tiles + 1))
    assert solve(big).value == pytest.approx(solve(rules).value, rel=1e-12)


def test_random_dice_have_the_dies_faces():
    rules, rng = Rules(tiles=6, die=[1, 3, 3, 3, 8], dice=1), np.random.default_rng(0)

    def unsteady(open, dice, moves):
        return moves[rng.integers(len(moves))]

    def at_random(open, dice, moves):
        return {move: 1 / len(moves) for move in moves}

    exact = evaluate(rules, at_random).expected_penalty
    for strategy in (unsteady, at_random):
        run = simulate(rules, strategy, boxes=3000, seed=1)
        assert abs(run.mean - exact) < 3 * run.standard_error
    env = ShutTheBox(rules)
    thrown = [env.reset(seed=seed) and env.step(0)[0] for seed in range(300)]
    assert all(each in env.observation_space for each in thrown)
    assert np.bincount([each[-1] for each in thrown]) / 300 == pytest.approx(
        [0, 0.2, 0, 0.6, 0, 0, 0, 0, 0.2], abs=0.07
    )


def test_a_die_as_people_write_it():
    assert len({Rules(die=die) for die in (8, "8", " D8", "1-8", range(8, 0, -1), np.int8(8))}) == 1
    assert (Rules(die="d6"), repr(Rules(die="6,6,1"))) == (Rules(), "Rules(die=(1, 6, 6))")
    for wrong in (1, 21, True, 6.0, None, "", "d", [], [0, 6], [21], [6] * 21, [1.5], "d100"):
        with pytest.raises(ValueError, match="die must be"):
            Rules(die=wrong)
    with pytest.raises(ValueError, match="die must be"):
        Rules(die={1: 1, 6: 5})
    assert Rules(die=8, bust=16).bust == 16
    with pytest.raises(ValueError, match="from 1 to 8"):
        Rules(die=4, tiles=8, bust=9)
    with pytest.raises(ValueError, match="shows 2 or 7, not 3"):
        Box(Rules(die=[2, 7, 7])).moves((2, 3))


def test_a_box_with_too_many_moves_is_refused_at_once():
    huge = Rules(tiles=24, die=20, operations=["multiply"])
    for use in (solve, Box, ShutTheBox, lambda rules: simulate(rules, "easy")):
        with pytest.raises(ValueError, match="limit is 100,000"):
            use(huge)
    with pytest.raises(ValueError, match="too many moves to solve"):
        solve(Rules(tiles=24, die=20))
    with pytest.raises(ValueError, match="up to 10,000,000"):
        evaluate(Rules(tiles=12, die=20, dice=4), "easy")


def test_a_cover_of_few_tiles_has_few_moves_however_big_the_die():
    rules = Rules(tiles=24, die=20, operations=["multiply"], cover="two")
    assert Box(rules).moves((12, 12)) == []
    assert Box(rules).moves((5, 9)) == [(21, 24), (22, 23)]
    assert len(ShutTheBox(replace(rules, cover="single")).actions) == 2 + 23  # no throw makes 23
    check_solvable(replace(rules, cover="single"))


def test_a_refusal_names_the_true_cause():
    with pytest.raises(ValueError, match="no faces add up to it"):
        Box(Rules(die=[2, 7, 7])).moves(5)
    with pytest.raises(ValueError, match="Use another die"):
        solve(Rules(die=[2, 4, 6]), "fastest")


def test_a_long_game_in_which_no_throw_fits_is_even():
    answer = shutbox("solve", "--tiles", 2, "--die", "4,5", "--format", "long", "--json").out
    assert json.loads(answer) == {"value": 0.5}


def test_the_commands_take_it_but_no_game_does(ann):
    answer = json.loads(shutbox("solve", "--die", "1,2,3,4,5,6,6", "--json").out)
    assert answer["value"] == pytest.approx(9.068682407859296)
    for command in ("advise --roll 8,8", "evaluate", "duel", "simulate", "contest"):
        assert shutbox(*command.split(), "--die", "d8", "--tiles", 5).status == 0
    wrong_call("six-sided", "play", "--die", 8)
    for die in (8, LOADED):
        table = {"format": "rounds", "rules": {"die": die}, "seats": [{"name": "Ann"}]}
        refused(ann.post("/games", json=table), 422, "for-study", "six-sided")
        refused(ann.post("/classes", json={"rules": {"die": die}}), 422, "for-study")
        question = json.dumps({"rules": {"die": die}, "open": [1]})
        assert (
            accepted(ann.get("/advice", params={"question": question}))["problem"]["code"]
            == "for-study"
        )
