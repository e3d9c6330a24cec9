"""The backward pass for boxes of 13 to 24 tiles, where the table itself takes up to 134 MB.

The tiles are split into a low half and a high half, so a position is a *low set* and a *high set*
of open tiles, and the table has a row for each high set and a column for each low set. A move
either shuts some high tile, and leads to a row with fewer, or shuts only low tiles, and stays in
its row. So rows with equally many high tiles don't depend on each other. They are solved a block at
a time, fewest tiles first, and every step below is one operation on the whole block.

This is for the cover "any", under which only the totals that a throw makes matter. So big a box
can't be scored by digits, so a position's penalty is its low set's plus its high set's.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from math import ceil

import numpy as np

from shutbox.engine import box
from shutbox.engine.rules import Rules
from shutbox.engine.tiles import Mask, tiles_of
from shutbox.odds.goals import Goal, Values
from shutbox.odds.problem import Indices, compiled, padded
from shutbox.odds.solver import least_losses
from shutbox.odds.throws import chances_by_covers

BLOCK = 24  # high sets at a time


@dataclass(frozen=True)
class Layer:
    """The moves of low tiles alone, from the low sets of one size.

    A *cell* is a total thrown at a low set. Cells are sorted by how many moves they have, most
    first, so that those with an n-th move are always the first few, and need no index of their own.
    """

    low_sets: Indices
    cells: Indices  # in that order, each as its place in an array by [total, low set]
    unsort: Indices  # puts them back in order of total, and then of low set
    after_nth_move: list[Indices]  # for each n, the low set to which each cell's n-th move leads


@dataclass(frozen=True)
class Throws:
    """The full throws, merged where they make the same totals. One that makes none counts as 0."""

    chances: Values
    totals: Indices  # by [n, throw]: its n-th total, or its first again
    moves: list[Mask]  # of them all


def suits(rules: Rules, goals: Sequence[Goal]) -> bool:
    """Any other box has so few moves that the plain pass will do."""
    if goals[0].own:  # under which being stuck may be better than a move
        return False
    return rules.cover == "any" and len(goals) == 1 and not goals[0].counts_throws


def least_loss(rules: Rules, goal: Goal, progress: Callable[[float], None]) -> Values:
    """A table by mask. `progress` is told the share that is done."""
    low_tiles = rules.tiles // 2
    low_sets, high_sets = 1 << low_tiles, 1 << (rules.tiles - low_tiles)
    throws = _throws(rules)
    moves, totals = throws.moves, int(throws.totals.max()) + 1
    layers = _layers(low_tiles, totals, [move for move in moves if move < low_sets])
    high_parts = {move >> low_tiles for move in moves} - {0}
    high_totals = {part: _total(part << low_tiles) for part in high_parts}

    low_box = compiled(replace(rules, tiles=low_tiles, start=None, first=None))
    low_penalties = low_box.penalties(np.arange(low_sets))[:, None]
    table = np.empty((high_sets, low_sets))
    # With no high tile open it is a small box, and only there is one die ever allowed.
    table[0] = least_losses(low_box, [goal])[0]

    space = np.empty(totals * low_sets * BLOCK)  # every block works in the same memory
    done = 1
    for block in _blocks(rules.tiles - low_tiles):
        high_penalties = [box.penalty(rules, int(high) << low_tiles) for high in block]
        stuck = goal.loss(low_penalties + high_penalties)  # by [low set, high set]
        # The least loss after any move found so far, by [total, low set, high set].
        best = space[: totals * stuck.size].reshape(totals, *stuck.shape)
        _try_high_tiles(best, table, block, high_totals)
        _try_adding_low_tiles(best, low_tiles, least_total=min(high_totals.values()))
        table[block] = _solved_with_low_moves(best, stuck, layers, throws).T
        done += len(block)
        progress(done / high_sets)
    return table.ravel()


def _blocks(high_tiles: int) -> Iterator[Indices]:
    """Every high set but the empty one, smallest first, in blocks of sets of one size."""
    high_sets = np.arange(1 << high_tiles)
    for size in range(1, high_tiles + 1):
        same_size = high_sets[np.bitwise_count(high_sets) == size]
        yield from np.array_split(same_size, ceil(len(same_size) / BLOCK))


def _try_high_tiles(best: Values, table: Values, block: Indices, totals: dict[Mask, int]) -> None:
    """Fills `best` from the moves of high tiles alone, each of which leads to a solved row."""
    best.fill(np.inf)
    for move, total in totals.items():
        fits = (block & move) == move
        if fits.any():
            after = table[np.where(fits, block ^ move, 0)]
            after[~fits] = np.inf
            np.minimum(best[total], after.T, out=best[total])


def _try_adding_low_tiles(best: Values, low_tiles: int, least_total: int) -> None:
    """Lets each low tile in turn join the moves found so far, as in the knapsack problem.

    With a tile open, a total can be made by shutting it, and making the rest of the total as the
    position without that tile would.
    """
    totals, _, high_sets = best.shape
    for tile in range(1, min(low_tiles + 1, totals - least_total)):
        # In order of mask, runs of low sets without this tile alternate with the same sets with it.
        runs = best.reshape(totals, -1, 2, high_sets << (tile - 1))
        without_tile, with_tile = runs[:, :, 0], runs[:, :, 1]
        for total in range(least_total + tile, totals):
            np.minimum(with_tile[total], without_tile[total - tile], out=with_tile[total])


def _solved_with_low_moves(
    best: Values, stuck: Values, layers: list[Layer], throws: Throws
) -> Values:
    """The block's values, by [low set, high set].

    A move of low tiles alone leads to a smaller low set in the same block, so these are solved a
    layer at a time: try those moves too, and then average over the totals.
    """
    values = np.empty_like(stuck)
    by_cell = best.reshape(-1, best.shape[2])
    for layer in layers:
        cells = by_cell.take(layer.cells, axis=0)
        for after in layer.after_nth_move:
            have_that_move = cells[: len(after)]
            np.minimum(have_that_move, values.take(after, axis=0), out=have_that_move)
        by_total = cells.take(layer.unsort, axis=0).reshape(len(best), len(layer.low_sets), -1)
        # Being stuck is never better than a move, so it is what is left where there is none.
        np.minimum(by_total, stuck[layer.low_sets], out=by_total)
        values[layer.low_sets] = _averaged(by_total, throws)
    return values


def _averaged(by_total: Values, throws: Throws) -> Values:
    chances: Values
    if len(throws.totals) == 1:  # with no choice of totals, nothing need be copied
        chances, by_throw = np.bincount(throws.totals[0], throws.chances).astype(float), by_total
    else:
        chances, by_throw = throws.chances, by_total[throws.totals].min(axis=0)
    averaged: Values = np.einsum("t,tlh->lh", chances, by_throw)
    return averaged


def _throws(rules: Rules) -> Throws:
    full = {
        covers.moves: chance for covers, (chance, _) in chances_by_covers(rules).items() if chance
    }
    made = [sorted({_total(move) for move in moves}) or [0] for moves in full]
    return Throws(np.array(list(full.values())), padded(made), sorted(set().union(*full)))


def _layers(low_tiles: int, totals: int, low_moves: list[Mask]) -> list[Layer]:
    """Works out once where the low moves lead, since that is the same in every block."""
    every_set, moves = np.arange(1 << low_tiles), np.array(low_moves)
    move_totals = np.array([_total(move) for move in low_moves])
    layers = []
    for size in range(low_tiles + 1):
        low_sets = every_set[np.bitwise_count(every_set) == size]
        # An entry for each move that fits a set: the cell that it belongs to, and where it leads.
        which_move, which_set = np.nonzero((low_sets & moves[:, None]) == moves[:, None])
        cell = move_totals[which_move] * len(low_sets) + which_set
        after = low_sets[which_set] ^ moves[which_move]

        order, after_nth_move = _dealt_out(cell, after, cells=totals * len(low_sets))
        places = (np.arange(totals)[:, None] * len(every_set) + low_sets).ravel()
        layers.append(Layer(low_sets, places[order], np.argsort(order), after_nth_move))
    return layers


def _dealt_out(cell: Indices, after: Indices, cells: int) -> tuple[Indices, list[Indices]]:
    """The cells with most entries first, and in that order their first entries, their second..."""
    entries = np.bincount(cell, minlength=cells)
    order = np.argsort(-entries, kind="stable")
    grouped = after[np.argsort(cell, kind="stable")]
    group_starts = (np.cumsum(entries) - entries)[order]
    nths = [grouped[group_starts[: np.sum(entries > n)] + n] for n in range(entries.max())]
    return order, nths


def _total(move: Mask) -> int:
    return sum(tiles_of(move))
