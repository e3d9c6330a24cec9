"""A box's settings, compiled to arrays, so that the solver knows no setting.

The `first` rule binds the fresh box alone, so it is left to whoever reads the solver's tables.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from shutbox.engine import box, rack
from shutbox.engine.rules import MOST_TILES_FOR_DIGITS, Rules
from shutbox.engine.tiles import Mask
from shutbox.odds.solver.goals import Values
from shutbox.odds.solver.move_groups import Moves, padded
from shutbox.odds.solver.throws import chances_by_covers

Indices = NDArray[np.intp]
Masks = TypeVar("Masks", bound=Any)  # one, or an array of them


class Positions:
    """Those that a box can be in. Each has a place, which is its index in a table."""

    def __init__(self, tiles: int, rows: int) -> None:
        self._bits = tiles * rows
        self.count, self.highest_number = 1 << self._bits, tiles
        # For each place along the rod, the number in sight as it stands more and more open.
        self.columns = [list(column.values()) for column in rack.columns(tiles, rows)]
        # In one row every set of tiles is a position, so a mask is its own place.
        self._masks: Indices | None = None
        if rows > 1:
            masks = np.zeros(1, np.intp)
            for column in rack.columns(tiles, rows):
                masks = np.add.outer([0, *column], masks).ravel()
            self._masks, self.count = masks, len(masks)
            self._places = np.zeros(1 << self._bits, np.int32)
            self._places[masks] = np.arange(self.count)

    def masks(self) -> Indices:
        """By place."""
        return np.arange(self.count) if self._masks is None else self._masks

    def place(self, masks: Masks) -> Masks:
        found: Masks = masks if self._masks is None else self._places[masks]
        return found

    def by_size(self, most_first: bool = False) -> Iterator[Indices]:
        """The masks with one tile open, those with two, and so on."""
        masks = self._masks
        sizes = np.bitwise_count(np.arange(self.count, dtype=np.int32) if masks is None else masks)
        for size in range(1, self._bits + 1)[:: -1 if most_first else 1]:
            places = np.flatnonzero(sizes == size)
            yield places if masks is None else masks[places]


@dataclass(frozen=True)
class Problem:
    positions: Positions
    covers: list[box.Covers]  # by throw
    totals: Indices  # by [n, throw]: the n-th total that its moves make, or 0 if it has no moves
    any_tiles: bool  # whether all tiles in sight that make such a total are a move
    chances: Values  # by [full throw or one die, throw]
    one_die: Indices  # the positions, in order, at which anything but the full throw is allowed
    barred_there: NDArray[np.bool_]  # by [full throw or one die, those and then any other]
    half: int  # the number of low tiles, for the two tables below
    low_penalties: Values
    high_penalties: Values

    @cached_property
    def moves(self) -> Moves:
        return Moves(self.covers, self.positions.highest_number)

    def barred(self, masks: Indices) -> NDArray[np.bool_]:
        """By [full throw or one die, position]."""
        found = np.searchsorted(self.one_die, masks)
        is_listed = self.one_die.take(found, mode="clip") == masks
        return self.barred_there[:, np.where(is_listed, found, -1)]

    def barred_by_place(self) -> NDArray[np.bool_]:
        """The same for every position of a small box, without a search."""
        barred = self.barred_there[:, -1:].repeat(self.positions.count, axis=1)
        barred[:, self.positions.place(self.one_die)] = self.barred_there[:, :-1]
        return barred

    def penalties(self, masks: Indices) -> Values:
        if len(self.high_penalties) == 1:  # there are no high tiles
            return self.low_penalties.take(masks)
        low, high = masks & ((1 << self.half) - 1), masks >> self.half
        left: Values = self.low_penalties[low] + self.high_penalties[high]
        return left


def positions_of(rules: Rules) -> Positions:
    return _positions(rules.tiles, rules.rows)


def compiled(rules: Rules) -> Problem:
    chances = chances_by_covers(rules)
    one_die, barred = _one_die(rules)

    # A box that needs two tables of penalties is not scored by digits, so they simply add up.
    bits = rules.tiles * rules.rows
    half = min(bits, MOST_TILES_FOR_DIGITS)
    return Problem(
        positions=positions_of(rules),
        covers=list(chances),
        totals=padded([_totals(rules, covers.moves) for covers in chances]),
        any_tiles=rules.cover == "any",
        chances=np.array(list(chances.values())).T,
        one_die=one_die,
        barred_there=barred,
        half=half,
        low_penalties=_penalties(rules, range(1, half + 1)),
        high_penalties=_penalties(rules, range(half + 1, bits + 1)),
    )


@lru_cache(maxsize=32)
def _positions(tiles: int, rows: int) -> Positions:
    return Positions(tiles, rows)


def _totals(rules: Rules, moves: Sequence[Mask]) -> list[int]:
    return sorted({rack.total(rules, move) for move in moves}) or [0]


def _one_die(rules: Rules) -> tuple[Indices, NDArray[np.bool_]]:
    low = sorted(rack.positions_showing(rules, box.low_numbers(rules)))
    allowed = [*(box.counts(rules, open) for open in low), (rules.dice,)]
    barred = [[count not in each for each in allowed] for count in (rules.dice, 1)]
    return np.array(low), np.array(barred)


def _penalties(rules: Rules, tiles: range) -> Values:
    """Of every set of these tiles."""
    table = np.zeros(1 << len(tiles))
    for bit, tile in enumerate(tiles):
        table[1 << bit : 2 << bit] = box.with_tile(rules, table[: 1 << bit], tile)
    return table
