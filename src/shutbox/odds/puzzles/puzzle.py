"""What a puzzle is: a position, a throw and a goal, with one move that is clearly the best."""

from dataclasses import dataclass
from typing import Any, Self

from shutbox.engine import box
from shutbox.engine.dice import Dice
from shutbox.engine.rules import Rules
from shutbox.engine.tiles import Mask, mask_of, tiles_of
from shutbox.odds.solver.best_play import Option, best_play
from shutbox.odds.solver.goals import Goal

BOXES = range(9, 13)
GOALS = ("lowest", "shut", "at-most:3", "at-most:5", "at-most:10")

# Under the default rules shut tiles count for nothing, so the biggest box's odds serve them all.
BIGGEST_BOX = Rules(tiles=max(BOXES))

# What a player would know again, whatever the box, the faces and the goal: open tiles and a total.
Situation = tuple[Mask, int]


def clear_lead(goal: str) -> float:
    """How far the best move must be ahead. The hair over keeps rounding from deciding."""
    return (0.25 if goal == "lowest" else 0.02) + 1e-9


@dataclass(frozen=True, slots=True)
class Puzzle:
    tiles: int
    goal: str
    open: Mask
    dice: Dice

    @classmethod
    def from_json(cls, kept: dict[str, Any]) -> Self:
        return cls(kept["tiles"], kept["goal"], mask_of(kept["open"]), tuple(kept["dice"]))

    def to_json(self) -> dict[str, Any]:
        open, dice = list(tiles_of(self.open)), list(self.dice)
        return {"tiles": self.tiles, "goal": self.goal, "open": open, "dice": dice}

    @property
    def rules(self) -> Rules:
        return Rules(tiles=self.tiles)

    @property
    def situation(self) -> Situation:
        return self.open, sum(self.dice)

    @property
    def moves(self) -> tuple[Mask, ...]:
        """Highest tiles first, an order that owes nothing to the answer."""
        return box.moves(BIGGEST_BOX, self.open, self.dice)

    def ranked(self) -> list[Option]:
        return best_play(BIGGEST_BOX, (Goal.named(self.goal),)).moves(self.open, self.dice)

    def is_clear(self) -> bool:
        values = [option.value for option in self.ranked()]
        return len(values) > 1 and abs(values[0] - values[1]) >= clear_lead(self.goal)
