"""The traditional game: penalties add up, and whoever passes the limit drops out."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Self

from shutbox.engine.format import HIGHEST_LIMIT, MOST_ROUNDS, Chances, Format
from shutbox.engine.position import Position, Score, Turn
from shutbox.engine.rules import Rules
from shutbox.engine.settings import setting

TRADITIONAL_LIMIT = 45
BOXES_TO_LIMIT = 4  # average ones, as a first guess
NEAR_ENOUGH = 0.15
STEPS = 100  # in which a total is followed up to a limit
ROUND_NUMBERS: list[int] = [
    *range(1, 10),
    *(two * 10**power for power in range(14) for two in range(10, 100)),
]


@dataclass(frozen=True)
class DropOut(Format):
    name = "drop-out"

    limit: int = setting(
        TRADITIONAL_LIMIT,
        "Left out, one at which a seat lasts as long as in the classic game.",
        least=0,
        most=HIGHEST_LIMIT,
    )

    @classmethod
    def for_box(cls, rules: Rules, chosen: dict[str, Any], chances: Chances) -> Self:
        return cls(**chosen) if "limit" in chosen else cls(_limit_for(rules, chances))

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

    def ending_fields(self, rules: Rules, seat: int, scores: tuple[Score, ...]) -> dict[str, Any]:
        return {"out": [number for number, score in enumerate(scores) if score.out]}


def _limit_for(rules: Rules, chances: Chances) -> int:
    """A round number at which a seat lasts about as many rounds as in the classic game."""
    usual, own = _rounds_lasted(chances(Rules()), TRADITIONAL_LIMIT), chances(rules)
    guess = BOXES_TO_LIMIT * sum(penalty * chance for penalty, chance in own.items())
    if rules.scoring == "sum" and 0.75 < guess / TRADITIONAL_LIMIT < 1.25:
        return TRADITIONAL_LIMIT

    def error(limit: int) -> float:
        return abs(_rounds_lasted(own, limit) / usual - 1)

    if error(rounded := max(1, round(float(f"{guess:.2g}")))) < NEAR_ENOUGH:
        return rounded
    place = bisect_left(ROUND_NUMBERS, usual, key=lambda limit: _rounds_lasted(own, limit))
    return min(ROUND_NUMBERS[max(0, place - 1) : place + 1], key=error)


def _rounds_lasted(chances: Mapping[int, float], limit: int) -> float:
    """How many boxes a seat plays on average. The mean box is no guide, if a few are huge."""
    steps, by_step = min(limit, STEPS), defaultdict[int, float](float)
    for penalty, chance in chances.items():
        if penalty <= limit:
            by_step[round(penalty * steps / limit)] += chance
    moving = max(1 - by_step.pop(0, 0), 1 / MOST_ROUNDS)
    lasted: list[float] = []  # by the room that is left
    for room in range(steps + 1):
        later = sum(
            chance * lasted[room - step] for step, chance in by_step.items() if step <= room
        )
        lasted.append((1 + later) / moving)
    return lasted[-1]
