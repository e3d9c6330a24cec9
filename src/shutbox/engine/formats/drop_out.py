"""The traditional game: penalties add up, and whoever passes the limit drops out."""

from dataclasses import dataclass

from shutbox.engine.position import MOST_ROUNDS, Format, Position, Turn
from shutbox.engine.rules import require_number

TRADITIONAL_LIMIT = 45
HIGHEST_LIMIT = 10**15  # which keeps every total below 2**53


@dataclass(frozen=True)
class DropOut(Format):
    name = "drop-out"

    limit: int = TRADITIONAL_LIMIT

    def __post_init__(self) -> None:
        require_number("limit", self.limit, 0, HIGHEST_LIMIT)

    def after_turn(self, position: Position, turn: Turn) -> Position:
        playing = [seat for seat, score in enumerate(position.scores) if not score.out]
        if turn.seat < playing[-1]:
            return position.with_fresh_box(playing[playing.index(turn.seat) + 1], turn.round)

        staying = [seat for seat in playing if position.scores[seat].total <= self.limit]
        for seat in set(playing) - set(staying):
            position = position.with_score(seat, out=True)
        if not staying:
            return position.with_result(position.lowest(playing), "all-out")
        if len(staying) == 1:
            return position.with_result(tuple(staying), "last-in")
        if turn.round == MOST_ROUNDS:
            return position.with_result(position.lowest(staying), "lowest-total")
        return position.with_fresh_box(staying[0], turn.round + 1)
