"""The short form of the fault runs in benchmarks/."""

from benchmarks import faults


def check(crowd):
    assert crowd.faults == []
    assert crowd.games >= 8


def test_kill_9_under_load(tmp_path):
    check(faults.kills(str(tmp_path / "db"), times=2))


def test_writes_that_fail_under_sqlite(tmp_path):
    check(faults.full_disk_under_sqlite(str(tmp_path / "db")))


def test_postgres_crashing_and_out_of_room_under_two_workers(postgres):
    check(faults.postgres_troubles(postgres, restarts=1))
