"""Each round is played for a chip from every seat, and for two if the box is shut."""

from dataclasses import dataclass, replace
from typing import Any

from shutbox.engine.format import MOST_ROUNDS, Format
from shutbox.engine.position import Position, Score, Turn, least
from shutbox.engine.rules import Rules
from shutbox.engine.settings import setting

MOST_PLAY_OFFS = 10


@dataclass(frozen=True)
class Stake(Format):
    name = "stake"

    rounds: int | None = setting(None, "Left out, one for each seat.", most=MOST_ROUNDS)

    def after_turn(self, position: Position, turn: Turn) -> Position:
        if not turn.open:
            return self._next_round(_paid(position, turn.seat, stake=2), turn)
        # During a play-off, the notes are the seats that are tied, in their order of play.
        order = position.notes or _order_of_play(turn.round, len(position.scores))
        if turn.seat != order[-1]:
            return position.with_fresh_box(
                order[order.index(turn.seat) + 1], turn.round, turn.play_off
            )

        best = least(order, lambda seat: position.scores[seat].penalties[-1])
        if len(best) == 1:
            return self._next_round(_paid(position, best[0], stake=1), turn)
        if turn.play_off == MOST_PLAY_OFFS:
            return self._next_round(position, turn)
        return replace(position, notes=best).with_fresh_box(best[0], turn.round, turn.play_off + 1)

    def settings(self, seats: int) -> dict[str, Any]:
        return {"rounds": self._length(seats)}

    def ending_fields(self, rules: Rules, seat: int, scores: tuple[Score, ...]) -> dict[str, Any]:
        return {"chips": [score.chips for score in scores]}

    def _length(self, seats: int) -> int:
        return self.rounds or seats

    def _next_round(self, position: Position, turn: Turn) -> Position:
        position, seats = replace(position, notes=None), len(position.scores)
        if turn.round < self._length(seats):
            return position.with_fresh_box(turn.round % seats, turn.round + 1)
        richest = least(range(seats), lambda seat: -position.scores[seat].chips)
        return position.with_result(richest, "most-chips")


def _order_of_play(round: int, seats: int) -> tuple[int, ...]:
    """Who starts moves on one seat each round."""
    return tuple((round - 1 + step) % seats for step in range(seats))


def _paid(position: Position, winner: int, stake: int) -> Position:
    pot = stake * len(position.scores)
    scores = (
        replace(score, chips=score.chips - stake + (pot if seat == winner else 0))
        for seat, score in enumerate(position.scores)
    )
    return replace(position, scores=tuple(scores))
