"""Plays through hundreds of kills, crashes and full disks. It needs root, to mount a disk."""

from tests.kit.faults import Run, behind_pgbouncer, on_postgres, on_sqlite
from tests.kit.postgres import Postgres


def report(name: str, run: Run) -> None:
    players, slowest = run.players, max(run.players.unavailable, default=0) * 1000
    print(
        f"{name}, {dict(run.faults)}: {players.answered:,} actions answered, "
        f"{players.games} games verified, {len(players.unavailable)} 503s "
        f"(slowest {slowest:.0f} ms), {len(players.harm)} lost or doubled (target 0)",
        flush=True,
    )
    if players.harm:
        raise SystemExit(players.harm[0])


if __name__ == "__main__":
    report("SQLite", on_sqlite(kills=150, worker_kills=150, full_disks=200))
    report(
        "PostgreSQL, 2 workers", on_postgres(crashes=75, cuts=200, worker_kills=100, full_disks=75)
    )
    with Postgres() as cluster:
        report("PgBouncer", behind_pgbouncer(cluster, kills=50, pooler_kills=200, crashes=50))
