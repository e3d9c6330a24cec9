"""Each round is played for a chip from every seat, and for two if the box is shut."""

from dataclasses import dataclass, replace

from shutbox.engine.position import MOST_ROUNDS, Format, Position, Turn, least
from shutbox.engine.rules import require_number

MOST_PLAY_OFFS = 10


@dataclass(frozen=True)
class Stake(Format):
    name = "stake"

    rounds: int | None = None  # left out, as many as there are seats

    def __post_init__(self) -> None:
        if self.rounds is not None:
            require_number("rounds", self.rounds, 1, MOST_ROUNDS)

    def length(self, seats: int) -> int:
        return self.rounds or seats

    def after_turn(self, position: Position, turn: Turn) -> Position:
        if not turn.open:
            return self._next_round(_paid(position, turn.seat, stake=2), turn)
        seats = len(position.scores)
        order = position.tied or tuple((turn.round - 1 + step) % seats for step in range(seats))
        if turn.seat != order[-1]:
            return position.with_fresh_box(order[order.index(turn.seat) + 1], turn.round)

        best = least(order, lambda seat: position.scores[seat].penalties[-1])
        if len(best) == 1:
            return self._next_round(_paid(position, best[0], stake=1), turn)
        if position.play_offs == MOST_PLAY_OFFS:
            return self._next_round(position, turn)
        position = replace(position, tied=best, play_offs=position.play_offs + 1)
        return position.with_fresh_box(best[0], turn.round)

    def _next_round(self, position: Position, turn: Turn) -> Position:
        position, seats = replace(position, tied=(), play_offs=0), len(position.scores)
        if turn.round < self.length(seats):
            return position.with_fresh_box(turn.round % seats, turn.round + 1)
        richest = least(range(seats), lambda seat: -position.scores[seat].chips)
        return position.with_result(richest, "most-chips")


def _paid(position: Position, winner: int, stake: int) -> Position:
    pot = stake * len(position.scores)
    scores = (
        replace(score, chips=score.chips - stake + (pot if seat == winner else 0))
        for seat, score in enumerate(position.scores)
    )
    return replace(position, scores=tuple(scores))
