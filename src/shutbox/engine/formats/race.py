"""The race: every seat has its own box, and they take one throw each in turn."""

from dataclasses import dataclass, replace
from typing import Any, Literal

from shutbox.engine import box
from shutbox.engine.dead_ends import check_every_box_can_be_shut
from shutbox.engine.format import Format, Objective
from shutbox.engine.position import Position, Score, Turn
from shutbox.engine.rule_errors import IllegalPlayError, SettingsError
from shutbox.engine.rules import Rules
from shutbox.engine.settings import setting
from shutbox.engine.tiles import Mask, tiles_of

Miss = Literal["pass", "out"]

MOST_ROUNDS = 200


@dataclass(frozen=True)
class Race(Format):
    name = "race"
    has_review = False

    miss: Miss = setting("pass", "A miss passes the dice, or puts a seat out.")

    def check(self, rules: Rules, seats: int) -> None:
        super().check(rules, seats)
        if rules.first or rules.bust:
            detail = "A race has no tile that must go 'first', and no 'bust'. Leave those out."
            raise SettingsError(detail, "race-rules")
        if self.miss == "pass":
            check_every_box_can_be_shut(rules)

    @property
    def ends_at_a_miss(self) -> bool:
        return self.miss == "out"

    def after_throw(self, position: Position, turn: Turn) -> Position:
        """Each throw is a turn."""
        counted = position.with_score(turn.seat, turns=position.scores[turn.seat].turns + 1)
        return _passed_on(_with_box(counted, turn), turn)

    def after_turn(self, position: Position, turn: Turn) -> Position:
        position = _with_box(position, turn)
        if not turn.open:
            return _all_scored(position).with_result((turn.seat,), "shut-the-box")
        return _passed_on(position.with_score(turn.seat, out=True), turn)

    def check_leaving(self) -> None:
        raise IllegalPlayError("no-leaving", "In a race the seats take turns, so give every throw.")

    @property
    def objective(self) -> Objective:
        return "fewest-throws" if self.miss == "pass" else "lowest-penalty"

    def seat_fields(self, position: Position, seat: int) -> dict[str, Any]:
        return {"tiles": tiles_of(_boxes(position)[seat])}

    def ending_fields(self, rules: Rules, seat: int, scores: tuple[Score, ...]) -> dict[str, Any]:
        return {"out": [number for number, score in enumerate(scores) if score.out]}


def _boxes(position: Position) -> tuple[Mask, ...]:
    """Each seat's open tiles are the position's notes, once there has been a throw."""
    return position.notes or (position.rules.fresh,) * len(position.scores)


def _with_box(position: Position, turn: Turn) -> Position:
    boxes = _boxes(position)
    return replace(position, notes=(*boxes[: turn.seat], turn.open, *boxes[turn.seat + 1 :]))


def _passed_on(position: Position, turn: Turn) -> Position:
    racing = [seat for seat, score in enumerate(position.scores) if not score.out]
    later = [seat for seat in racing if seat > turn.seat]
    if later or (racing and turn.round < MOST_ROUNDS):
        seat, round = (later[0], turn.round) if later else (racing[0], turn.round + 1)
        return replace(position, turn=Turn(seat, round, _boxes(position)[seat]))
    position = _all_scored(position)
    winners = position.lowest(range(len(position.scores)))
    return position.with_result(winners, "lowest-total" if racing else "all-out")


def _all_scored(position: Position) -> Position:
    """At the end, every box counts as it stands."""
    for seat, open in enumerate(_boxes(position)):
        position = position.with_score(seat, penalties=(box.penalty(position.rules, open),))
    return position
