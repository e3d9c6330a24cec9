import json
from dataclasses import asdict
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from shutbox.engine.formats import Rounds
from shutbox.engine.rules import Rules
from shutbox.play.actions import Action
from shutbox.play.dealer import act, deal
from shutbox.play.records.record import read_record, record_of
from shutbox.play.records.verify import FalseRecordError, verify
from shutbox.play.review import label_of, review
from shutbox.play.setup import Seat, Setup
from shutbox.play.views import Viewpoint
from tests.kit import generators, reference
from tests.kit.playing import play_at_random
from tests.kit.serving import seed_number


@settings(max_examples=80)
@given(
    generators.setups(12, ("match", "drop-out", "rounds", "stake")), generators.seeds, st.integers()
)
def test_penalty_is_expected_less_luck_plus_cost(setup, seed, choices):
    game = play_at_random(setup, seed, Random(choices))
    found = review(game)
    for seat, score in zip(found.seats, game.position.scores, strict=True):
        assert seat.expected - seat.luck + seat.cost == pytest.approx(
            score.total, abs=1e-9 * (1 + seat.expected)
        )
    for decision in found.decisions:
        assert decision.cost >= 0
        if setup.seats[decision.seat].computer == "hard" and not decision.for_the_win:
            assert decision.cost == 0


def test_luck_and_cost_of_one_box_by_the_plain_reference():
    rules = Rules(start=[1, 2, 3, 7])
    game = deal(Setup(Rounds(1), rules, (Seat(),), real_dice=True), bytes(32))
    for action in (
        Action("roll", dice=(1, 2)),
        Action("shut", tiles=(1, 2)),
        Action("roll", dice=(6, 6)),
    ):
        game = act(game, action)
    exact = reference.Solution(rules, lambda left: (left,))
    fresh, *options = (
        float(exact.value(frozenset(open))[0]) for open in ({1, 2, 3, 7}, {3, 7}, {1, 2, 7})
    )
    (seat,) = review(game).seats
    assert seat.cost == pytest.approx(options[0] - min(options))
    assert seat.luck == pytest.approx(fresh - min(options) + options[0] - 10)
    assert (seat.cost > 0, seat.accuracy) == (True, 0)
    assert (seat.decisions, seat.best) == (1, 0)
    assert [each.label for each in review(game).decisions] == [label_of(seat.cost, fresh)]


def test_a_label_goes_by_the_share_of_one_box():
    labels = {0: "best", 1e-6: "close", 0.99: "close", 1: "slip", 3.99: "slip", 4: "blunder"}
    assert {cost: label_of(cost, 20) for cost in labels} == labels


def test_hard_playing_for_the_win_is_marked_so():
    games = (play_at_random(Setup.match("hard"), seed_number(n), Random(n)) for n in range(150))
    costly = [
        each for game in games for each in review(game).decisions if each.seat == 1 and each.cost
    ]
    assert {(each.round, each.for_the_win) for each in costly} == {(5, True)}


def test_the_biggest_table_has_a_review_of_bounded_size():
    seats = (Seat(), *[Seat("hard")] * 11)
    game = deal(Setup(Rounds(50), Rules(tiles=12, dice=4), seats, real_dice=True), bytes(32))
    while game.position.turn:
        game = act(game, Action("leave", tiles=(1,)))
    found = review(game)
    assert len(found.decisions) > 3000
    assert len(json.dumps(asdict(found))) < 1_000_000


def altered(record, kind, random):
    def another_hex(text):
        at = random.randrange(64)
        return text[:at] + random.choice("0123456789abcdef".replace(text[at], "")) + text[at + 1 :]

    events = record["events"]
    if kind in ("seed", "commitment"):
        record[kind] = another_hex(record[kind])
    elif kind == "throw":
        dice = random.choice([event["dice"] for event in events if "dice" in event])
        at = random.randrange(len(dice))
        dice[at] = (dice[at] + random.randrange(5)) % 6 + 1
    elif kind == "move" and (shuts := [event for event in events if "tiles" in event]):
        shut = random.choice(shuts)
        shut["tiles"] = sorted(set(shut["tiles"]) ^ {random.randint(1, record["rules"]["tiles"])})
    elif kind == "event":
        del events[random.randrange(len(events))]
    elif kind == "winners":
        record["result"]["winners"].append(0)
    else:
        random.choice(record["seats"])[random.choice(["total", "chips"])] += 1
    return record


@settings(max_examples=60)
@given(generators.setups(), generators.seeds, st.integers())
def test_a_true_record_holds_and_any_change_to_it_is_found(setup, seed, choices):
    random = Random(choices)
    game = play_at_random(setup, seed, random)
    saved = json.dumps(record_of(game, Viewpoint(seed_revealed=True)))
    assert verify(read_record(saved.encode())).game.position.scores == game.position.scores
    for kind in ("seed", "commitment", "throw", "move", "event", "winners", "score"):
        with pytest.raises(FalseRecordError):
            verify(read_record(json.dumps(altered(json.loads(saved), kind, random)).encode()))
