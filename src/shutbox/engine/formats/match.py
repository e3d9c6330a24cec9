"""The match: five rounds against the computer, scored in points."""

from dataclasses import dataclass
from typing import ClassVar, Literal

from shutbox.engine.position import Position, Turn
from shutbox.engine.rules import Rules

Level = Literal["easy", "medium", "hard"]

BOXES: dict[Level, Rules] = {"easy": Rules(), "medium": Rules(), "hard": Rules(tiles=12)}
PLAYER, COMPUTER = 0, 1
ROUND_POINTS = 100
BONUSES = {"win": 50, "draw": 25, "loss": 0}


@dataclass(frozen=True)
class Match:
    name: ClassVar[str] = "match"
    rounds: ClassVar[int] = 5

    def after_turn(self, position: Position, turn: Turn) -> Position:
        if turn.seat == PLAYER:
            return position.with_fresh_box(COMPUTER, turn.round)
        if turn.round < self.rounds:
            return position.with_fresh_box(PLAYER, turn.round + 1)
        totals = [score.total for score in position.scores]
        winners = tuple(seat for seat, total in enumerate(totals) if total == min(totals))
        return position.with_result(winners, "lowest-total")

    def to_beat(self, position: Position, turn: Turn) -> int | None:
        if (turn.seat, turn.round) != (COMPUTER, self.rounds):
            return None
        return position.scores[PLAYER].total - position.scores[COMPUTER].total


def round_points(penalty: int) -> int:
    return ROUND_POINTS - penalty


def outcome(position: Position, seat: int) -> Literal["win", "draw", "loss"]:
    winners = position.result.winners if position.result else ()
    if seat not in winners:
        return "loss"
    return "win" if len(winners) == 1 else "draw"


def bonus(position: Position, seat: int) -> int:
    return BONUSES[outcome(position, seat)]


def points(position: Position, seat: int) -> int:
    return sum(map(round_points, position.scores[seat].penalties)) + bonus(position, seat)
