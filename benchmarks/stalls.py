"""How long one visitor's moves take while another sends each route's costliest request.

The other sends at the rate limit for a while, and then the rest of the minute's allowance at once.
Both come from the same address. Name routes, or "sqlite" or "postgres", to run only those.
"""

import asyncio
import json
import sys
from collections import Counter
from concurrent.futures import Executor, ProcessPoolExecutor
from contextlib import ExitStack, closing
from itertools import cycle
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter

from benchmarks._big_history import big_history_in
from benchmarks._costly import Ask, costly_requests
from shutbox.server.app import RESOURCES
from shutbox.server.limits.rate_limits import USUAL_RATE_LIMIT
from shutbox.service.resources import Resources
from shutbox.service.services import Services
from shutbox.store.database import Database
from tests.kit.http_players import Client, Json, next_action
from tests.kit.postgres import Postgres
from tests.kit.server_process import serving

TARGET = 20
STEADY_SECONDS = 7
ALL_SECONDS = 10
THINKING_SECONDS = 0.01
PIECE = 1 << 16

# A head and a body, kept apart so that hundreds of requests can share one big body.
Wire = tuple[bytes, bytes]


def on_the_wire(ask: Ask, cookie: str) -> Wire:
    if ask.body is None or isinstance(ask.body, bytes):
        body = ask.body or b""
    else:
        body = json.dumps(ask.body, ensure_ascii=False, separators=(",", ":")).encode()
    head = [
        f"{ask.method} {ask.path} HTTP/1.1",
        "Host: localhost",
        *filter(None, [ask.header]),
        f"Cookie: shutbox={cookie}",
        "Accept-Encoding: gzip",
        "Content-Type: application/json",
        f"Content-Length: {len(body)}",
    ]
    return "\r\n".join([*head, "", ""]).encode(), body


async def send(port: int, request: Wire) -> int:
    """The answer's status. Its body is not waited for, since a stream's has no end."""
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    with closing(writer):
        head, body = request
        writer.write(head + body[:PIECE])
        for start in range(PIECE, len(body), PIECE):
            await writer.drain()
            writer.write(body[start : start + PIECE])
        return int((await reader.readline()).split()[1])


async def hog(port: int, requests: list[Wire]) -> Counter[int]:
    began, sent = perf_counter(), []
    for number, request in enumerate(requests):
        due = began + min(number * 60 / USUAL_RATE_LIMIT, STEADY_SECONDS)
        await asyncio.sleep(max(0, due - perf_counter()))
        sent.append(asyncio.create_task(send(port, request)))
    return Counter(await asyncio.gather(*sent))


async def moves(port: int, seconds: float) -> list[float]:
    """Milliseconds for each. Every match is a new visitor's, to stay within the rate limit."""
    times, until = list[float](), perf_counter() + seconds
    for level in cycle(("medium", "hard", "easy")):
        with closing(Client(port)) as client:
            game = await answered(client, "/games", {"format": "match", "level": level})
            while game["turn"]:
                await asyncio.sleep(THINKING_SECONDS)
                if (began := perf_counter()) > until:
                    return times
                game = await answered(client, *next_action(game))
                times.append((perf_counter() - began) * 1000)
    return times


async def answered(client: Client, path: str, body: Json) -> Json:
    status, answer = await client.request("POST", path, body)
    if status >= 300:
        raise RuntimeError(f"The player was refused with {status}: {answer!r}")
    game: Json = json.loads(answer)
    return game


def timed_moves(port: int, seconds: float) -> list[float]:
    return asyncio.run(moves(port, seconds))


def stall(db: str, requests: list[Wire], elsewhere: Executor) -> tuple[float, str]:
    """The player's p99 in idle moves. The server is new, with new allowances and empty caches."""
    with serving(db, rate_limit=USUAL_RATE_LIMIT) as (_, port):
        idle = median(elsewhere.submit(timed_moves, port, 2).result())
        playing = elsewhere.submit(timed_moves, port, ALL_SECONDS)
        statuses, times = asyncio.run(hog(port, requests)), playing.result()
    p99 = quantiles(times, n=100, method="inclusive")[98]
    return p99 / idle, (
        f"idle {idle:.1f} ms; median {median(times):.1f}, p99 {p99:.0f}, "
        f"slowest {max(times):.0f}. The hog got {dict(statuses)}"
    )


def measure(db: str, routes: set[str]) -> float:
    """Tries every candidate, prints each route's costliest, and gives the worst ratio of all."""
    with closing(Database(db, patient=True)) as database:
        history = big_history_in(Services(Resources(database)))
    served = {route.name for resource in RESOURCES for route in resource.router.routes}
    if untried := served - costly_requests(history).keys():
        raise SystemExit(f"Give these routes some costly requests first: {untried}")
    worst = 0.0
    # The player has a process of its own, so that the hog's sending is not in its times.
    with ProcessPoolExecutor(1) as elsewhere:
        for route, candidates in costly_requests(history).items():
            if routes and route not in routes:
                continue
            found = []
            for name, ask in candidates.items():
                requests = [on_the_wire(ask(n), history.cookie) for n in range(USUAL_RATE_LIMIT)]
                found.append((*stall(db, requests, elsewhere), name))
            ratio, figures, name = max(found)
            print(f"{route}, {name}: {ratio:.1f} times; {figures}", flush=True)
            worst = max(worst, ratio)
    return worst


if __name__ == "__main__":
    databases = {"sqlite", "postgres"}
    routes = set(sys.argv[1:]) - databases
    for kind in sorted(databases.intersection(sys.argv) or databases, reverse=True):
        with ExitStack() as stack:
            if kind == "sqlite":
                location = f"{stack.enter_context(TemporaryDirectory())}/db"
            else:
                location = stack.enter_context(Postgres()).new_database()
            ratio = measure(location, routes)
        print(f"{kind}: p99 was at worst {ratio:.1f} idle moves (target {TARGET}), with no refusal")
