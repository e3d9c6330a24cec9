"""The device's engine, held to Python's on the same seeded requests."""

import json
from random import Random

import pytest

from shutbox.engine.format import MOST_ROUNDS
from shutbox.engine.formats import TABLE_FORMATS
from shutbox.engine.rules import Rules
from shutbox.engine.settings import played_settings
from shutbox.engine.variants import VARIANTS
from tests.kit import python_engine as authority
from tests.kit import random_requests as requests
from tests.kit.twin_engines import DisparityError, twins

PAIR = [{"name": "Ann", "hints": True}, {"name": "Bo"}]
AGAINST_HARD = [{"name": "Ann", "hints": True}, {"computer": "hard"}]


@pytest.fixture(scope="module")
def both():
    with twins() as started:
        yield started


def sound_play(random, game):
    turn = game["turn"]
    if turn and turn["dice"]:
        return {"type": "shut", "tiles": turn["moves"][0]}
    return {"type": "roll"}


def test_every_game_is_equal_under_generated_settings(both):
    before = both.games
    for number in range(40):
        random = Random(number)
        rules = requests.sound_rules(random, random.choice([9, 9, 12, 24]))
        for name in TABLE_FORMATS:
            both.play(random, requests.table(random, name, rules), most_actions=40)
    assert both.games - before > 200


@pytest.mark.parametrize("level", [None, *requests.LEVELS])
def test_a_match_is_equal_at_every_level(both, level):
    for number in range(3):
        both.play(Random(number), {"format": "match", "level": level})


def test_hard_plays_every_variant_alike_with_a_score_to_beat(both):
    for name, rules in VARIANTS.items():
        seats = AGAINST_HARD if rules.get("tiles", 0) <= 12 else PAIR[1:]
        table = {"format": "rounds", "rounds": 1, "rules": rules, "seats": seats}
        both.play(Random(name), json.loads(json.dumps(table)), sound_play)
        both.trial({"format": "drop-out", "rules": rules, "seats": PAIR[1:] * 2})


def test_hard_settles_ties_alike(both):
    """Counting tiles, on a small box, makes many choices equal under one goal or two."""
    rules = {"tiles": 7, "scoring": "count"}
    for number in range(40):
        table = {"format": "rounds", "rounds": 1 + number % 2, "rules": rules}
        both.play(Random(number), table | {"seats": AGAINST_HARD}, sound_play)


@pytest.mark.parametrize(
    "rules", [{}, {"tiles": 6}, {"cover": "faces", "operations": ["multiply", "subtract"]}]
)
def test_hard_plays_the_long_game_alike(both, rules):
    """On the last box no throw turns the 7, so the first seat can never win."""
    for number in range(4):
        table = {"format": "long", "rules": rules, "seats": AGAINST_HARD}
        both.play(Random(number), table, sound_play, most_actions=60)


@pytest.mark.parametrize(
    ("settings", "ending"),
    [
        ({"format": "drop-out", "limit": 43 * MOST_ROUNDS}, "drop-out: lowest-total"),  # just met
        ({"format": "first-to"}, "first-to: most-points"),
        ({"format": "stake"}, "stake: most-chips"),
        ({"format": "race"}, "race: lowest-total"),
        ({"format": "long"}, "long: out-of-turns"),
    ],
)
def test_a_game_that_gets_nowhere_ends_alike(both, settings, ending):
    def snake_eyes(random, game):
        throwing = game["turn"] and not game["turn"]["dice"]
        return {"type": "roll", "dice": [1, 1]} if throwing else sound_play(random, game)

    before = both.met[ending]
    table = settings | {"seats": PAIR[1:] * 2, "real_dice": True}
    both.play(Random(0), table, snake_eyes, most_actions=2100)
    assert both.met[ending] == before + 1


def test_a_seat_that_is_away_at_a_rematch_comes_back_alike(both):
    """That raises the version of the rematch's record."""
    first = [{"type": "hand-over", "seat": 1}, {"type": "leave", "tiles": [1]}, {"type": "rematch"}]
    actions = iter([*first, {"type": "roll"}, {"type": "take-back"}])
    table = {"format": "rounds", "rounds": 1, "seats": PAIR, "real_dice": True}
    before = both.games
    both.play(Random(0), table, lambda *_: next(actions, {"type": "roll"}), most_actions=4)
    assert both.games == before + 2


def test_trials_are_equal(both):
    for number in range(400):
        both.trial(requests.trial(Random(number), 8 if number % 4 else 14))


def test_a_default_limit_rounds_halves_alike(both):
    rules = {"tiles": 7, "scoring": "count", "cover": "two", "one_die": "never"}
    both.trial({"format": "drop-out", "rules": rules, "seats": PAIR})


def test_advice_is_equal(both):
    for number in range(30):
        random = Random(number)
        rules = requests.sound_rules(random, random.choice([8, 10, 10, 24]))
        for _ in range(6):
            both.advice(requests.question(random, rules))


def test_advice_is_equal_where_play_never_comes_and_no_throw_fits(both):
    rules = {"tiles": 2, "dice": 3, "one_die": "lone-one"}
    both.advice({"rules": rules, "open": [2], "goal": "fastest"})


def test_a_difference_is_found(both, monkeypatch):
    monkeypatch.setattr("shutbox.engine.formats.match.ROUND_POINTS", 99)
    with pytest.raises(DisparityError, match="points is"):
        both.play(Random(0), {"format": "match"})


def one_by_one(kind):
    for each in played_settings(kind):
        choices = [[*each.default, word] if each.many else word for word in each.choices]
        yield from ({each.name: value} for value in [each.default, *choices])


def test_the_device_takes_every_setting_and_every_choice(both):
    tables = [{"format": "rounds", "rules": each} for each in one_by_one(Rules)]
    for name, kind in TABLE_FORMATS.items():
        tables += [{"format": name, **each} for each in one_by_one(kind)]
    for table in tables:
        table["seats"] = PAIR
        assert authority.trial(table)["problem"] is None
        both.trial(table)
