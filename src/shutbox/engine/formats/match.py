"""The match: five rounds against the computer, scored in points."""

from dataclasses import dataclass
from typing import Any

from shutbox.engine.format import Outcome, PersonalResult
from shutbox.engine.formats.rounds import Rounds
from shutbox.engine.levels import Level
from shutbox.engine.position import Position, Score
from shutbox.engine.rule_errors import SettingsError
from shutbox.engine.rules import Rules

BOXES: dict[Level, Rules] = {"easy": Rules(), "medium": Rules(), "hard": Rules(tiles=12)}
PLAYER = 0
MOST_TILES = 12
ROUND_POINTS = 100
BONUSES = {"win": 50, "draw": 25, "loss": 0}


@dataclass(frozen=True)
class Match(Rounds):
    name = "match"
    for_tables = False

    def check(self, rules: Rules, seats: int) -> None:
        super().check(rules, seats)
        if rules.scoring != "sum" or rules.rows > 1 or rules.tiles > MOST_TILES:
            detail = (
                f"A match needs one row of at most {MOST_TILES} tiles, scored by their sum. "
                "Choose another variant, or lay a table."
            )
            raise SettingsError(detail, "match-box")

    def seat_fields(self, position: Position, seat: int) -> dict[str, Any]:
        return {"points": points(position, seat), "bonus": bonus(position, seat)}

    def ending_fields(self, rules: Rules, seat: int, scores: tuple[Score, ...]) -> dict[str, Any]:
        return {"points": round_points(scores[seat].penalties[-1])}

    def personal_result(self, position: Position) -> PersonalResult | None:
        if position.result is None:
            return None
        return PersonalResult(PLAYER, outcome(position, PLAYER), points(position, PLAYER))


def round_points(penalty: int) -> int:
    return ROUND_POINTS - penalty


def outcome(position: Position, seat: int) -> Outcome:
    winners = position.result.winners if position.result else ()
    if seat not in winners:
        return "loss"
    return "win" if len(winners) == 1 else "draw"


def bonus(position: Position, seat: int) -> int:
    return BONUSES[outcome(position, seat)]


def points(position: Position, seat: int) -> int:
    return sum(map(round_points, position.scores[seat].penalties)) + bonus(position, seat)


def penalty_behind(points: int, outcome: Outcome) -> int:
    """The total penalty of a finished match that scored so many points."""
    return Match().rounds * ROUND_POINTS + BONUSES[outcome] - points
