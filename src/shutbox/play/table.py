"""A position, with who sits round it and what can still be taken back."""

from dataclasses import dataclass, field, replace
from typing import Any, Self

from shutbox.engine.format import Format
from shutbox.engine.plays import Play, Roll
from shutbox.engine.position import Position
from shutbox.engine.referee import apply, begin, turn_in_play
from shutbox.engine.rule_errors import IllegalPlayError
from shutbox.play.events import (
    Event,
    HandOver,
    Join,
    Rematch,
    Rename,
    Start,
    Step,
    TakeBack,
    Undo,
    Vacate,
)
from shutbox.play.setup import Seat, Setup


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Checkpoint:
    """How things stood before a person's action, in a game with real dice."""

    position: Position
    step: int
    earlier: "Checkpoint | None"


@dataclass(frozen=True, slots=True)
class Table:
    format: Format
    position: Position
    seats: tuple[Seat, ...]
    chairs: tuple[int, ...]  # each seat's number in the setup, before any were dropped
    real_dice: bool
    checkpoint: Checkpoint | None = field(default=None, compare=False)
    computer_played: bool = False  # even if an undo has taken that back

    @classmethod
    def laid(cls, setup: Setup) -> Self:
        position = begin(setup.rules, setup.format, len(setup.seats))
        return cls(
            setup.format, position, setup.seats, tuple(range(len(setup.seats))), setup.real_dice
        )

    @property
    def waiting(self) -> bool:
        return any(seat.vacant for seat in self.seats)

    def after(self, event: Event, index: int) -> tuple[Self, Step]:
        """`index` is the event's place in the game. Who may cause it is not judged here."""
        # A start names its seat as it was numbered before the vacant ones were dropped.
        if not (0 <= event.seat < len(self.seats) or isinstance(event, Start)):
            raise IllegalPlayError("no-such-seat", f"This table has no seat {event.seat}.")
        if isinstance(event, Play):
            return self._played(event, index)
        if isinstance(event, Undo):
            return self._undone(event)
        table = self._rearranged(event)
        return table, table.step(event)

    def last_to_act(self) -> int:
        """The seat whose action an undo would take back."""
        return turn_in_play(self._last_checkpoint().position).seat

    def _played(self, event: Play, index: int) -> tuple[Self, Step]:
        if self.waiting:
            raise IllegalPlayError("not-started", "The table is still waiting for players.")
        position, turn, ended = apply(self.format, self.position, event)
        by_computer, checkpoint = bool(self.seats[event.seat].played_by), self.checkpoint
        if self.real_dice and not by_computer:
            checkpoint = Checkpoint(self.position, index, checkpoint)
        step = Step(
            event,
            turn.round,
            turn.open,
            turn.direction,
            ended,
            by_computer,
            missed=isinstance(event, Roll) and turn.dice is None,
            again=bool(ended and position.turn and self.format.earns_another(position.rules, turn)),
            play_off=turn.play_off,
        )
        played = self.computer_played or by_computer
        return replace(self, position=position, checkpoint=checkpoint, computer_played=played), step

    def _undone(self, event: Undo) -> tuple[Self, Step]:
        last = self._last_checkpoint()
        table = replace(self, position=last.position, checkpoint=last.earlier)
        return table, replace(table.step(event), back_to=last.step)

    def _last_checkpoint(self) -> Checkpoint:
        if not self.real_dice:
            raise IllegalPlayError("real-dice-only", "Undo is for games with real dice.")
        if self.checkpoint is None:
            raise IllegalPlayError("nothing-to-undo", "There is nothing to undo.")
        return self.checkpoint

    def _rearranged(
        self, event: Join | Vacate | Rename | Start | HandOver | TakeBack | Rematch
    ) -> Self:
        match event:
            case Join():
                return self._with_seat(event.seat, vacant=False)
            case Vacate():
                return self._with_seat(event.seat, vacant=True)
            case Rename() | Rematch():
                return self
            case HandOver() | TakeBack():
                return self._with_seat(event.seat, handed_over=isinstance(event, HandOver))
            case Start() if not self.waiting:
                return self
            case Start():
                taken = [number for number, seat in enumerate(self.seats) if not seat.vacant]
                position = begin(self.position.rules, self.format, len(taken))
                seats = tuple(self.seats[number] for number in taken)
                return replace(self, position=position, seats=seats, chairs=tuple(taken))

    def _with_seat(self, number: int, **changes: Any) -> Self:
        seats = list(self.seats)
        seats[number] = replace(seats[number], **changes)
        return replace(self, seats=tuple(seats))

    def step(self, event: Event) -> Step:
        """For an event that is not play."""
        turn = self.position.turn
        return Step(event, turn.round, turn.open, turn.direction) if turn else Step(event, 0, 0)
