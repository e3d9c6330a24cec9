"""The backward pass for boxes of 13 to 24 tiles, where the table itself takes up to 134 MB.

A position is a set of high tiles and a set of low ones. High sets of one size don't depend on each
other, so a block of them is solved together, and every step below is an operation on whole rows.
Such a box has three or four dice, so its cover is "any"; and its penalties simply add.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from shutbox.engine import box
from shutbox.engine.rules import FACES, Rules
from shutbox.engine.tiles import Mask, tiles_of
from shutbox.odds.goals import Goal, Values
from shutbox.odds.solver import least_losses, penalties
from shutbox.odds.throws import chances_by_covers

Indices = NDArray[np.intp]

BLOCK = 24  # high sets at a time


@dataclass(frozen=True)
class Layer:
    """The moves of low tiles alone, from the low sets of one size.

    A cell is a total and a low set. Cells are sorted by how many moves they have, so that those
    with an n-th move are always the first few.
    """

    sets: Indices
    cells: Indices
    unsorted: Indices
    after_nth_move: list[Indices]


def least_loss(rules: Rules, goal: Goal, progress: Callable[[float], None]) -> Values:
    """A table by mask. `progress` is told the share that is done."""
    bits = rules.tiles // 2
    lows, highs = 1 << bits, np.arange(1 << (rules.tiles - bits))
    weights, moves = _throws(rules)
    layers = _layers(bits, len(weights), [move for move in moves if move < lows])
    high_moves = {high: _total(high << bits) for move in moves if (high := move >> bits)}

    low_box = replace(rules, tiles=bits, start=None, first=None)
    low_penalties = penalties(low_box)[:, None]
    table = np.empty((len(highs), lows))
    # One die is only ever allowed when no high tile is open, which is a small box.
    table[0] = least_losses(low_box, [goal])[0]
    space, done = np.empty(len(weights) * lows * BLOCK), 1
    for size in range(1, rules.tiles - bits + 1):
        same_size = highs[np.bitwise_count(highs) == size]
        for block in np.array_split(same_size, -(-len(same_size) // BLOCK)):
            stuck = goal.loss(
                low_penalties + [box.penalty(rules, int(high) << bits) for high in block]
            )
            best = space[: len(weights) * stuck.size].reshape(len(weights), *stuck.shape)
            _high_moves(best, table, block, high_moves)
            table[block] = _low_moves(best, stuck, layers, weights).T
            done += len(block)
            progress(done / len(highs))
    return table.ravel()


def _high_moves(best: Values, table: Values, block: Indices, moves: dict[Mask, int]) -> None:
    """Fills best[total, low set, high set] from the moves that shut some high tile."""
    least = min(moves.values())
    best.fill(np.inf)
    for move, total in moves.items():
        fits = (block & move) == move
        if fits.any():
            after = table[np.where(fits, block ^ move, 0)]
            after[~fits] = np.inf
            np.minimum(best[total], after.T, out=best[total])
    # Each low tile in turn may join any such move, raising its total.
    for tile in range(1, min(best.shape[1].bit_length(), len(best) - least)):
        halves = best.reshape(len(best), -1, 2, best.shape[2] << (tile - 1))
        for total in range(least + tile, len(best)):
            np.minimum(halves[total, :, 1], halves[total - tile, :, 0], out=halves[total, :, 1])


def _low_moves(best: Values, stuck: Values, layers: list[Layer], weights: Values) -> Values:
    """Adds the moves of low tiles alone, and gives the block's values by [low set, high set]."""
    values = np.empty_like(stuck)
    by_cell = best.reshape(-1, best.shape[2])
    for layer in layers:
        cells = by_cell.take(layer.cells, axis=0)
        for after in layer.after_nth_move:
            np.minimum(cells[: len(after)], values.take(after, axis=0), out=cells[: len(after)])
        by_total = cells.take(layer.unsorted, axis=0).reshape(len(weights), len(layer.sets), -1)
        # Being stuck is never better than a move, so it is what is left where there is none.
        np.minimum(by_total, stuck[layer.sets], out=by_total)
        values[layer.sets] = np.einsum("t,tlh->lh", weights, by_total)
    return values


def _throws(rules: Rules) -> tuple[Values, list[Mask]]:
    """The chance of each total, with those that can never be played at 0; and every move."""
    weights, moves = np.zeros(FACES * rules.dice + 1), list[Mask]()
    for covers, (chance, _) in chances_by_covers(rules).items():
        weights[_total(covers[0]) if covers else 0] += chance
        moves += covers if chance else ()
    return weights, moves


def _layers(bits: int, totals: int, moves: list[Mask]) -> list[Layer]:
    masks, all_sets = np.array(moves), np.arange(1 << bits)
    move_totals = np.array([_total(move) for move in moves])
    layers = []
    for size in range(bits + 1):
        sets = all_sets[np.bitwise_count(all_sets) == size]
        move, place = np.nonzero(sets & masks[:, None] == masks[:, None])
        cell = move_totals[move] * len(sets) + place
        counts = np.bincount(cell, minlength=totals * len(sets))
        order = np.argsort(-counts, kind="stable")
        after = (sets[place] ^ masks[move])[np.argsort(cell, kind="stable")]
        firsts = (np.cumsum(counts) - counts)[order]
        nth = [after[firsts[: np.sum(counts > n)] + n] for n in range(counts.max())]
        cells = (np.arange(totals)[:, None] << bits | sets).ravel()
        layers.append(Layer(sets, cells[order], np.argsort(order), nth))
    return layers


def _total(move: Mask) -> int:
    return sum(tiles_of(move))
