"""The traditional game: penalties add up, and whoever passes the limit drops out."""

from dataclasses import dataclass
from typing import Any, Self

from shutbox.engine.format import MOST_ROUNDS, AveragePenalty, Format, setting
from shutbox.engine.position import Position, Score, Turn
from shutbox.engine.rules import Rules, require_number

TRADITIONAL_LIMIT = 45
HIGHEST_LIMIT = 10**15  # which keeps every total below 2**53
BOXES_TO_LIMIT = 4


@dataclass(frozen=True)
class DropOut(Format):
    name = "drop-out"

    limit: int = setting(TRADITIONAL_LIMIT, "Left out, about four average boxes.")

    def __post_init__(self) -> None:
        require_number("limit", self.limit, 0, HIGHEST_LIMIT)

    @classmethod
    def for_box(cls, rules: Rules, chosen: dict[str, Any], average: AveragePenalty) -> Self:
        return cls(**chosen) if "limit" in chosen else cls(_limit_for(rules, average(rules)))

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

    def ending_fields(self, seat: int, scores: tuple[Score, ...]) -> dict[str, Any]:
        return {"out": [number for number, score in enumerate(scores) if score.out]}


def _limit_for(rules: Rules, average_penalty: float) -> int:
    """About four average boxes, to two figures; or the traditional limit, if that is near."""
    limit = BOXES_TO_LIMIT * average_penalty
    if rules.scoring == "sum" and 0.75 < limit / TRADITIONAL_LIMIT < 1.25:
        return TRADITIONAL_LIMIT
    return max(1, round(float(f"{limit:.2g}")))
