"""The backward pass: the least expected loss from every position of a box.

A move only ever shuts tiles, so positions with n open tiles depend only on those with fewer.
Each such layer is solved at once, in arrays with a row for a move and a column for a position.
"""

from collections.abc import Sequence
from itertools import accumulate, pairwise

import numpy as np
from numpy.typing import NDArray

from shutbox.engine import box
from shutbox.engine.rules import Rules
from shutbox.odds.goals import Goal, Values
from shutbox.odds.throws import chances_by_covers

Indices = NDArray[np.intp]

SMALL_BOX = 12

# True ties differ in floats by up to 1e-15, and the smallest real gap is about 1e-7.
TOLERANCE = 1e-12


def penalties(rules: Rules) -> Values:
    """The penalty of every position, by mask."""
    table = np.zeros(1)
    for tile in range(1, rules.tiles + 1):
        table = np.concatenate([table, box.with_tile(rules, table, tile)])
    return table


def least_losses(rules: Rules, goals: Sequence[Goal]) -> list[Values]:
    """For each goal, a table by mask. A later goal chooses only among the earlier ones' ties.

    The `first` rule binds the fresh box alone, so it is left to whoever reads the tables.
    """
    size = 1 << rules.tiles
    chances = chances_by_covers(rules)
    weights = np.array(list(chances.values())).T
    moves = np.array([move for covers in chances for move in covers], np.int16)[:, None]
    spans = [slice(*ends) for ends in pairwise(accumulate(map(len, chances), initial=0))]
    never = barred_counts(rules)
    left = penalties(rules)
    losses = [goal.loss(left) for goal in goals]
    # The upper half of a table is infinite, and is where a move that doesn't fit is sent.
    tables = [np.concatenate([loss, np.full(size, np.inf)]) for loss in losses]

    masks = np.arange(size, dtype=np.int16)
    sizes = np.bitwise_count(masks)
    for open_tiles in range(1, rules.tiles + 1):
        layer = masks[sizes == open_tiles]
        after = (layer ^ moves) | ((~layer & moves) != 0) * np.int16(size)
        barred = never[:, layer]
        for table, loss in zip(tables, losses, strict=True):
            by_move = table.take(after)
            by_throw = np.array([by_move[span].min(axis=0, initial=np.inf) for span in spans])
            by_count = weights @ np.where(by_throw == np.inf, loss[layer], by_throw)
            by_count[barred] = np.inf
            table[layer] = best = by_count.min(axis=0)
            if table is not tables[-1]:
                barred = worse(by_count, best)
                for span, best_move in zip(spans, by_throw, strict=True):
                    after[span][worse(by_move[span], best_move)] = size
    return [table[:size].copy() for table in tables]


def barred_counts(rules: Rules) -> NDArray[np.bool_]:
    """By mask, where the full throw (first row) and one die (second row) are not allowed."""
    barred = np.zeros((2, 1 << rules.tiles), np.bool_)
    barred[1] = True
    low = range(min(box.LOW_TILES + 1, 1 << rules.tiles))
    allowed = [box.counts(rules, open) for open in low]
    barred[:, : len(low)] = [[count not in each for each in allowed] for count in (rules.dice, 1)]
    return barred


def worse(values: Values, best: Values) -> NDArray[np.bool_]:
    return values > best + TOLERANCE * np.abs(best)
