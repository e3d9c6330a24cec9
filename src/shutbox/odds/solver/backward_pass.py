"""The backward pass: the least expected loss from every position of a compiled box.

A move only ever shuts tiles, so positions with n open tiles depend only on those with fewer. Each
such layer is solved a block at a time, in arrays with a column for a position.
"""

from collections.abc import Callable, Iterator, Sequence
from math import ceil

import numpy as np
from numpy.typing import NDArray

from shutbox.odds.solver.goals import Goal, Values
from shutbox.odds.solver.problem import Indices, Problem

SMALL_BOX = 12

# True ties differ in floats by up to 1e-15, and the smallest real gap is about 1e-7.
TOLERANCE = 1e-12

PAIRS_AT_A_TIME = 200_000  # of a move and a position, so that a block stays in the cache


def least_losses(
    problem: Problem, goals: Sequence[Goal], progress: Callable[[float], None] = lambda _: None
) -> list[Values]:
    """For each goal, a table by place. A later goal chooses only among the earlier ones' ties."""
    shut_box = np.zeros(1, np.intp), np.zeros(1)
    tables = [np.full(problem.positions.count, goal.at_end(*shut_box)[0]) for goal in goals]
    done = 1
    for block in blocks(problem):
        _solve(problem, block, goals, tables)
        done += len(block)
        progress(done / problem.positions.count)
    return tables


def blocks(problem: Problem, most_first: bool = False) -> Iterator[Indices]:
    for layer in problem.positions.by_size(most_first):
        size = max(32, PAIRS_AT_A_TIME // max(1, len(problem.moves)))
        yield from np.array_split(layer, ceil(len(layer) / size))


def worse(values: Values, best: Values) -> NDArray[np.bool_]:
    return values > best + TOLERANCE * np.abs(best)


def _solve(problem: Problem, block: Indices, goals: Sequence[Goal], tables: list[Values]) -> None:
    place, left, barred = problem.positions.place, problem.penalties(block), problem.barred(block)
    move, position = problem.moves.fitting(block)
    after = place(block[position] ^ problem.moves.masks[move])
    cell = problem.moves.group_of[move] * len(block) + position
    passed_over: NDArray[np.bool_] | None = None  # groups that an earlier goal ruled out

    for goal, table in zip(goals, tables, strict=True):
        by_move = table[after]
        by_group = problem.moves.least_by_group(cell, by_move, len(block))
        choices = by_group[problem.moves.groups]
        if passed_over is not None:
            choices[passed_over] = np.inf
        by_throw = choices.min(axis=0)
        by_count = averaged(problem.chances, by_throw, goal, goal.at_end(block, left))
        by_count[barred] = np.inf
        table[place(block)] = best = by_count.min(axis=0)

        if table is not tables[-1]:
            barred, passed_over = worse(by_count, best), worse(choices, by_throw)
            tied = ~worse(by_move, by_group.ravel()[cell])
            after, cell = after[tied], cell[tied]


def averaged(chances: Values, by_throw: Values, goal: Goal, stuck: Values) -> Values:
    """By [full throw or one die, position]. A throw that fits nothing comes as infinite."""
    if not goal.counts_throws:
        if goal.moving_never_hurts:
            ends = np.minimum(by_throw, stuck)
        else:
            ends = np.where(by_throw == np.inf, stuck, by_throw)
        losses: Values = chances @ ends
        return losses
    missed = by_throw == np.inf
    # Each try costs a throw, and it takes 1 / p tries until one fits.
    fitting = chances @ ~missed
    throws = 1 + chances @ np.where(missed, 0, by_throw)
    in_all: Values = np.full_like(throws, np.inf)
    np.divide(throws, fitting, out=in_all, where=fitting > 0)
    return in_all
