"""A game with its history, and how a stored history is played back."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Self

from shutbox.engine.position import Position
from shutbox.play.events import Event, Step
from shutbox.play.setup import Setup
from shutbox.play.table import Table


@dataclass(frozen=True, slots=True)
class Game:
    setup: Setup
    seed: bytes
    table: Table
    steps: tuple[Step, ...] = ()
    seq: int = -1  # how many changes have been accepted since the opening, which makes it 0

    @classmethod
    def new(cls, setup: Setup, seed: bytes) -> Self:
        return cls(setup, seed, Table.laid(setup))

    @property
    def position(self) -> Position:
        return self.table.position

    def after(self, events: Iterable[Event], seq: int) -> Self:
        """Replay checks each event and never chooses one, so computers are free to change."""
        table, steps = self.table, []
        for index, event in enumerate(events, len(self.steps)):
            table, step = table.after(event, index)
            steps.append(step)
        return replace(self, table=table, steps=self.steps + tuple(steps), seq=seq)
