"""Real matches over HTTP on 32 connections, against an empty route on the same stack."""

import sys
from tempfile import TemporaryDirectory

from tests.kit.http_players import call_empty, load, play
from tests.kit.postgres import Postgres
from tests.kit.server_process import serving


def measure(name: str, db: str, workers: int) -> None:
    with serving(db, workers=workers) as (_, port):
        load(port, play, seconds=2 * workers)
        empty, actions = load(port, call_empty, seconds=5), load(port, play, seconds=10)
    print(
        f"{name}: {actions.rate:,.0f} actions/s against {empty.rate:,.0f} empty: "
        f"{actions.rate / empty.rate:.3f}; median {actions.median:.1f} ms, "
        f"p99 {actions.p99:.1f} ms: {actions.p99 / actions.median:.1f} times"
    )


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        measure("SQLite (targets 0.2, and 4 times)", f"{folder}/db", workers=1)
    if "sqlite" not in sys.argv:
        with Postgres() as postgres:
            for workers in (1, 2):
                measure(
                    f"PostgreSQL, {workers} worker(s) (target 0.12)",
                    postgres.new_database(),
                    workers,
                )
