import json
import subprocess
import sys
import tracemalloc
from io import BytesIO
from pathlib import Path

import pytest

from shutbox.engine.format import MOST_ROUNDS
from shutbox.play import json_stream, packed_events
from shutbox.play.game import MOST_EVENTS
from shutbox.play.records import record as records
from shutbox.play.records.record import NotARecordError, read_record
from shutbox.play.records.verify import FalseRecordError, verify
from tests.kit.longest_game import as_powershell, longest_record

RECORD = json.loads((Path(__file__).parents[1] / "released/0.1.0/drop-out.record").read_text())
MB = 1 << 20


def with_events(events, **fields):
    """The events come last, and are given as text."""
    heading = {name: value for name, value in RECORD.items() if name != "events"} | fields
    return f'{json.dumps(heading, separators=(",", ":"))[:-1]},"events":[{events}]}}'.encode()


def test_the_longest_game_fits_as_powershell_saves_it():
    record = longest_record(rounds=1)
    saved = "".join(as_powershell(record)).encode("utf-16")
    read = read_record(saved)
    assert verify(read).game.position.result

    events = len(read["events"])
    times = MOST_ROUNDS + 2 * MOST_EVENTS / events  # what is undone may be twice as wide
    assert events * MOST_ROUNDS + MOST_EVENTS == 330_200, "as docs/records.md says"
    assert records.LONGEST_RECORD > 330_200
    assert len(saved) * times < records.LARGEST_FILE
    assert read["events"].size * times < packed_events.LARGEST_EVENTS
    seats = [seat | {"penalties": [10**15] * 11 * MOST_ROUNDS} for seat in record["seats"]]
    heading = "".join(as_powershell(record | {"seats": seats, "events": []}))
    assert len(heading) < json_stream.LONGEST_VALUE


def test_a_replay_takes_little_memory_for_each_event():
    record = read_record(json.dumps(longest_record(rounds=1, tiles=6)).encode())
    tracemalloc.start()
    try:
        verify(record)
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert peak / len(record["events"]) * records.LONGEST_RECORD < 250 * MB


def test_the_greediest_file_takes_little_memory():
    """All the events that are kept, and around them what swells most as it is parsed."""
    swelling = json.loads(f"[{','.join(['[' * 20 + ']' * 20] * (MB // 42))}]")
    event = {"type": "x" * (MB - 200), "seat": 0, "round": 1, "open": []}
    events = [json.dumps(event)] * (packed_events.LARGEST_EVENTS // MB)
    events += [json.dumps(event | {"type": "", "x": swelling}, separators=(",", ":"))] * 2
    script = """import atexit, re, pathlib
status = pathlib.Path("/proc/self/status")
atexit.register(lambda: print(re.search(r"VmHWM:\\s+(\\d+)", status.read_text())[1]))
import shutbox.__main__"""
    ran = subprocess.run(
        [sys.executable, "-c", script, "review", "-"],
        input=with_events(",".join(events), seats=swelling),
        capture_output=True,
    )
    assert (ran.returncode, b"at seats.0" in ran.stderr) == (2, True), ran.stderr
    assert int(ran.stdout) * 1024 < 400 * MB


def test_reading_stops_at_the_first_fault():
    file = BytesIO(with_events(",".join(["{}"] * 2_000_000)))
    with pytest.raises(NotARecordError, match=r"at events\.0\.type"):
        read_record(file)
    assert file.tell() < 2 * MB


def test_only_the_first_fault_in_a_list_is_looked_at():
    with pytest.raises(NotARecordError, match=r"at seats\.0") as refusal:
        read_record(with_events("", seats=[0] * 1000))
    assert refusal.value.__cause__.error_count() == 1


def test_a_newer_release_is_known_though_its_events_come_first():
    with pytest.raises(NotARecordError, match="newer release"):
        read_record(b'{"events": [{"kind": 1}], "version": 3}')


@pytest.mark.parametrize(
    ("module", "limit", "cause"),
    [
        (records, "LARGEST_FILE", "is over"),
        (records, "LONGEST_RECORD", "over 9 events"),
        (packed_events, "LARGEST_EVENTS", "MB of events"),
    ],
)
def test_each_limit_is_named(module, limit, cause, monkeypatch):
    monkeypatch.setattr(module, limit, 9)
    with pytest.raises(NotARecordError, match=cause):
        read_record(json.dumps(RECORD).encode())


def test_no_undo_holds_past_the_servers_limit(monkeypatch):
    monkeypatch.setattr("shutbox.play.records.verify.MOST_EVENTS", 3)
    with pytest.raises(FalseRecordError, match=r"Event 5 .* only goes forward"):
        verify(longest_record(rounds=1, undone=6, tiles=6))
