import json
import pickle
from fractions import Fraction
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from shutbox import Rules, contest, duel, evaluate, solve
from tests.kit import generators, reference
from tests.kit.commands import shutbox, wrong_call


@pytest.mark.parametrize(
    ("tiles", "rounds", "lead", "share"),
    [
        (9, 1, 0, 0.49675567154212824),
        (9, 5, 0, 0.49864113037460556),
        (9, 2, -10, 0.25717522550596383),
        (12, 1, 0, 0.4992084654982024),
    ],
)
def test_known_values(tiles, rounds, lead, share):
    assert contest(Rules(tiles=tiles), rounds, lead).value == pytest.approx(share, abs=1e-11)


@settings(max_examples=25)
@given(
    generators.rules(most_tiles=4, most_dice=2).filter(lambda rules: rules.scoring != "digits"),
    st.integers(1, 2),
    st.integers(-12, 12),
)
def test_it_agrees_with_exact_fractions(rules, rounds, lead):
    @cache
    def first_share(played, lead):
        if played == 2 * rounds:
            return Fraction(1 + (lead > 0) - (lead < 0), 2)
        # The first player makes the share greatest, and the second makes it least.
        sign = 1 if played % 2 else -1
        best = reference.Solution(
            rules, lambda left: (sign * first_share(played + 1, lead + sign * left),)
        )
        return sign * best.value(reference.fresh(rules))[0]

    best = contest(rules, rounds, lead)
    exact = pytest.approx(first_share(0, lead), abs=1e-12)
    assert (best.value, best.playing().value) == (exact, exact)
    last = best.playing(seat=1, round=rounds, lead=-3).value
    assert last == pytest.approx(1 - first_share(2 * rounds - 1, -3), abs=1e-12)


def test_a_seats_play_is_a_strategy_like_any_other():
    rules = Rules()
    last = pickle.loads(pickle.dumps(contest(rules, rounds=1))).playing(seat=1, lead=-3)
    ends = evaluate(rules, last).distribution
    assert last.value == pytest.approx(ends[0] + ends[1] + ends[2] + ends[3] / 2)
    assert solve(rules, "at-most:2").value < last.moves(range(1, 10), (4, 5))[0].value
    assert [contest(rules, 1, lead).value for lead in (-46, 46, 10**15)] == [0, 1, 1]


def test_a_sure_win_leaves_the_other_player_no_less_than_nothing():
    assert "share: 0.0000%" in shutbox("contest", "junior", "--lead", 21).out


@pytest.mark.parametrize("tiles", [3, 4, 9])
def test_a_contest_that_is_already_won_is_worth_all_of_it_in_every_box(tiles):
    best = contest(Rules(tiles=tiles), lead=100)
    assert best.playing(seat=0).value == 1
    assert best.playing(seat=1, lead=-100).value == 1


def test_a_duel_takes_a_lead():
    rules = Rules(tiles=6)
    ends = evaluate(rules, "hard").distribution.items()
    ahead = sum(p * q for mine, p in ends for theirs, q in ends if mine + 4 < theirs)
    assert duel(rules, "hard", "hard", rounds=1, lead=-4).win == pytest.approx(ahead)
    asked = "duel --tiles 6 --second hard --rounds 1 --lead -4 --json"
    assert json.loads(shutbox(*asked.split()).out)["win"] == pytest.approx(ahead)


def test_the_command_and_what_is_refused():
    answer = shutbox("contest", "--rounds", 2, "--lead", -10, "--json").out
    assert json.loads(answer) == {"value": pytest.approx(0.25717522550596383)}
    wrong_call("digits", "contest", "--scoring", "digits")
    wrong_call("the limit is", "contest", "--variant", "the-300")
    best = contest(Rules(tiles=3), rounds=2)
    for name, wrong in [("seat", 2), ("round", 3), ("round", 0), ("lead", 1.5)]:
        with pytest.raises(ValueError, match=f"{name} must be"):
            best.playing(**{name: wrong})
