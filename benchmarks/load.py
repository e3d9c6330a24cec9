"""Real matches over HTTP on 32 connections, against an empty route on the same stack.

Given a commit, it takes turns with that version of the server instead.
"""

import sys
from statistics import median
from tempfile import TemporaryDirectory, mkdtemp

from tests.kit.http_players import call_empty, load, play
from tests.kit.postgres import Postgres
from tests.kit.server_process import serving, source_at

TURNS = 15


def against_empty(name: str, db: str, workers: int = 1) -> None:
    with serving(db, workers=workers) as (_, port):
        load(port, play, seconds=2 * workers)
        empty, actions = load(port, call_empty, seconds=5), load(port, play, seconds=10)
    print(
        f"{name}: {actions.rate:,.0f} actions/s against {empty.rate:,.0f} empty: "
        f"{actions.rate / empty.rate:.3f}; median {actions.median:.1f} ms, "
        f"p99 {actions.p99:.1f} ms: {actions.p99 / actions.median:.1f} times"
    )


def beside(source: str, name: str, db: str, other_db: str) -> None:
    with serving(db) as (_, port), serving(other_db, source=source) as (_, other):
        turns = [
            [load(each, play, seconds=2).rate for each in (port, other)] for _ in range(1 + TURNS)
        ]
    ratios = sorted(ours / theirs for ours, theirs in turns[1:])
    ours, theirs = map(median, zip(*turns[1:], strict=True))
    print(
        f"{name}: {ours:,.0f} actions/s beside {theirs:,.0f}: {median(ratios):.2f} "
        f"({ratios[0]:.2f} to {ratios[-1]:.2f}; target 0.85)"
    )


if __name__ == "__main__":
    with TemporaryDirectory() as folder, Postgres() as postgres:
        if len(sys.argv) > 1:
            old = source_at(sys.argv[1], mkdtemp(dir=folder))
            beside(old, "SQLite", f"{folder}/db", f"{folder}/other")
            beside(old, "PostgreSQL", postgres.new_database(), postgres.new_database())
        else:
            against_empty("SQLite", f"{folder}/db")
            against_empty("PostgreSQL", postgres.new_database())
            against_empty("PostgreSQL, 2 workers", postgres.new_database(), workers=2)
