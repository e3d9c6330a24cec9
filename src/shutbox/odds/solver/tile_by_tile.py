"""A quicker backward pass for a small box, where any tiles that make a total may be shut.

It tries no move as a whole. The best way to make a total is to shut some tile in sight, and then to
make the rest of the total in the best way, which is already known for the position without that
tile. So each position keeps a *ladder* of the least loss after making 0, 1, 2 and so on. Each of
its tiles offers it a smaller position's ladder, moved up by the tile's number.
"""

from functools import lru_cache, reduce
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from shutbox.odds.solver.backward_pass import averaged
from shutbox.odds.solver.goals import Goal, Values
from shutbox.odds.solver.problem import Indices, Positions, Problem

Small = NDArray[np.uint16]  # which holds twice the places of two rows


def least_loss(problem: Problem, goal: Goal) -> Values:
    """A table by place."""
    positions, masks = problem.positions, problem.positions.masks()
    stuck, barred = goal.at_end(masks, problem.penalties(masks)), problem.barred_by_place()
    layers = _layers(positions)
    most = max(len(places) for places, _ in layers)
    ladders = Ladders(positions, most, rungs=int(problem.totals.max()) + 1)
    table = stuck.copy()
    ladders.of_the_shut_box(table[0])
    for places, tiles in layers:
        ladder = ladders.best_offer(*tiles)
        by_throw = reduce(np.minimum, (ladder.T.take(nth, axis=0) for nth in problem.totals))
        by_count = averaged(problem.chances, by_throw, goal, stuck[places])
        np.putmask(by_count, barred.take(places, axis=1), np.inf)
        table[places] = ladder[:, 0] = np.minimum(*by_count)
        ladders.keep(places, ladder)
    return table


class Ladders:
    """The latest layer's ladders. Each layer reuses one array, which is quicker than a new one."""

    def __init__(self, positions: Positions, most: int, rungs: int) -> None:
        # Below its rung for 0, a ladder has infinite ones, which are what moving it up brings in.
        ground = positions.highest_number
        padded = np.full((most + 1, ground + rungs), np.inf)
        self._kept = padded[:, ground:]
        self._rung_zero_by_row = np.arange(ground, padded.size, ground + rungs)
        # Until it is kept, a place has the last row, which stays infinite. So has "no tile".
        self._rung_zero = np.full(positions.count + 1, self._rung_zero_by_row[-1])
        # Every run of so many rungs as one item, so that indexing copies a whole offer at a time.
        self._runs = np.ndarray(padded.size - rungs + 1, f"V{8 * rungs}", padded.data, strides=(8,))

    def of_the_shut_box(self, loss: float) -> None:
        self._kept[0, 0], self._rung_zero[0] = loss, self._rung_zero_by_row[0]

    def keep(self, places: Indices, ladders: Values) -> None:
        self._kept[: len(places)] = ladders
        self._rung_zero[places] = self._rung_zero_by_row[: len(places)]

    def best_offer(self, places: Small, numbers: Small) -> Values:
        """By [position, total], from each tile's smaller place and number, by [n, position]."""
        starts = self._rung_zero.take(places)
        first, *others = np.subtract(starts, numbers, out=starts)
        best: Values = self._runs[first].view(np.float64)
        for nth in others:
            np.minimum(best, self._runs[nth].view(np.float64), out=best)
        return best.reshape(len(first), -1)


@lru_cache(maxsize=4)  # since a contest solves one box thousands of times
def _layers(positions: Positions) -> list[tuple[Indices, Small]]:
    """The places with one tile open, those with two, and so on, each with its tiles in sight."""
    sizes, tiles = np.bitwise_count(positions.masks()), _tiles_in_sight(positions)
    in_order, ends = sizes.argsort(kind="stable"), np.bincount(sizes).cumsum().tolist()
    layers = (in_order[start:end] for start, end in pairwise(ends))
    return [(each, tiles[:, :size].take(each, axis=2)) for size, each in enumerate(layers, 1)]


def _tiles_in_sight(positions: Positions) -> Small:
    """Two tables by [n, place]: the place that shutting the n-th leads to, and its number.

    A place has a digit for each column, and shutting a column's tile in sight takes one off that.
    So the places that use a new column are the known ones over again, with one more tile.
    """
    no_tile = positions.count
    both = np.zeros((2, len(positions.columns), positions.count), np.uint16)
    (smaller, numbers), places = both, np.arange(positions.count, dtype=np.uint16)
    smaller[:, 0] = no_tile
    known = 1
    for column in positions.columns:
        for digit, number in enumerate(column, 1):
            start = digit * known
            new = slice(start, start + known)
            smaller[0, new], numbers[0, new] = places[start - known : start], number
            np.add(smaller[:-1, :known], start, out=smaller[1:, new])
            numbers[1:, new] = numbers[:-1, :known]
        known *= len(column) + 1
    np.minimum(smaller, no_tile, out=smaller)
    return both
