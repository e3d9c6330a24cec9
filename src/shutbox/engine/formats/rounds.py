"""A set number of rounds, won by the lowest total. Alone, it is patience."""

from dataclasses import dataclass

from shutbox.engine.format import MOST_ROUNDS, Format
from shutbox.engine.position import Position, Turn
from shutbox.engine.settings import setting


@dataclass(frozen=True)
class Rounds(Format):
    name = "rounds"
    fewest_seats = 1

    rounds: int = setting(5, "Left out, 5.", most=MOST_ROUNDS)

    def after_turn(self, position: Position, turn: Turn) -> Position:
        seats = len(position.scores)
        if seats == 1 and not turn.open:
            return position.with_result((0,), "shut-the-box")
        if turn.seat + 1 < seats:
            return position.with_fresh_box(turn.seat + 1, turn.round)
        if turn.round < self.rounds:
            return position.with_fresh_box(0, turn.round + 1)
        if seats == 1:
            return position.with_result((), "out-of-rounds")
        return position.with_result(position.lowest(range(seats)), "lowest-total")

    def to_beat(self, position: Position, turn: Turn) -> int | None:
        *others, last = position.scores
        if not others or (turn.seat, turn.round) != (len(others), self.rounds):
            return None
        return min(score.total for score in others) - last.total
