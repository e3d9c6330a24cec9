import json

import pytest

from shutbox.play.records.record import VERSION, read_record
from shutbox.play.records.verify import FalseRecordError, verify
from tests.kit.commands import answer
from tests.kit.visitor import accepted

SEATS = [{"name": "Ann", "hints": True}, {"computer": "easy"}, {"computer": "hard"}]


def record_of(visitor, game):
    return accepted(visitor.get(f"/games/{game['id']}/record"))


def verified(record):
    return verify(read_record(json.dumps(record).encode()))


@pytest.mark.parametrize(
    "settings",
    [
        {"format": "stake", "rules": {"rows": 1, "operations": ["add"]}},
        {"format": "stake", "variant": "two-rows"},
        {"format": "long", "variant": "take-away", "seats": SEATS[::2]},
        {"format": "race", "variant": "times-tables"},
        {"format": "race", "miss": "out"},
        {"format": "first-to", "limit": 60},
    ],
)
def test_every_kind_of_game_has_a_record_that_holds(server, ann, settings, tmp_path):
    game = server.play(ann, ann.start(**{"seats": SEATS} | settings))
    record = record_of(ann, game)
    assert (record["version"], len(verified(record).game.steps)) == (VERSION, game["event_count"])
    if game["reviewable"]:
        (tmp_path / "record").write_text(json.dumps(record))
        for seat in answer("review", tmp_path / "record")["seats"]:
            assert seat["penalty"] == pytest.approx(seat["expected"] - seat["luck"] + seat["cost"])


def test_a_challenge_may_have_its_own_box(server, ann):
    challenge = accepted(ann.post("/challenges", json={"variant": "junior"}))
    setup = verified(
        record_of(ann, server.play(ann, ann.start(challenge=challenge["id"])))
    ).game.setup
    assert (setup.rules.tiles, setup.level) == (6, "medium")


def test_a_race_with_a_forged_box_or_miss_is_false(server, ann):
    record = record_of(ann, server.play(ann, ann.start("race", seats=SEATS)))
    loser = next(seat for seat in record["seats"] if seat["tiles"])
    forged = [seat | {"tiles": []} if seat is loser else seat for seat in record["seats"]]
    with pytest.raises(FalseRecordError, match="'tiles'"):
        verified(record | {"seats": forged})
    with pytest.raises(FalseRecordError, match="Event"):
        verified(record | {"miss": "out"})
