"""The whole of best play as a table, with a row for each position and throw."""

from collections.abc import Iterator
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from shutbox.engine import rack
from shutbox.engine.tiles import tiles_of
from shutbox.odds.solver.best_play import BestPlay
from shutbox.odds.solver.throws import throws

# Text is kept as objects, which rows can share: NumPy's own strings would take ten times the room.
COLUMNS = {
    "open": object,
    "best_count": np.int64,
    "value": np.float64,
    "throw": object,
    "shut": object,
    "value_after": np.float64,
}

Row = tuple[str, int, float, str, str, float | None]


def rows(best: BestPlay) -> Iterator[Row]:
    rules, shared = best.rules, cache(joined)
    for open in reversed(rack.positions(rules)[1:]):
        counts = best.counts(open)
        position = joined(tiles_of(open)), counts[0].choice, counts[0].value
        for dice in (dice for count in counts for dice in throws(rules.faces, count.choice)):
            if moves := best.moves(open, dice):
                yield *position, shared(dice), shared(tiles_of(moves[0].choice)), moves[0].value
            else:
                yield *position, shared(dice), "", None


def columns(best: BestPlay) -> dict[str, NDArray[Any]]:
    table = np.fromiter(rows(best), np.dtype(list(COLUMNS.items())))
    return {name: table[name].copy() for name in COLUMNS}


def joined(numbers: tuple[int, ...]) -> str:
    """By "+", so that a spreadsheet takes no list for a date or a number."""
    return "+".join(map(str, numbers))
