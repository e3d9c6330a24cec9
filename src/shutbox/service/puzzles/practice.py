"""Endless puzzles, which follow a player's form and bring back their mistakes from matches.

The next one follows from the answers so far, and its id spells it out, so asking stores nothing.
"""

import re
from dataclasses import dataclass, replace
from random import Random

from shutbox.odds.puzzles.puzzle import BOXES, GOALS, Puzzle, Situation
from shutbox.odds.puzzles.stock import GRADES, draw_practice
from shutbox.play.stored import StoredGame
from shutbox.service.games.cache import GameCache
from shutbox.service.puzzles.daily_five import Puzzles
from shutbox.service.puzzles.views import PuzzleView, first_mistake, is_right, no_such_puzzle, posed
from shutbox.service.resources import Resources
from shutbox.service.visitors.callers import Caller, admit, identify
from shutbox.store.database import Connection
from shutbox.store.queries import answer_queries, result_queries
from shutbox.store.rows import PuzzleAnswer

PREFIX = "practice-"
ANSWERS_KEPT = 200
STEPS_IN_A_LEVEL, STEPS_BACK = 3, 2  # a right answer is one step on
MATCHES_SEARCHED = 10
MISTAKE_EVERY = 3
MISTAKE_RESTS = 5  # for so many puzzles, after it is made again


@dataclass(frozen=True, slots=True)
class Exercise:
    puzzle: PuzzleView
    level: int  # from 1
    run: int  # right answers in a row
    own: bool  # a mistake from one of the caller's matches


class Practice:
    def __init__(self, resources: Resources, cache: GameCache, puzzles: Puzzles) -> None:
        self._resources = resources
        self._cache = cache
        self._puzzles = puzzles

    def next(self, caller: Caller) -> Exercise:
        def work(db: Connection) -> tuple[str, list[PuzzleAnswer], list[StoredGame]]:
            visitor_id = identify(db, caller) or ""
            matches = result_queries.latest(db, visitor_id, MATCHES_SEARCHED)
            found = self._cache.load(db, [match.id for match in matches if match.cost_per_box])
            flawed = [found[match.id][0] for match in matches if match.id in found]
            return visitor_id, answer_queries.in_practice(db, visitor_id), flawed

        visitor_id, answers, flawed = self._resources.database.read(work)
        number, level = _next_number(answers), _level(answers)
        todays = {puzzle.situation for puzzle in self._puzzles.of_today(caller).values()}
        mistake = None
        if number % MISTAKE_EVERY == 1:
            settled = [each for each in answers if each.right] + answers[-MISTAKE_RESTS:]
            mistake = caller.compute(first_mistake, flawed, todays | _situations(settled))
        puzzle = mistake or caller.compute(
            draw_practice,
            Random(f"{visitor_id} {number}"),
            GRADES[level - 1],
            todays | _situations(answers),
        )
        return Exercise(posed(_id_of(number, puzzle), puzzle), level, _run(answers), bool(mistake))

    def answer(self, caller: Caller, puzzle_id: str, tiles: list[int]) -> PuzzleAnswer:
        """Gives the caller's first answer, which is the one that counts."""
        now, puzzle = self._resources.now(), _spelt_by(puzzle_id)
        right = caller.compute(is_right, puzzle, tiles, made_up=True)
        answer = PuzzleAnswer(puzzle_id, None, 0, puzzle.to_json(), sorted(tiles), right, now)

        def work(db: Connection) -> PuzzleAnswer:
            visitor_id = admit(db, caller, now)
            earlier = answer_queries.in_practice(db, visitor_id)
            first = answer_queries.add(
                db, visitor_id, replace(answer, number=_next_number(earlier))
            )
            others = [each for each in earlier if each.puzzle_id != puzzle_id]
            if old := others[: 1 - ANSWERS_KEPT]:
                answer_queries.forget(db, visitor_id, [each.puzzle_id for each in old])
            return first

        return self._resources.database.write(work)


def _next_number(answers: list[PuzzleAnswer]) -> int:
    return max((answer.number for answer in answers), default=0) + 1


def _level(answers: list[PuzzleAnswer]) -> int:
    steps, most = 0, len(GRADES) * STEPS_IN_A_LEVEL - 1
    for answer in answers:
        steps = min(steps + 1, most) if answer.right else max(steps - STEPS_BACK, 0)
    return steps // STEPS_IN_A_LEVEL + 1


def _run(answers: list[PuzzleAnswer]) -> int:
    misses = (back for back, answer in enumerate(reversed(answers)) if not answer.right)
    return next(misses, len(answers))


def _situations(answers: list[PuzzleAnswer]) -> set[Situation]:
    return {Puzzle.from_json(answer.puzzle).situation for answer in answers}


def _id_of(number: int, puzzle: Puzzle) -> str:
    goal, faces = GOALS.index(puzzle.goal), "".join(map(str, puzzle.dice))
    return f"{PREFIX}{number}-{puzzle.tiles}-{goal}-{puzzle.open}-{faces}"


def _spelt_by(puzzle_id: str) -> Puzzle:
    shape = PREFIX + r"\d{1,9}-(\d\d?)-(\d)-(\d{1,4})-([1-6]{1,2})"
    if found := re.fullmatch(shape, puzzle_id, re.ASCII):
        tiles, goal, open = map(int, found.groups()[:3])
        if tiles in BOXES and goal < len(GOALS) and open < 1 << tiles:
            return Puzzle(tiles, GOALS[goal], open, tuple(map(int, found[4])))
    raise no_such_puzzle()
