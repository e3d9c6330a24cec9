"""Puts the same requests to both engines, and raises at the first answer that differs."""

import json
import subprocess
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from typing import IO, Any

from pydantic_core import to_json

from shutbox.play.records.record import read_record
from shutbox.play.records.upload import read_upload
from shutbox.play.records.verify import verify
from shutbox.play.views import GameView
from shutbox.service.games.access import SeenGame
from tests.kit import python_engine as authority
from tests.kit import random_requests as requests
from tests.kit.random_requests import Json

Call = tuple[str, list[Any], Any]  # what is asked, with what, and Python's answer or refusal
Chooser = Callable[[Random, GameView], Json]

MOST_ACTIONS = 300
ACTIONS_ONCE_OVER = 2


class DisparityError(AssertionError):
    pass


@dataclass
class Twins:
    to_device: IO[bytes]
    from_device: IO[bytes]
    met: Counter[str] = field(default_factory=Counter)  # each refusal and each kind of ending
    games: int = 0
    views: int = 0

    def trial(self, settings: Json) -> None:
        self._ask("trial", settings, authority.trial(settings))

    def advice(self, question: Json) -> None:
        self._ask("advice", question, authority.advice(question))

    def play(
        self,
        random: Random,
        settings: Json,
        choose: Chooser = requests.action,
        most_actions: int = MOST_ACTIONS,
    ) -> None:
        """One game and any rematches, or only a refusal if the settings make no game."""
        fresh, calls = _fresh(random), list[Call]()
        try:
            seen: SeenGame | None = authority.begin(settings, fresh)
        except authority.REFUSALS as refusal:
            self._compare([("begin", [settings, fresh], self._noted(refusal))])
            return
        name, given = "begin", [settings, fresh]
        while seen:
            calls.append((name, given, authority.view(seen)))
            seen = self._played(random, seen, choose, most_actions, calls)
            name, given = "rematch", [fresh := _fresh(random)]
            seen = authority.rematch_of(seen, fresh) if seen.info.rematch_id else None
        self._compare(calls)

    def _played(
        self, random: Random, seen: SeenGame, choose: Chooser, most_actions: int, calls: list[Call]
    ) -> SeenGame:
        game, fresh, tries_left = calls[-1][2], _fresh(random), ACTIONS_ONCE_OVER
        for _ in range(most_actions):
            if game["result"] and (tries_left := tries_left - 1) < 0:
                break
            action, shown = choose(random, game), game["event_count"]
            try:
                seen = authority.act(seen, action, fresh)
            except authority.REFUSALS as refusal:
                calls.append(("act", [action, fresh], self._noted(refusal)))
                continue
            game = authority.view(seen, shown)
            calls.append(("act", [action, fresh, shown], game))
            self.views += 1
        calls.append(("reopen", [], authority.view(seen)))
        calls.append(("record", [], authority.record(seen)))
        self.games += 1
        self.met[f"{game['format']}: {game['result']['reason'] if game['result'] else 'left'}"] += 1
        return seen

    def _noted(self, refusal: Exception) -> str:
        self.met[code := authority.code_of(refusal)] += 1
        return code

    def _ask(self, name: str, asked: Json, due: Json) -> None:
        self.met[due["problem"]["code"] if due["problem"] else name] += 1
        self._compare([(name, [asked], due)])

    def _compare(self, calls: list[Call]) -> None:
        self.to_device.write(to_json(calls, inf_nan_mode="strings") + b"\n")
        self.to_device.flush()
        outcome = json.loads(self.from_device.readline())
        if "fault" in outcome:
            raise DisparityError(f"After {json.dumps(calls[0][1])}, at {outcome['fault']}")
        for record in outcome["records"]:
            if json.loads(record)["result"]:
                read_upload(record.encode(), "twin")  # which verifies it, and more
            else:
                verify(read_record(record.encode()))


@contextmanager
def twins() -> Iterator[Twins]:
    command = ["node", str(Path(__file__).with_suffix(".js"))]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as node:
        assert node.stdin
        assert node.stdout
        yield Twins(node.stdin, node.stdout)


def _fresh(random: Random) -> Json:
    return {"id": random.randbytes(6).hex(), "seed": random.randbytes(32).hex()}
