"""All the puzzles that are set, by grade, and how they are drawn."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import cache
from math import inf
from random import Random

import numpy as np

from shutbox.engine import box
from shutbox.engine.dice import Dice
from shutbox.engine.rules import FACES
from shutbox.odds.puzzles.puzzle import BIGGEST_BOX, GOALS, Puzzle, Situation, clear_lead
from shutbox.odds.solver.best_play import best_play
from shutbox.odds.solver.goals import Goal

MOST_OPEN = 8  # few enough to think through
FEWEST_SHUT = 2  # since no throw shuts the 1 alone
SURPRISING_IN_PRACTICE = 0.6


@dataclass(frozen=True, slots=True)
class Grade:
    """A harder puzzle has more moves to weigh, and less between the best two."""

    tiles: int
    moves: range
    least_lead: float = 1  # in clear leads
    most_lead: float = inf


GRADES = (
    Grade(9, range(2, 3), least_lead=1.5),
    Grade(9, range(2, 4)),
    Grade(10, range(3, 4)),
    Grade(11, range(3, 6), most_lead=4),
    Grade(12, range(4, 20), most_lead=3),
)


def draw_day(random: Random, seen: Collection[Situation]) -> list[Puzzle]:
    """One of each grade. Any place may have any goal, and may be the one with no surprise."""
    while True:
        goals = ["lowest", "shut", *random.sample(GOALS[2:], 2), random.choice(GOALS)]
        surprises = [True, True, True, False, random.random() < 0.5]
        random.shuffle(goals)
        random.shuffle(surprises)
        drawn = [_draw(random, *kind, seen) for kind in zip(GRADES, goals, surprises, strict=True)]
        day = [puzzle for puzzle in drawn if puzzle]
        if len({puzzle.situation for puzzle in day}) == len(GRADES):
            return day


def draw_practice(random: Random, grade: Grade, seen: Collection[Situation]) -> Puzzle:
    while True:
        surprising = random.random() < SURPRISING_IN_PRACTICE
        if puzzle := _draw(random, grade, random.choice(GOALS), surprising, seen):
            return puzzle


def _draw(
    random: Random, grade: Grade, goal: str, surprising: bool, seen: Collection[Situation]
) -> Puzzle | None:
    kind = stock(grade, goal, surprising)
    for open, total in random.sample(kind, min(len(kind), 20)):
        if (open, total) not in seen:
            return Puzzle(grade.tiles, goal, open, random.choice(_throws_of(total)))
    return None


@cache
def stock(grade: Grade, goal: str, surprising: bool) -> list[Situation]:
    return [
        each for total in range(2, 2 * FACES + 1) for each in _find(grade, goal, surprising, total)
    ]


def _find(grade: Grade, goal: str, surprising: bool, total: int) -> Iterator[Situation]:
    """Weighs every move of one throw in every position at once, with a column for a position."""
    moves = np.array(box.covers(BIGGEST_BOX, _throws_of(total)[0]).moves)[:, None]
    if len(moves) < 2:
        return
    positions = np.arange(1 << grade.tiles)
    fits = positions & moves == moves
    choices = fits.sum(axis=0)
    most_open = min(MOST_OPEN, grade.tiles - FEWEST_SHUT)
    wanted = np.isin(choices, grade.moves) & (np.bitwise_count(positions) <= most_open)
    positions, fits = positions[wanted], fits[:, wanted]

    after = best_play(BIGGEST_BOX, (Goal.named(goal),)).losses[positions ^ moves]
    losses = np.where(fits, after, inf)
    best, second = np.sort(losses, axis=0)[:2]
    lead = (second - best) / clear_lead(goal)
    highest_is_best = losses.argmin(axis=0) == fits.argmax(axis=0)
    found = (grade.least_lead <= lead) & (lead < grade.most_lead) & (highest_is_best != surprising)
    yield from ((open, total) for open in positions[found].tolist())


def _throws_of(total: int) -> list[Dice]:
    return [(die, total - die) for die in range(1, FACES + 1) if 1 <= total - die <= FACES]
