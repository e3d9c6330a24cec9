"""Best play for a box: every choice ranked, from the solver's tables."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cmp_to_key
from math import isclose
from threading import Lock

import numpy as np
from cachetools import LRUCache, cached

from shutbox.engine import box
from shutbox.engine.dead_ends import check_every_box_can_be_shut
from shutbox.engine.dice import Dice
from shutbox.engine.rule_errors import SettingsError
from shutbox.engine.rules import FACES, Rules
from shutbox.engine.tiles import Mask
from shutbox.odds.solver import big_box, tile_by_tile
from shutbox.odds.solver.backward_pass import SMALL_BOX, TOLERANCE, least_losses
from shutbox.odds.solver.goals import LOWEST, Goal, Values
from shutbox.odds.solver.problem import Problem, compiled, positions_of
from shutbox.odds.solver.sizes import check_solvable
from shutbox.odds.solver.throws import distinct_throws, ways_to_fall

Losses = tuple[float, ...]

CACHED_BYTES = 8 << 20


@dataclass(frozen=True, slots=True)
class Option:
    """A move or a number of dice, and its expected loss under each goal."""

    choice: int
    losses: Losses
    value: float  # the main goal's loss as people read it: a penalty, a chance or throws


class BestPlay:
    def __init__(
        self,
        rules: Rules,
        goals: tuple[Goal, ...],
        progress: Callable[[float], None] = lambda _: None,
        problem: Problem | None = None,
    ) -> None:
        """`problem` is the box compiled, for a caller who solves it many times."""
        check_solvable(rules)
        self.rules = rules
        self.goal, self._goals = goals[0], goals
        if goals[0].counts_throws:
            check_every_box_can_be_shut(rules)
        self._place = positions_of(rules).place
        self._tables = _solved(rules, problem or compiled(rules), goals, progress)

    @property
    def losses(self) -> Values:
        """By a position's place, the least expected loss under the main goal."""
        return self._tables[0]

    @property
    def size(self) -> int:
        """In bytes, with some for the objects around the tables."""
        return 2000 + sum(table.nbytes for table in self._tables)

    def value(self, open: Mask) -> float:
        """The expected penalty or the chance from a position, before its throw."""
        if box.required(self.rules, open):
            return self.counts(open)[0].value
        return self.goal.value_of(self._losses_at(open)[0])

    def moves(self, open: Mask, dice: Dice) -> list[Option]:
        """The legal moves, best first; among equals, highest tiles first."""
        return self.among(open, box.moves(self.rules, open, dice))

    def among(self, open: Mask, moves: Iterable[Mask]) -> list[Option]:
        """These moves, best first."""
        return _ranked(self._option(move, self._losses_at(open ^ move)) for move in moves)

    def counts(self, open: Mask) -> list[Option]:
        """The allowed numbers of dice, best first; among equals, the full throw first."""
        allowed = box.counts(self.rules, open)
        if len(allowed) == 1 and not box.required(self.rules, open):
            return [self._option(allowed[0], self._losses_at(open))]
        return _ranked(self._option(count, self._before_throw(open, count)) for count in allowed)

    def count(self, open: Mask) -> int:
        return self.counts(open)[0].choice

    def move(self, open: Mask, dice: Dice) -> Mask:
        return self.moves(open, dice)[0].choice

    def _option(self, choice: int, losses: Losses) -> Option:
        return Option(choice, losses, self.goal.value_of(losses[0]))

    def _losses_at(self, open: Mask) -> Losses:
        place = self._place(open)
        return tuple([table.item(place) for table in self._tables])

    def _before_throw(self, open: Mask, count: int) -> Losses:
        end = np.array([open]), np.array([box.penalty(self.rules, open)], np.float64)
        here = self._losses_at(open)
        stuck = tuple(
            as_it_stands if goal.counts_throws else goal.at_end(*end).item()
            for goal, as_it_stands in zip(self._goals, here, strict=True)
        )
        totals = [float(goal.counts_throws) for goal in self._goals]
        for dice, ways in distinct_throws(self.rules, count).items():
            options = self.moves(open, dice)
            for index, loss in enumerate(options[0].losses if options else stuck):
                totals[index] += loss * ways / ways_to_fall(self.rules, count)
        return tuple(totals)


def _cache_key(rules: Rules, goals: tuple[Goal, ...] = (LOWEST,)) -> object:
    return rules, goals


@cached(LRUCache(CACHED_BYTES, lambda best: best.size), key=_cache_key, lock=Lock())
def best_play(rules: Rules, goals: tuple[Goal, ...] = (LOWEST,)) -> BestPlay:
    """Solved once and kept."""
    if rules.tiles > SMALL_BOX:
        raise SettingsError(f"Exact odds here need {SMALL_BOX} tiles or fewer.", "big-box")
    return BestPlay(rules, goals)


def _solved(
    rules: Rules, problem: Problem, goals: Sequence[Goal], progress: Callable[[float], None]
) -> list[Values]:
    """By the quickest pass that suits."""
    if problem.any_tiles and len(goals) == 1:
        if rules.tiles <= SMALL_BOX:
            return [tile_by_tile.least_loss(problem, goals[0])]
        # `big_box` needs one die to be allowed only among the lowest six tiles.
        if goals[0].moving_never_hurts and rules.highest_face <= FACES:
            return [big_box.least_loss(rules, problem, goals[0], progress)]
    return least_losses(problem, goals, progress)


def cost_of(options: list[Option], choice: int) -> float:
    """How much worse a choice is than the best. A tie costs exactly nothing."""
    taken = next(option for option in options if option.choice == choice)
    return taken.losses[0] - options[0].losses[0] if _compare(taken, options[0]) else 0.0


def _ranked(options: Iterable[Option]) -> list[Option]:
    # The sort is stable, so equal options keep the engine's order.
    return sorted(options, key=cmp_to_key(_compare))


def _compare(one: Option, other: Option) -> int:
    for mine, theirs in zip(one.losses, other.losses, strict=True):
        if not isclose(mine, theirs, rel_tol=TOLERANCE):
            return -1 if mine < theirs else 1
    return 0
