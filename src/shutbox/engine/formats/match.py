"""The match: five rounds against the computer, scored in points."""

from dataclasses import dataclass
from typing import Literal

from shutbox.engine.formats.rounds import Rounds
from shutbox.engine.levels import Level
from shutbox.engine.position import Position
from shutbox.engine.rules import Rules

BOXES: dict[Level, Rules] = {"easy": Rules(), "medium": Rules(), "hard": Rules(tiles=12)}
PLAYER = 0
ROUND_POINTS = 100
BONUSES = {"win": 50, "draw": 25, "loss": 0}


@dataclass(frozen=True)
class Match(Rounds):
    name = "match"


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
