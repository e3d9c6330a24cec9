"""Players who keep playing whatever happens, and then check what the server kept."""

import asyncio
import json
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from threading import Thread
from uuid import uuid4

from shutbox.play.records.record import read_record
from shutbox.play.records.verify import verify
from tests.kit.http_players import Client, Json, next_action

PLAYERS = 8
PATIENCE_SECONDS = 60
# A match is played in the server's own process, and a table in a worker.
GAMES: list[Json] = [
    {"format": "match"},
    {"format": "rounds", "seats": [{"name": "Ann"}, {"computer": "hard"}]},
]


@dataclass
class Players:
    """Players who repeat a request until it is answered, as the page does."""

    port: int
    answered: int = 0
    at_tables: int = 0  # of those answered
    unavailable: list[float] = field(default_factory=list)  # how long each 503 took
    games: int = 0
    harm: list[str] = field(default_factory=list)
    leaving: bool = False

    def wait_for(self, condition: Callable[[], object]) -> None:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not (condition() or self.harm):
            if time.monotonic() > deadline:
                raise TimeoutError("The players got no further.")
            time.sleep(0.005)

    def wait_for_play(self, actions: int) -> None:
        """And for a table's too, or the next fault could come before any worker had started."""
        target, at_tables = self.answered + actions, self.at_tables
        self.wait_for(lambda: self.answered >= target and self.at_tables > at_tables)

    def wait_for_refusals(self) -> None:
        target = len(self.unavailable) + PLAYERS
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

    async def player(self, settings: Json) -> None:
        client, played = Client(self.port), {}
        try:
            await self._insist(client, "POST", "/me")
            while not self.leaving:
                game = json.loads(await self._insist(client, "POST", "/games", settings))
                told = played[game["id"]] = list[Json]()
                while game["turn"]:
                    seq = game["seq"]
                    game = json.loads(await self._insist(client, "POST", *next_action(game)))
                    if game["seq"] != seq + 1:
                        raise ValueError(f"One action took a game from {seq} to {game['seq']}.")
                    told += game["events"]
                    self.answered += 1
                    self.at_tables += "seats" in settings
            for game_id, told in played.items():
                saved = await self._insist(client, "GET", f"/games/{game_id}/record")
                if json.loads(saved)["events"] != told or not verify(read_record(saved)).game.seed:
                    raise ValueError("A stored game is not the one that its player was told.")
                self.games += 1
            if json.loads(await self._insist(client, "GET", "/me/games"))["unfinished"]:
                raise ValueError("A game was started twice.")
        except (ValueError, TimeoutError) as error:
            self.harm.append(repr(error))
        finally:
            client.close()


@contextmanager
def players_at(port: int) -> Iterator[Players]:
    players = Players(port)

    async def everyone() -> None:
        await asyncio.gather(*(players.player(GAMES[number % 2]) for number in range(PLAYERS)))

    thread = Thread(target=asyncio.run, args=[everyone()], daemon=True)
    thread.start()
    try:
        yield players
    finally:
        players.leaving = True
        thread.join()
