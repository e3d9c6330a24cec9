"""Exports 10,000 matches, and watches the server's memory and another visitor's waits meanwhile."""

import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter, sleep
from urllib.request import ProxyHandler, Request, build_opener

from benchmarks._big_history import store_matches
from shutbox.service.visitors.callers import Caller, admit
from shutbox.store.database import Database
from tests.kit.server_process import resident_kb, serving

MATCHES = 10_000


def fetch(port: int, path: str, cookie: str) -> tuple[float, bytes]:
    request = Request(f"http://127.0.0.1:{port}/api{path}", headers={"Cookie": f"shutbox={cookie}"})
    began = perf_counter()
    with build_opener(ProxyHandler({})).open(request) as response:
        body: bytes = response.read()
    return perf_counter() - began, body


def main() -> None:
    with TemporaryDirectory() as folder:
        db, owner = str(Path(folder, "db")), Caller()
        with closing(Database(db, patient=True)) as database:
            database.write(lambda db: store_matches(db, admit(db, owner, 0), MATCHES))
        with serving(db) as (server, port), ThreadPoolExecutor() as pool:
            own = partial(fetch, port, cookie=owner.token or "")
            other = partial(fetch, port, "/daily/today", "another")
            idle = median(other()[0] for _ in range(50))
            print(f"Idle: another visitor waits {idle * 1000:.1f} ms.")
            print(f"The last page of all games: {own('/me/history?page=500')[0] * 1000:.0f} ms.")
            own("/me/export.csv")  # starts the helpers, whose memory is no part of an export's
            for path in ("/me/export.csv", "/me/export"):
                export, waits, memory = pool.submit(own, path), [], [resident_kb(server)]
                while not export.done():
                    waits.append(other()[0])
                    memory.append(resident_kb(server))
                    sleep(0.02)
                seconds, body = export.result()
                games = body.count(b"\n") - 1 if "csv" in path else len(json.loads(body)["games"])
                print(
                    f"{path}: {games:,} games of {MATCHES:,}, {len(body) / 1e6:.1f} MB in "
                    f"{seconds:.1f} s. The server grew by {(max(memory) - memory[0]) / 1000:.0f} "
                    f"MB. Another visitor waited {median(waits) * 1000:.0f} ms, and "
                    f"{quantiles(waits, n=100, method='inclusive')[-1] * 1000:.0f} ms at p99."
                )


if __name__ == "__main__":
    main()
