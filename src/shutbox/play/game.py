"""A game with its history, and how a stored history is played back."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from typing import Self

from shutbox.engine.position import Position
from shutbox.engine.referee import RULES_VERSION
from shutbox.play.events import Event, Step
from shutbox.play.setup import Setup
from shutbox.play.table import Table

MOST_EVENTS = 20_000


@dataclass(frozen=True, slots=True)
class Game:
    setup: Setup
    seed: bytes
    table: Table
    steps: tuple[Step, ...] = ()
    seq: int = -1  # how many changes have been accepted since the opening, which makes it 0
    rules_version: int = RULES_VERSION  # under which it began

    @classmethod
    def new(cls, setup: Setup, seed: bytes, rules_version: int = RULES_VERSION) -> Self:
        return cls(setup, seed, Table.laid(setup), rules_version=rules_version)

    @property
    def position(self) -> Position:
        return self.table.position

    @property
    def only_goes_forward(self) -> bool:
        """Undoing, handing over and reseating are all that could make a game go on for ever."""
        return len(self.steps) > MOST_EVENTS

    @property
    def over_for_good(self) -> bool:
        """Its end shows the seed, so to resume it would be to know a computer's dice."""
        return self.position.result is not None and self.table.computer_played

    def after(self, events: Iterable[Event], seq: int) -> Self:
        """Replay checks each event and never chooses one, so computers are free to change."""
        table, steps = self.table, []
        for index, event in enumerate(events, len(self.steps)):
            table, step = table.after(event, index)
            steps.append(step)
        return replace(self, table=table, steps=self.steps + tuple(steps), seq=seq)

    def rematch_setup(self, staying: Collection[int], asking: Collection[int]) -> Setup:
        """The table as it stands now, with the computer in the seats of people who are away.

        `staying` are the seats that still have an owner, and `asking` those of the one who asks.
        """
        playing = {number for number in staying if not self.table.seats[number].handed_over}
        if playing.isdisjoint(asking):
            playing.add(min(asking))
        seats = tuple(
            replace(seat, handed_over=not (seat.computer or number in playing))
            for number, seat in enumerate(self.table.seats)
        )
        return replace(self.setup, seats=seats)
