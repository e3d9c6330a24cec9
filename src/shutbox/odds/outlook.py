"""How best play ends, in floats. `outcomes` is exact and takes any player, but is far slower."""

import numpy as np

from shutbox.engine import box
from shutbox.engine.rules import FACES
from shutbox.engine.tiles import Mask
from shutbox.odds.best_play import BestPlay
from shutbox.odds.goals import Values
from shutbox.odds.solver import Indices, penalties, worse
from shutbox.odds.throws import distinct_throws


def outlook(best: BestPlay, start: Mask) -> dict[int, float]:
    """The chance of each penalty. Chances flow from a position to those with fewer tiles open."""
    rules, size = best.rules, 1 << best.rules.tiles
    reached, ended = np.zeros(size), np.zeros(size)
    reached[start] = 1
    tiles_open = np.bitwise_count(np.arange(size))
    for tiles in range(start.bit_count(), 0, -1):
        layer = np.flatnonzero((tiles_open == tiles) & (reached > 0))
        counts = np.array([_count(best, open) for open in layer.tolist()])
        for count in set(counts.tolist()):
            here = layer[counts == count]
            for dice, ways in distinct_throws(rules, count).items():
                # The fresh box is alone in its layer, and only it may have a tile to shut first.
                moves = box.moves(rules, start, dice) if start in here else box.covers(rules, dice)
                after = _after_best(best.losses, here, moves)
                share, stuck = reached[here] * ways / FACES**count, after == here
                ended[here[stuck]] += share[stuck]
                np.add.at(reached, after[~stuck], share[~stuck])
    ended[0] = reached[0]
    endings = np.flatnonzero(ended)
    left, place = np.unique(penalties(rules)[endings], return_inverse=True)
    return dict(zip(map(int, left), np.bincount(place, ended[endings]).tolist(), strict=True))


def _count(best: BestPlay, open: Mask) -> int:
    return best.rules.dice if open & ~box.LOW_TILES else best.count(open)


def _after_best(losses: Values, here: Indices, moves: tuple[Mask, ...]) -> Indices:
    """Where the first of the best moves leads, from each position. With none, it stays put."""
    if not moves:
        return here
    tried = np.array(moves)[:, None]
    fits = (here & tried) == tried
    by_move = np.where(fits, losses[here ^ tried], np.inf)
    chosen = (~worse(by_move, by_move.min(axis=0))).argmax(axis=0)
    return np.where(fits.any(axis=0), here ^ tried[chosen, 0], here)
