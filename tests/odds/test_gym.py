import pickle
import subprocess
import sys

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

from shutbox import Box, Rules, evaluate, solve
from shutbox.engine.variants import VARIANTS
from tests.kit import reference


def make(rules):
    return gymnasium.make("shutbox.gym:ShutTheBox-v0", rules=rules)


@pytest.mark.parametrize("name", VARIANTS)
def test_every_variant_keeps_to_the_rules_and_to_gymnasiums(name):
    rules = Rules.variant(name)
    env = make(rules)
    check_env(env.unwrapped)
    env.action_space.seed(1)
    actions, tiles = env.unwrapped.actions, rules.tiles * rules.rows
    for seed in range(5):
        (seen, info), ended, total = env.reset(seed=seed), False, 0
        box, dice = Box(rules), ()
        while not ended:
            legal = {actions[number] for number in info["action_mask"].nonzero()[0]}
            assert legal == set(box.moves(dice) if dice else box.counts)
            action = env.action_space.sample(info["action_mask"])
            seen, reward, ended, _, info = env.step(action)
            box = box.shut(actions[action], dice) if dice else box
            assert {tile + 1 for tile in seen[:tiles].nonzero()[0]} == box.open
            dice, total = tuple(filter(None, seen[tiles:].tolist())), total + reward
            assert isinstance(actions[action], tuple) or len(dice) == actions[action]
        assert (box.moves(dice), info["action_mask"].any()) == ([], False)
        assert total == -reference.penalty(rules, box.open)


def test_a_first_throw_that_fits_nothing_is_scored():
    env = make(Rules(start=[1], one_die="never"))
    env.reset(seed=1)
    assert env.step(0)[1:3] == (-1, True)


def test_an_illegal_action_gives_the_box_up():
    env = make(Rules())
    env.reset(seed=1)
    for nonsense in (-1, 10**6, 0.5, "throw"):
        with pytest.raises(ValueError, match="An action is a whole number from 0 to"):
            env.unwrapped.step(nonsense)
    _, reward, ended, _, info = env.step(env.unwrapped.actions.index(1))
    assert (reward, ended, info["illegal_action"]) == (-45, True, True)
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step(0)


@pytest.mark.parametrize("rules", [Rules(tiles=6), Rules(tiles=3, rows=2)], ids=repr)
def test_a_policy_is_scored_exactly(rules):
    env, best = make(rules).unwrapped, solve(rules)

    def policy(seen, mask):
        open, dice = seen[:6].nonzero()[0] + 1, [face for face in seen[6:] if face]
        choice = best.moves(open, dice)[0].tiles if dice else best.counts(open)[0].count
        assert mask[env.actions.index(choice)]
        return env.actions.index(choice)

    assert evaluate(rules, env.strategy(policy)).expected_penalty == pytest.approx(best.value)
    with pytest.raises(ValueError, match="not one of"):
        evaluate(rules, env.strategy(lambda seen, mask: 0))


def evenly(seen, mask):
    return dict(enumerate(mask / mask.sum()))


def test_a_policy_may_answer_with_chances_and_be_pickled():
    def any_move(open, dice, moves):
        return dict.fromkeys(moves, 1 / len(moves))

    any_move.count = lambda open, counts: dict.fromkeys(counts, 1 / len(counts))
    rules = Rules(tiles=4)
    strategy = pickle.loads(pickle.dumps(make(rules).unwrapped.strategy(evenly)))
    expected = evaluate(rules, any_move).distribution
    assert evaluate(rules, strategy).distribution == pytest.approx(expected)


@pytest.mark.parametrize(
    "other", [Rules(tiles=5, cover="single"), Rules(tiles=4, dice=3)], ids=repr
)
def test_a_policy_is_not_shown_a_box_that_its_observation_cannot_hold(other):
    with pytest.raises(ValueError, match=r"This policy is for Rules\(tiles=4\)"):
        evaluate(other, make(Rules(tiles=4)).unwrapped.strategy(evenly))


def test_numpys_integers_will_do_for_seeds_and_actions():
    env, thrown = make(Rules()), []
    for kind in (int, np.uint64):
        env.reset(seed=kind(3))
        thrown.append(env.step(kind(0))[0].tolist())
    assert thrown[0] == thrown[1]


def test_only_the_environment_needs_gymnasium():
    program = "import sys; sys.modules['gymnasium'] = None; import shutbox.gym"
    ran = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert "ModuleNotFoundError: The environment needs Gymnasium" in ran.stderr


def test_it_can_be_made_as_stable_baselines_asks_and_draws_its_tiles():
    env = gymnasium.make("shutbox.gym:ShutTheBox-v0", render_mode="rgb_array")
    env.reset(seed=1)
    frames, action = [env.render()], 0
    for _ in range(2):
        action = env.step(action)[-1]["action_mask"].argmax()
        frames.append(env.render())
    assert {(each.shape, each.dtype.name) for each in frames} == {((96, 432, 3), "uint8")}
    fresh, thrown, moved = frames
    assert (fresh[:48] == thrown[:48]).all()
    assert (fresh[48:] == moved[48:]).all()
    assert fresh[48:].sum() < thrown[48:].sum()
    assert moved[:48].sum() < fresh[:48].sum()
