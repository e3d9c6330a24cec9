"""What `solve` returns. It speaks in tiles, where the rest of the package speaks in masks."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from numpy.typing import NDArray

from shutbox.engine.box import COVERS_BY_FACES
from shutbox.engine.dead_ends import check_every_box_can_be_shut
from shutbox.engine.dice import Dice
from shutbox.engine.operations import ADDING
from shutbox.engine.rule_errors import IllegalPlayError
from shutbox.engine.tiles import Mask, Tiles, mask_of, tiles_of
from shutbox.engine.typed import Numbers, numbers
from shutbox.odds.library import pictures, strategy_table
from shutbox.odds.library.arguments import open_mask, require_listable, throw_at
from shutbox.odds.library.strategy_table import joined
from shutbox.odds.solver.best_play import BestPlay
from shutbox.odds.solver.throws import kinds


@dataclass(frozen=True, slots=True)
class Move:
    tiles: Tiles
    value: float

    def __repr__(self) -> str:
        return f"Move(tiles={self.tiles}, value={self.value:.6g})"


@dataclass(frozen=True, slots=True)
class Count:
    count: int
    value: float

    def __repr__(self) -> str:
        return f"Count(count={self.count}, value={self.value:.6g})"


class Solution:
    """Best play for one box, and a strategy that plays it. What a value is depends on the goal."""

    def __init__(self, best: BestPlay) -> None:
        self._best = best

    @property
    def value(self) -> float:
        """The value of a fresh box."""
        return self._best.value(self._best.rules.fresh)

    def moves(self, open: Numbers, dice: Numbers) -> list[Move]:
        """Every legal move, best first; none if the throw ends the box. A total may do for dice."""
        mask = self._valued(open)
        options = self._best.moves(mask, throw_at(self._best.rules, mask, numbers(dice)))
        return [Move(tiles_of(option.choice), option.value) for option in options]

    def counts(self, open: Numbers) -> list[Count]:
        """Every number of dice that may be thrown, best first."""
        options = self._best.counts(self._valued(open))
        return [Count(option.choice, option.value) for option in options]

    def table(self) -> dict[str, NDArray[Any]]:
        """Equally long columns, with a row for each position and throw."""
        require_listable(self._best.rules, "A table")
        return strategy_table.columns(self._best)

    def __call__(self, open: Numbers, dice: Dice, moves: Sequence[Numbers]) -> Tiles:
        """The best of the moves offered, which may be those of other rules."""
        mask = open_mask(self._best.rules, open)
        offered = [mask_of(numbers(move)) for move in moves]
        if not offered or any(move & ~mask for move in offered):
            raise IllegalPlayError("wrong-tiles", "Offer at least one move, of open tiles only.")
        return tiles_of(self._best.among(mask, offered)[0].choice)

    def count(self, open: Numbers, counts: Sequence[int]) -> int:
        """The best of the numbers of dice offered, or the first if its own rules allow none."""
        ranked = self._best.counts(open_mask(self._best.rules, open))
        return next((each.choice for each in ranked if each.choice in counts), counts[0])

    def __repr__(self) -> str:
        return f"<{self._summary()}>"

    def _repr_html_(self) -> str:
        rules, goal = self._best.rules, self._best.goal
        faces_matter = rules.operations != ADDING or rules.cover in COVERS_BY_FACES
        openings = {}
        for dice in kinds(rules.faces, self._best.count(rules.fresh)):
            moves = self._best.moves(rules.fresh, dice)
            openings[joined(dice) if faces_matter else str(sum(dice))] = (
                (joined(tiles_of(moves[0].choice)), goal.written(moves[0].value))
                if moves
                else ("no move", "")
            )
        rows = [(throw, *answer) for throw, answer in openings.items()]
        return pictures.table(self._summary(), ("First throw", "Shut", goal.title), rows)

    def _valued(self, open: Numbers) -> Mask:
        """A position that play never reaches could take infinitely many throws to shut."""
        mask = open_mask(self._best.rules, open)
        if self._best.goal.counts_throws:
            check_every_box_can_be_shut(self._best.rules, mask)
        return mask

    def _summary(self) -> str:
        goal = self._best.goal
        return (
            f"Best play for {self._best.rules!r}: {goal.title.lower()} {goal.written(self.value)}"
        )
