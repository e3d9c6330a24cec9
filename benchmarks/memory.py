"""The most memory that the server and its workers take, while many ask for the costliest things."""

import asyncio
import json
from collections import Counter
from collections.abc import Callable
from tempfile import TemporaryDirectory

from benchmarks import _uploads
from benchmarks._costly import HARDEST_BOX, LONG_RULES, Ask, hardest_question, query
from benchmarks.stalls import on_the_wire, send
from tests.kit.server_process import resident_kb, serving

TARGET_MB = 400
ROUNDS = 3


def long_game(number: int) -> Ask:
    rules = LONG_RULES[number * 4 % len(LONG_RULES)] | {"operations": HARDEST_BOX["operations"]}
    seats = [{"computer": "hard"}, {"name": "Ann"}]
    return Ask("POST", "/api/games", {"format": "long", "rules": rules, "seats": seats})


KINDS: dict[str, Callable[[int], Ask]] = {
    "Long games against hard on 12 tiles, with every operation": long_game,
    "Advice on two rows, with every operation": lambda n: query(
        "advice?question", hardest_question(n)
    ),
    "Uploads of 40,000 events": lambda n: Ask("POST", "/api/records", _uploads.longest(n)),
    "Uploads of 4 MB of empty lists": lambda _: Ask("POST", "/api/records", _uploads.empty_lists()),
}


async def peak(ask: Callable[[int], Ask], visitors: int) -> str:
    async def visitor(number: int) -> list[int]:
        asks = (ask(number + turn * visitors) for turn in range(ROUNDS))
        return [await send(port, on_the_wire(each, str(number))) for each in asks]

    with TemporaryDirectory() as folder, serving(f"{folder}/db") as (server, port):
        everyone, most = asyncio.gather(*map(visitor, range(visitors))), 0
        while not everyone.done():
            most = max(most, resident_kb(server))
            await asyncio.sleep(0.01)
    statuses = Counter(status for each in everyone.result() for status in each)
    return f"{most / 1000:.0f} MB with {visitors} visitors, who got {json.dumps(statuses)}"


if __name__ == "__main__":
    for name, ask in KINDS.items():
        found = [asyncio.run(peak(ask, visitors)) for visitors in (4, 30)]
        print(f"{name}: {'; '.join(found)} (target {TARGET_MB})", flush=True)
