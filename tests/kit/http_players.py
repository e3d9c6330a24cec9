"""Players over HTTP on loopback. A full client library would cost more than the server does."""

import asyncio
import json
import re
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from statistics import quantiles
from time import perf_counter
from typing import Any

import uvloop

Json = dict[str, Any]


class Client:
    def __init__(self, port: int) -> None:
        self._port, self._cookie = port, ""
        self._link: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    async def request(
        self, method: str, path: str, body: Json | None = None, key: str = ""
    ) -> tuple[int, bytes]:
        self._link = self._link or await asyncio.open_connection("127.0.0.1", self._port)
        (reader, writer), content = self._link, json.dumps(body) if body else ""
        writer.write(
            f"{method} /api{path} HTTP/1.1\r\nHost: localhost\r\nCookie: {self._cookie}\r\n"
            f"Idempotency-Key: {key}\r\nContent-Type: application/json\r\n"
            f"Content-Length: {len(content)}\r\n\r\n{content}".encode()
        )
        head = (await reader.readuntil(b"\r\n\r\n")).decode()
        if cookie := re.search(r"set-cookie: ([^;]*)", head):
            self._cookie = cookie[1]
        length = re.search(r"content-length: (\d+)", head)
        return int(head[9:12]), await reader.readexactly(int(length[1])) if length else b""

    def close(self) -> None:
        if self._link:
            self._link[1].close()
        self._link = None


def next_action(game: Json) -> tuple[str, Json]:
    turn = game["turn"]
    choice = {"type": "shut", "tiles": turn["moves"][0]} if turn["moves"] else {"type": "roll"}
    return f"/games/{game['id']}/actions?after={game['event_count']}", {
        "seq": game["seq"],
        **choice,
    }


async def play(client: Client, until: float, times: list[float]) -> None:
    """Whole matches, one after another. Only the actions are counted."""
    game: Json = {"turn": None}
    while (began := perf_counter()) < until:
        acting = game["turn"] is not None
        path, body = next_action(game) if acting else ("/games", {"format": "match"})
        status, answer = await client.request("POST", path, body)
        if status >= 300:
            raise SystemExit(f"{status}: {answer!r}")
        if acting:
            times.append(perf_counter() - began)
        game = json.loads(answer)


async def call_empty(client: Client, until: float, times: list[float]) -> None:
    await client.request("POST", "/me")  # so that the limiter does as much as for a player
    while (began := perf_counter()) < until:
        if (await client.request("GET", "/empty"))[0] != 200:
            raise SystemExit("The empty route was refused.")
        times.append(perf_counter() - began)


@dataclass(frozen=True)
class Load:
    rate: float
    median: float
    p99: float


def load(
    port: int,
    job: Callable[[Client, float, list[float]], Awaitable[None]],
    seconds: float,
    connections: int = 32,
) -> Load:
    times: list[float] = []

    async def run() -> None:
        clients, until = [Client(port) for _ in range(connections)], perf_counter() + seconds
        await asyncio.gather(*(job(client, until, times) for client in clients))
        for client in clients:
            client.close()

    uvloop.run(run())
    cuts = quantiles(times, n=100)
    return Load(len(times) / seconds, cuts[49] * 1000, cuts[98] * 1000)
