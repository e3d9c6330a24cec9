"""A quicker backward pass for a small box, where any tiles that make a total may be shut.

It tries no move as a whole. The best way to make a total is to shut some tile in sight, and then to
make the rest of the total in the best way, which is already known for the position without that
tile. So each position keeps a *ladder* of the least loss after making 0, 1, 2 and so on. Each of
its tiles offers it a smaller position's ladder, moved up by the tile's number.
"""

import numpy as np

from shutbox.odds import effort
from shutbox.odds.goals import Goal, Values
from shutbox.odds.problem import Indices, Positions, Problem
from shutbox.odds.solver import averaged


def least_loss(problem: Problem, goal: Goal) -> Values:
    """A table by place."""
    positions, rungs = problem.positions, int(problem.totals.max()) + 1
    # Below its rung for 0, a ladder has infinite ones, which are what moving it up brings in.
    ground = positions.highest_number
    ladders = np.full((positions.count + 1, ground + rungs), np.inf)  # the last is for no tile
    # Every run of so many rungs as one item, so that indexing copies a whole offer at a time.
    runs = np.ndarray(ladders.size - rungs + 1, f"V{8 * rungs}", ladders.data, strides=(8,))
    offers = _offers(positions, ladders.shape[1], ground)

    masks = positions.masks()
    stuck, barred = goal.at_end(masks, problem.penalties(masks)), problem.barred(masks)
    ladders[0, ground] = stuck[0]
    for size, layer in enumerate(positions.by_size(), 1):
        effort.spend(effort.SOLVING)
        places = positions.place(layer)
        offered = runs[offers[:size].take(places, axis=1)].view(np.float64)
        ladder = offered.reshape(-1, len(places), rungs).min(axis=0)
        by_throw = ladder.T[problem.totals].min(axis=0)
        by_count = averaged(problem.chances, by_throw, goal, stuck[places])
        by_count[barred.take(places, axis=1)] = np.inf
        ladder[:, 0] = by_count.min(axis=0)
        ladders[places, ground:] = ladder
    return ladders[:-1, ground].copy()


def _offers(positions: Positions, width: int, ground: int) -> Indices:
    """By [n, place]: where in the flat ladders the offer of its n-th tile in sight begins.

    A place has a digit for each column, and shutting a column's tile in sight takes one off that.
    So the places that use a new column are the known ones over again, with one more offer.
    """
    no_tile = positions.count * width
    offers = np.full((len(positions.columns), positions.count), no_tile)
    rung_zero = np.arange(ground, no_tile, width)
    known = 1
    for earlier, numbers in enumerate(positions.columns):
        for digit, number in enumerate(numbers, 1):
            start = digit * known
            new = offers[:, start : start + known]
            np.subtract(rung_zero[start - known : start], number, out=new[0])
            np.add(offers[:earlier, :known], start * width, out=new[1 : earlier + 1])
        known *= len(numbers) + 1
    np.minimum(offers, no_tile, out=offers)
    return offers
