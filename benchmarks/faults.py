"""Plays matches while things break, and then checks that nothing was lost or done twice."""

import asyncio
import json
import resource
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from random import Random
from tempfile import TemporaryDirectory
from threading import Thread
from uuid import uuid4

from benchmarks._players import Client, Json, next_action
from benchmarks._postgres import Postgres, execute, free_port
from benchmarks._server import serving
from shutbox.play.record import read_record
from shutbox.play.verify import verify

PATIENCE_SECONDS = 60


@dataclass
class Crowd:
    """Players who repeat a request until it is answered, as the page does."""

    port: int
    answered: int = 0
    unavailable: list[float] = field(default_factory=list)  # how long each 503 took
    games: int = 0
    faults: list[str] = field(default_factory=list)
    leaving: bool = False

    def wait_for(self, condition: Callable[[], object]) -> None:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not (condition() or self.faults):
            if time.monotonic() > deadline:
                raise TimeoutError("The players got no further.")
            time.sleep(0.005)

    def wait_for_play(self, actions: int = 50) -> None:
        target = self.answered + actions
        self.wait_for(lambda: self.answered >= target)

    def wait_for_refusals(self) -> None:
        target = len(self.unavailable) + 20
        self.wait_for(lambda: len(self.unavailable) >= target)

    async def _insist(
        self, client: Client, method: str, path: str, body: Json | None = None
    ) -> bytes:
        key, deadline = uuid4().hex, time.monotonic() + PATIENCE_SECONDS
        while (began := time.monotonic()) < deadline:
            try:
                status, answer = await client.request(method, path, body, key)
            except (OSError, EOFError):
                client.close()
            else:
                if status < 300:
                    return answer
                if status != 503:
                    raise ValueError(f"{status} from {path}: {answer!r}")
                self.unavailable.append(time.monotonic() - began)
            await asyncio.sleep(0.05)
        raise TimeoutError(path)

    async def player(self) -> None:
        client, played = Client(self.port), {}
        try:
            await self._insist(client, "POST", "/me")
            while not self.leaving:
                game = json.loads(await self._insist(client, "POST", "/games", {"format": "match"}))
                told = played[game["id"]] = list[Json]()
                while game["turn"]:
                    seq = game["seq"]
                    game = json.loads(await self._insist(client, "POST", *next_action(game)))
                    if game["seq"] != seq + 1:
                        raise ValueError(f"One action took a game from {seq} to {game['seq']}.")
                    told += game["events"]
                    self.answered += 1
            for game_id, told in played.items():
                saved = await self._insist(client, "GET", f"/games/{game_id}/record")
                if json.loads(saved)["events"] != told or not verify(read_record(saved)).game.seed:
                    raise ValueError("A stored game is not the one that its player was told.")
                self.games += 1
            if json.loads(await self._insist(client, "GET", "/me/games"))["unfinished"]:
                raise ValueError("A game was started twice.")
        except (ValueError, TimeoutError) as error:
            self.faults.append(repr(error))
        finally:
            client.close()


@contextmanager
def crowd_at(port: int) -> Iterator[Crowd]:
    crowd = Crowd(port)

    async def everyone() -> None:
        await asyncio.gather(*(crowd.player() for _ in range(8)))

    thread = Thread(target=asyncio.run, args=[everyone()], daemon=True)
    thread.start()
    try:
        yield crowd
    finally:
        crowd.leaving = True
        thread.join()


def kills(db: str, times: int) -> Crowd:
    port, random = free_port(), Random(1)
    with ExitStack() as last, crowd_at(port) as crowd:
        for _ in range(times):
            with serving(db, port):
                crowd.wait_for_play(random.randint(1, 200))
        last.enter_context(serving(db, port))
    return crowd


def full_disk_under_sqlite(db: str) -> Crowd:
    with serving(db) as (server, port), crowd_at(port) as crowd:
        crowd.wait_for_play()
        before = resource.prlimit(server.pid, resource.RLIMIT_FSIZE, (1, resource.RLIM_INFINITY))
        crowd.wait_for_refusals()
        resource.prlimit(server.pid, resource.RLIMIT_FSIZE, before)
        crowd.wait_for_play()
    return crowd


def postgres_troubles(postgres: Postgres, restarts: int) -> Crowd:
    url = postgres.new_database()
    with serving(url, workers=2) as (_, port), crowd_at(port) as crowd:
        for _ in range(restarts):
            crowd.wait_for_play()
            postgres.crash()
            crowd.wait_for_refusals()
            postgres.start()
        crowd.wait_for_play()
        execute(
            url,
            "CREATE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql "
            "AS $$BEGIN RAISE disk_full; END$$;"
            "CREATE TRIGGER no_room AFTER INSERT ON actions EXECUTE FUNCTION no_room()",
        )
        crowd.wait_for_refusals()
        execute(url, "DROP TRIGGER no_room ON actions")
        crowd.wait_for_play()
    return crowd


def report(name: str, crowd: Crowd) -> None:
    slowest = max(crowd.unavailable, default=0) * 1000
    print(
        f"{name}: {crowd.answered:,} actions answered, {crowd.games} games verified, "
        f"{len(crowd.unavailable)} 503s (slowest {slowest:.0f} ms), {len(crowd.faults)} faults"
    )
    if crowd.faults:
        raise SystemExit(crowd.faults[0])


if __name__ == "__main__":
    with TemporaryDirectory() as folder, Postgres() as cluster:
        report("SQLite, writes failing", full_disk_under_sqlite(f"{folder}/full"))
        report("PostgreSQL, 5 crashes and writes failing", postgres_troubles(cluster, 5))
        report("SQLite, 100 kills", kills(f"{folder}/killed", 100))
