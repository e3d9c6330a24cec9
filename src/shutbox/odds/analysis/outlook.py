"""How best play ends, in floats. `outcomes` is exact and takes any player, but is far slower."""

import numpy as np

from shutbox.engine import box
from shutbox.engine.tiles import Mask
from shutbox.odds.solver.backward_pass import averaged, blocks, worse
from shutbox.odds.solver.best_play import BestPlay
from shutbox.odds.solver.goals import Goal, Values
from shutbox.odds.solver.problem import Indices, Problem, compiled
from shutbox.odds.solver.throws import distinct_throws, ways_to_fall


def outlook(best: BestPlay, start: Mask) -> dict[int, float]:
    """The chance of each penalty. Chances flow from a position to those with fewer tiles open."""
    if not start:
        return {0: 1.0}
    problem = compiled(best.rules)
    place, reached = problem.positions.place, np.zeros(problem.positions.count)
    penalties = [np.array([box.penalty(best.rules, start)], float)]
    chances = [np.array([_first_throw(best, start, problem, reached)])]
    for block in blocks(problem, most_first=True):
        if len(here := block[reached[place(block)] > 0]):
            after, losses = _after_best(best.losses, problem, here)
            one_die = _takes_one_die(best.goal, problem, here, losses)
            shares = reached[place(here)] * problem.chances[one_die].T
            moved = after != here
            np.add.at(reached, place(after[moved]), shares[moved])
            penalties.append(problem.penalties(here))
            chances.append(np.where(moved, 0, shares).sum(axis=0))
    left, which = np.unique(np.concatenate([*penalties, [0]]), return_inverse=True)
    totals = np.bincount(which, np.concatenate([*chances, reached[:1]]))
    return {int(each): chance for each, chance in zip(left, totals.tolist(), strict=True) if chance}


def _first_throw(best: BestPlay, start: Mask, problem: Problem, reached: Values) -> float:
    """Taken apart, as only it is bound by the `first` rule. Gives the chance that nothing fits."""
    count, missed = best.count(start), 0.0
    for dice, ways in distinct_throws(best.rules, count).items():
        chance = ways / ways_to_fall(best.rules, count)
        if moves := best.moves(start, dice):
            reached[problem.positions.place(start ^ moves[0].choice)] += chance
        else:
            missed += chance
    return missed


def _takes_one_die(goal: Goal, problem: Problem, here: Indices, by_throw: Values) -> Indices:
    """By position, 1 or 0. A tie goes to the full throw."""
    by_count = averaged(problem.chances, by_throw, goal, goal.at_end(here, problem.penalties(here)))
    by_count[problem.barred(here)] = np.inf
    return worse(*by_count).astype(np.intp)


def _after_best(losses: Values, problem: Problem, here: Indices) -> tuple[Indices, Values]:
    """By [throw, position]: where the highest best move leads, if anywhere, and the loss there."""
    move, position = problem.moves.fitting(here)
    by_move = losses[problem.positions.place(here[position] ^ problem.moves.masks[move])]
    cell = problem.moves.group_of[move] * len(here) + position
    by_group = problem.moves.least_by_group(cell, by_move, len(here))

    tied, no_move = ~worse(by_move, by_group.ravel()[cell]), len(problem.moves)
    highest = problem.moves.least_by_group(cell[tied], move[tied].astype(float), len(here))
    choices, highest = by_group[problem.moves.groups], highest[problem.moves.groups]
    least = choices.min(axis=0)
    highest[worse(choices, least)] = no_move
    chosen = highest.min(axis=0).clip(max=no_move).astype(np.intp)
    return here ^ np.append(problem.moves.masks, 0)[chosen], least
