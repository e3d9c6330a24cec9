"""An action late in the biggest legal game, against one early in it. Both go to a worker."""

import asyncio
import json
from tempfile import TemporaryDirectory

from benchmarks._kit import medians
from tests.kit.http_players import Client, next_action
from tests.kit.server_process import serving

TABLE = {"format": "rounds", "rounds": 50, "variant": "the-300", "seats": [{"name": "Ann"}] * 12}


class Player:
    def __init__(self, port: int, loop: asyncio.Runner) -> None:
        self._client, self._loop = Client(port), loop
        self.game = json.loads(loop.run(self._client.request("POST", "/games", TABLE))[1])

    def act(self) -> None:
        self.game = json.loads(
            self._loop.run(self._client.request("POST", *next_action(self.game)))[1]
        )


if __name__ == "__main__":
    with (
        TemporaryDirectory() as folder,
        serving(f"{folder}/db") as (_, port),
        asyncio.Runner() as loop,
    ):
        weary = Player(port, loop)
        while weary.game["turn"]["round"] < 48:
            weary.act()
        early, late = medians(200, Player(port, loop).act, weary.act)
        print(
            f"An action at 12 seats: {early:.2f} ms early, {late:.2f} ms after "
            f"{weary.game['event_count']:,} events: {late / early:.2f} times (target 2 at most)"
        )
