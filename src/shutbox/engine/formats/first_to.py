"""Each box scores what it shut, and the first to a number of points wins."""

from dataclasses import dataclass
from typing import Any

from shutbox.engine import box
from shutbox.engine.format import HIGHEST_LIMIT, MOST_ROUNDS, Format
from shutbox.engine.position import Position, Score, Turn, least
from shutbox.engine.rule_errors import SettingsError
from shutbox.engine.rules import Rules
from shutbox.engine.settings import setting


@dataclass(frozen=True)
class FirstTo(Format):
    name = "first-to"

    limit: int = setting(200, "The points to reach. Left out, 200.", most=HIGHEST_LIMIT)

    def check(self, rules: Rules, seats: int) -> None:
        super().check(rules, seats)
        if rules.scoring != "sum":
            detail = (
                f"Points are the sum that is shut, so use scoring 'sum', not '{rules.scoring}'."
            )
            raise SettingsError(detail, "points-scoring")

    def after_turn(self, position: Position, turn: Turn) -> Position:
        if turn.seat + 1 < len(position.scores):
            return position.with_fresh_box(turn.seat + 1, turn.round)
        points = [_points(position.rules, score.penalties) for score in position.scores]
        leaders = least(range(len(points)), lambda seat: -points[seat])
        if len(leaders) == 1 and max(points) >= self.limit:
            return position.with_result(leaders, "reached-the-limit")
        if turn.round == MOST_ROUNDS:
            return position.with_result(leaders, "most-points")
        return position.with_fresh_box(0, turn.round + 1)

    def seat_fields(self, position: Position, seat: int) -> dict[str, Any]:
        return {"points": _points(position.rules, position.scores[seat].penalties)}

    def ending_fields(self, rules: Rules, seat: int, scores: tuple[Score, ...]) -> dict[str, Any]:
        return {"points": _points(rules, scores[seat].penalties[-1:])}


def _points(rules: Rules, penalties: tuple[int, ...]) -> int:
    return box.penalty(rules, rules.fresh) * len(penalties) - sum(penalties)
