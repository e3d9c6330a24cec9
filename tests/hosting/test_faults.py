"""The short form of the fault runs in benchmarks/."""

import pytest

from tests.kit import faults
from tests.kit.steady_players import PLAYERS

pytestmark = pytest.mark.long


def check(run):
    assert run.players.harm == []
    assert run.players.games >= PLAYERS
    assert len(run.players.unavailable) >= PLAYERS


def test_sqlite_through_kills_and_a_full_disk(mounting):
    check(faults.on_sqlite(kills=1, worker_kills=3, full_disks=1))


def test_two_workers_on_postgres_through_a_crash_cut_connections_and_a_full_disk(
    mounting, postgres
):
    check(faults.on_postgres(crashes=1, cuts=2, worker_kills=2, full_disks=1))


def test_behind_pgbouncer_as_it_and_postgres_crash(postgres, pgbouncer):
    check(faults.behind_pgbouncer(postgres, kills=0, pooler_kills=1, crashes=1))
