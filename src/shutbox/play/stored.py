"""A game as the database holds it. This is far cheaper to send to a worker than a replayed one."""

import json
from dataclasses import dataclass, replace
from threading import Lock
from typing import Any, Self

from cachetools import LRUCache
from pydantic_core import to_json

from shutbox.engine.referee import check_rules_version
from shutbox.play import events
from shutbox.play.game import Game
from shutbox.play.setup import Setup

REPLAYED_BYTES = 16 << 20
BYTES_AN_EVENT = 500  # with real dice, where each keeps the position before it, for undoing


@dataclass(frozen=True, slots=True)
class StoredGame:
    id: str
    setup: dict[str, Any]
    seed: bytes
    rules_version: int
    log: tuple[str, ...] = ()  # by seq, the JSON of each action's events

    @classmethod
    def of(cls, game_id: str, game: Game) -> Self:
        """For a game that has had only its opening."""
        return cls(game_id, game.setup.to_json(), game.seed, game.rules_version).up_to(game, 0)

    @property
    def seq(self) -> int:
        return len(self.log) - 1

    def with_rows(self, *rows: str) -> Self:
        return replace(self, log=self.log + rows)

    def up_to(self, game: Game, first_step: int) -> Self:
        """Adds the row of the action that led to `game`."""
        done = [events.to_json(step.event) for step in game.steps[first_step:]]
        stored = self.with_rows(to_json(done).decode())
        _remember(stored, game)
        return stored

    def unplayed(self) -> Game:
        check_rules_version(self.rules_version)  # first, since a newer setup may not be readable
        return Game.new(Setup.from_json(self.setup), self.seed, self.rules_version)

    def replay(self, remember: bool = True) -> Game:
        """Carries on from this process's last replay, if that was of the same rows."""
        with _lock:
            earlier, game = _replayed.get(self.id, (self, None))
        rows = len(earlier.log)
        if game is None or earlier != replace(self, log=self.log[:rows]):
            rows, game = 0, self.unplayed()
        if missed := self.log[rows:]:
            done = (events.from_json(each) for row in missed for each in json.loads(row))
            game = game.after(done, self.seq)
            if remember:
                _remember(self, game)
        return game


def _size(kept: tuple[object, Game]) -> int:
    """A game that is bigger than the whole cache has the cache to itself."""
    return min((len(kept[1].steps) + 10) * BYTES_AN_EVENT, REPLAYED_BYTES)


_replayed = LRUCache[str, tuple[StoredGame, Game]](REPLAYED_BYTES, _size)
_lock = Lock()


def _remember(stored: StoredGame, game: Game) -> None:
    with _lock:
        _replayed[stored.id] = stored, game
