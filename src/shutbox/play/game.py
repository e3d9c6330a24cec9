"""A game with its history, and how a stored history is played back."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Self

from shutbox.engine.events import Event, Step
from shutbox.engine.game import apply, begin
from shutbox.engine.position import Position
from shutbox.play.setup import Setup


@dataclass(frozen=True, slots=True)
class Game:
    setup: Setup
    seed: bytes
    position: Position
    steps: tuple[Step, ...] = ()
    seq: int = 0  # how many changes have been accepted

    @classmethod
    def new(cls, setup: Setup, seed: bytes) -> Self:
        return cls(setup, seed, begin(setup.rules, setup.format, len(setup.seats)))

    def after(self, events: Iterable[Event], seq: int) -> Self:
        """Replay checks each event and never chooses one, so computers are free to change."""
        position, steps = self.position, []
        for event in events:
            position, step = apply(position, event)
            steps.append(step)
        return replace(self, position=position, steps=self.steps + tuple(steps), seq=seq)
