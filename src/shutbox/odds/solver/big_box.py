"""The backward pass for boxes of 13 to 24 tiles, where the table itself takes up to 134 MB.

The tiles are split into the lowest few and the rest, so a position is a *low set* and a *high set*
of open tiles, and the table has a row for each high set and a column for each low set. Shutting
high tiles leads to a row with fewer, so rows with equally many don't depend on each other. They are
solved a block at a time, fewest tiles first, and every step below is one operation on a block.

Moves of high tiles are few, and are tried one by one. Low tiles are added to them by the ladders
that `tile_by_tile` explains, which only the block in hand needs. So big a box can't be scored by
digits, so a position's penalty is its low set's plus its high set's.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import replace
from math import ceil

import numpy as np

from shutbox.engine.rules import Rules
from shutbox.engine.tiles import Mask, tiles_of
from shutbox.odds.solver import tile_by_tile
from shutbox.odds.solver.goals import Goal, Values
from shutbox.odds.solver.problem import Indices, Problem, compiled

BLOCK = 256  # high sets at a time


def least_loss(
    rules: Rules, problem: Problem, goal: Goal, progress: Callable[[float], None]
) -> Values:
    """A table by mask, if moving never hurts. `progress` is told the share that is done."""
    # Every low set costs some calls in each block, which only full blocks make up for.
    low_tiles = 6 if rules.tiles <= 18 else 7
    low_sets, high_sets = 1 << low_tiles, 1 << (rules.tiles - low_tiles)
    high_moves, average = _high_moves(problem, low_tiles), _averaging(problem)
    table = np.empty((high_sets + 1, low_sets))
    table[-1] = np.inf  # where a move leads that doesn't fit
    # With no high tile open it is a small box, and only there is one die ever allowed. The solver
    # reads no `start`, which only keeps a tile that no throw can shut from being refused.
    low_box = compiled(replace(rules, tiles=low_tiles, start=(1,), first=None))
    table[0] = tile_by_tile.least_loss(low_box, goal)

    low_penalties = problem.penalties(np.arange(low_sets))[:, None]
    rungs = int(problem.totals.max()) + 1
    space = np.empty(low_sets * rungs * BLOCK)  # every block works in the same memory
    done = 1
    for block in _blocks(high_sets):
        stuck = goal.loss(low_penalties + problem.penalties(block << low_tiles))
        ladders = space[: rungs * stuck.size].reshape(low_sets, rungs, len(block))
        for total in range(rungs):
            ladders[:, total] = _after_best(table, block, high_moves[total]).T
        for low_set, ladder in enumerate(ladders):
            for tile in tiles_of(low_set):
                smaller = ladders[low_set ^ (1 << (tile - 1))]
                np.minimum(ladder[tile:], smaller[:-tile], out=ladder[tile:])
            ladder[0] = average(np.minimum(ladder, stuck[low_set]))
        table[block] = ladders[:, 0].T
        done += len(block)
        progress(done / high_sets)
    return table[:-1].ravel()


def _blocks(high_sets: int) -> Iterator[Indices]:
    """Every high set but the empty one, smallest first, in blocks of sets of one size."""
    sizes = np.bitwise_count(np.arange(high_sets))
    for size in range(1, high_sets.bit_length()):
        same_size = np.flatnonzero(sizes == size)
        yield from np.array_split(same_size, ceil(len(same_size) / BLOCK))


def _high_moves(problem: Problem, low_tiles: int) -> defaultdict[int, list[Mask]]:
    """The high part of every move, by its total, with fewest tiles first."""
    by_total = defaultdict[int, list[Mask]](list)
    for part in sorted(set((problem.moves.masks >> low_tiles).tolist()) - {0}, key=int.bit_count):
        by_total[sum(tiles_of(part << low_tiles))].append(part)
    return by_total


def _after_best(table: Values, block: Indices, moves: list[Mask]) -> Values:
    """By [high set, low set]: the least loss after one of these moves, or else infinite."""
    if not moves:
        return table[-1:]
    likeliest, *others = moves
    best = table.take(np.where(block & likeliest == likeliest, block ^ likeliest, -1), axis=0)
    for move in others:
        if len(fits := np.flatnonzero(block & move == move)):
            best[fits] = np.minimum(best[fits], table.take(block[fits] ^ move, axis=0))
    return best


def _averaging(problem: Problem) -> Callable[[Values], Values]:
    """From losses by total to their mean over the full throws."""
    totals, chances = problem.totals, problem.chances[0]
    if len(totals) > 1:
        return lambda by_total: chances @ by_total[totals].min(axis=0)
    # With no choice of totals, nothing need be copied.
    chances_by_total = np.bincount(totals[0], chances)
    return lambda by_total: chances_by_total @ by_total
