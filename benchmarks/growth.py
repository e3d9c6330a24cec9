"""What grows: stored games, idle streams, and time. `growth soak` runs the ten-minute soak."""

import asyncio
import json
import resource
import sqlite3
import sys
from contextlib import closing
from statistics import mean
from tempfile import TemporaryDirectory

from tests.kit.http_players import Client, load, play
from tests.kit.server_process import resident_kb, serving

STREAMS = 1000


def fill(db: str, games: int) -> None:
    """Copies one finished match, with all its actions, under ids spread as real ones are."""
    with serving(db) as (_, port):
        load(port, play, seconds=1, connections=1)
    with closing(sqlite3.connect(db)) as store, store:
        store.execute("PRAGMA cache_size = -500000")
        (model,) = store.execute("SELECT id FROM games WHERE finished_at").fetchone()
        store.execute(
            "CREATE TEMP TABLE ids AS WITH RECURSIVE n(i) AS (SELECT 1 UNION SELECT i + 1 FROM n "
            "WHERE i < ?) SELECT lower(hex(randomblob(10))) AS new FROM n ORDER BY new",
            [games],
        )
        for table in ("games", "seats", "actions", "results"):
            key, *rest = (f'"{row[1]}"' for row in store.execute(f"PRAGMA table_info({table})"))
            copies = f"SELECT new, {', '.join(rest)} FROM ids CROSS JOIN {table} WHERE {key} = ?"
            store.execute(f"INSERT INTO {table} {copies}", [model])


def stored_games(folder: str) -> None:
    fill(f"{folder}/few", 1_000)
    fill(f"{folder}/many", 100_000)
    with serving(f"{folder}/few") as (_, few), serving(f"{folder}/many") as (_, many):
        rates = [[load(port, play, seconds=3).rate for port in (few, many)] for _ in range(4)]
    small, large = map(mean, zip(*rates[1:], strict=True))
    print(
        f"Actions/s: {small:,.0f} with 1,000 games, {large:,.0f} with 100,000: "
        f"{large / small:.2f} (target 0.8)"
    )


async def idle_streams(folder: str) -> None:
    most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, 8192), most))
    with serving(f"{folder}/streams") as (server, port):
        host, watchers = Client(port), [Client(port) for _ in range(STREAMS)]
        made = [await host.request("POST", "/games", {"format": "match"}) for _ in watchers]
        before = resident_kb(server)
        for watcher, (_, game) in zip(watchers, made, strict=True):
            if (await watcher.request("GET", f"/games/{json.loads(game)['id']}/stream"))[0] != 200:
                raise SystemExit("A stream was refused.")
        await asyncio.sleep(2)
        each = (resident_kb(server) - before) / STREAMS
        print(f"An idle stream, of {STREAMS:,}: {each:.0f} KB (target 50)")
        for client in (host, *watchers):
            client.close()


def soak(folder: str) -> None:
    with serving(f"{folder}/soak") as (server, port):
        for minute in range(1, 11):
            rate = load(port, play, seconds=60).rate
            print(
                f"Minute {minute}: {rate:,.0f} actions/s, {resident_kb(server) / 1000:.1f} MB",
                flush=True,
            )


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        if "soak" in sys.argv:
            soak(scratch)
        else:
            stored_games(scratch)
            asyncio.run(idle_streams(scratch))
