import json
import tracemalloc
from pathlib import Path

import pytest

from shutbox.engine.format import MOST_ROUNDS
from shutbox.play.game import MOST_EVENTS
from shutbox.play.records import record as records
from shutbox.play.records.record import NotARecordError, read_record
from shutbox.play.records.verify import FalseRecordError, verify
from tests.kit.commands import wrong_call
from tests.kit.longest_game import longest_record

RECORD = json.loads((Path(__file__).parents[1] / "released/0.1.0/drop-out.record").read_text())
MB = 1 << 20


def test_the_longest_game_fits_when_it_is_indented():
    saved = json.dumps(longest_record(rounds=1), indent=4).replace("\n", "\r\n").encode()
    read = read_record(saved)
    assert verify(read).game.position.result

    events = len(read["events"])
    times = MOST_ROUNDS + 2 * MOST_EVENTS / events  # what is undone may be twice as wide
    assert events * MOST_ROUNDS + MOST_EVENTS == 330_200 < records.LONGEST_RECORD
    assert len(saved) * times < records.LARGEST_FILE


def test_a_replay_takes_little_memory_for_each_event():
    record = read_record(json.dumps(longest_record(rounds=1, tiles=6)).encode())
    tracemalloc.start()
    try:
        verify(record)
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert peak / len(record["events"]) * records.LONGEST_RECORD < 250 * MB


@pytest.mark.parametrize(
    "fields",
    [
        {"seats": [0] * 1000},
        {"events": [{}] * 1000},
        {"rules": RECORD["rules"] | {"start": [None] * 1000}},
        {"result": RECORD["result"] | {"winners": [None] * 1000}},
        {"events": [RECORD["events"][0] | {"open": ["1"] * 1000}]},
        {"events": [RECORD["events"][0] | {"totals": dict.fromkeys(range(1000), 1)}]},
    ],
)
def test_only_the_first_fault_in_a_list_is_described(fields):
    with pytest.raises(NotARecordError, match=f"at {next(iter(fields))}") as refusal:
        read_record(json.dumps(RECORD | fields).encode())
    assert refusal.value.__cause__.error_count() < 10


def test_a_newer_release_is_known_though_its_events_come_first():
    with pytest.raises(NotARecordError, match="newer release"):
        read_record(b'{"events": [{"kind": 1}], "version": 3}')


def test_each_limit_is_named(monkeypatch):
    with pytest.raises(NotARecordError, match="over 9 events"):
        read_record(json.dumps(RECORD).encode(), most_events=9)
    for module in ("shutbox.play.records.record", "shutbox.cli.record_files"):
        monkeypatch.setattr(f"{module}.LARGEST_FILE", MB)
    wrong_call("is over 1 MB", "verify", "/dev/zero")


def test_no_undo_holds_past_the_servers_limit(monkeypatch):
    monkeypatch.setattr("shutbox.play.records.verify.MOST_EVENTS", 3)
    with pytest.raises(FalseRecordError, match=r"Event 5 .* only goes forward"):
        verify(longest_record(rounds=1, undone=6, tiles=6))
