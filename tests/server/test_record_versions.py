import json

import pytest

from shutbox.play.records.record import read_record
from shutbox.play.records.verify import FalseRecordError, verify
from tests.kit.commands import answer
from tests.kit.visitor import accepted

SEATS = [{"name": "Ann", "hints": True}, {"computer": "easy"}, {"computer": "hard"}]


def record_of(visitor, game):
    return accepted(visitor.get(f"/games/{game['id']}/record"))


def verified(record):
    return verify(read_record(json.dumps(record).encode()))


@pytest.mark.parametrize(
    ("settings", "version"),
    [
        ({"format": "stake", "rules": {"rows": 1, "operations": ["add"]}}, 1),
        ({"format": "stake", "variant": "two-rows"}, 2),
        ({"format": "long", "variant": "take-away", "seats": SEATS[::2]}, 2),
        ({"format": "race", "variant": "times-tables"}, 2),
        ({"format": "race", "miss": "out"}, 2),
        ({"format": "first-to", "limit": 60}, 2),
    ],
)
def test_a_record_is_version_2_only_when_it_must_be(server, ann, settings, version, tmp_path):
    game = server.play(ann, ann.start(**{"seats": SEATS} | settings))
    record = record_of(ann, game)
    assert (record["version"], len(verified(record).game.steps)) == (version, game["event_count"])
    if version == 1:
        assert not {"rows", "operations", "miss"} & {*record, *record["rules"]}
    else:
        with pytest.raises(FalseRecordError, match="needs 2"):
            verified(record | {"version": 1})
    if game["reviewable"]:
        (tmp_path / "record").write_text(json.dumps(record))
        for seat in answer("review", tmp_path / "record")["seats"]:
            assert seat["penalty"] == pytest.approx(seat["expected"] - seat["luck"] + seat["cost"])


@pytest.mark.parametrize(("variant", "version"), [("classic", 1), ("junior", 2)])
def test_a_challenges_own_box_needs_version_2(server, ann, variant, version):
    challenge = accepted(ann.post("/challenges", json={"variant": variant}))
    record = record_of(ann, server.play(ann, ann.start(challenge=challenge["id"])))
    assert (record["version"], verified(record).game.setup.level) == (version, "medium")


def test_a_race_with_a_forged_box_or_miss_is_false(server, ann):
    record = record_of(ann, server.play(ann, ann.start("race", seats=SEATS)))
    loser = next(seat for seat in record["seats"] if seat["tiles"])
    forged = [seat | {"tiles": []} if seat is loser else seat for seat in record["seats"]]
    with pytest.raises(FalseRecordError, match="'tiles'"):
        verified(record | {"seats": forged})
    with pytest.raises(FalseRecordError, match="Event"):
        verified(record | {"miss": "out"})
