"""Each day's five puzzles, and a visitor's answers to them."""

import hmac
import re
from dataclasses import dataclass
from datetime import date, timedelta
from random import Random

from shutbox.engine.rule_errors import RuleError
from shutbox.odds.puzzles.puzzle import Puzzle
from shutbox.odds.puzzles.stock import GRADES, draw_day
from shutbox.service.daily import days
from shutbox.service.daily.challenges import Challenges
from shutbox.service.puzzles.views import PuzzleAnswerView, explained, is_right, no_such_puzzle
from shutbox.service.resources import Resources
from shutbox.service.visitors.callers import Caller, admit, identify
from shutbox.store.database import Connection
from shutbox.store.queries import answer_queries, puzzle_queries
from shutbox.store.queries.challenge_queries import Challenge
from shutbox.store.queries.clubs import week_queries
from shutbox.store.rows import PuzzleAnswer, Time

NO_REPEAT_WITHIN = timedelta(days=60)


@dataclass(frozen=True, slots=True)
class PuzzlesDue:
    day: str
    by: Time  # the last moment to answer all of that day's


@dataclass(frozen=True, slots=True)
class PuzzleProgress:
    answers: list[PuzzleAnswerView]
    late: bool
    streak: int
    best_streak: int
    streak_due: PuzzlesDue | None


class Puzzles:
    def __init__(self, resources: Resources, challenges: Challenges) -> None:
        self._resources = resources
        self._challenges = challenges

    def of_day(self, caller: Caller, daily: Challenge) -> dict[str, Puzzle]:
        """By their ids. They are drawn when first asked for, and then kept."""
        database, day = self._resources.database, daily.id
        kept = database.read(lambda db: puzzle_queries.between(db, day, day))
        if not kept:
            drawn = [puzzle.to_json() for puzzle in self._draw(caller, daily)]
            kept = database.write(lambda db: puzzle_queries.add(db, day, drawn))
        return {f"{day}-{number}": Puzzle.from_json(each) for number, each in enumerate(kept, 1)}

    def of_today(self, caller: Caller) -> dict[str, Puzzle]:
        return self.of_day(caller, self._challenges.daily())

    def progress(self, caller: Caller, daily: Challenge) -> PuzzleProgress:
        def work(db: Connection) -> tuple[list[PuzzleAnswer], int, int, PuzzlesDue | None]:
            visitor_id = identify(db, caller) or ""
            done = answer_queries.days_finished(db, visitor_id, len(GRADES))
            finished = list(map(date.fromisoformat, done))
            oldest = days.oldest_open_day(db, self._resources, self._resources.now())
            streak, best = days.streaks(finished, oldest)
            due = self._due_after(db, finished[-1]) if streak else None
            return answer_queries.on_day(db, visitor_id, daily.id), streak, best, due

        answers, streak, best, due = self._resources.database.read(work)
        late = any(answer.answered_at >= daily.closes_at for answer in answers)
        views = [caller.compute(explained, answer) for answer in answers]
        return PuzzleProgress(views, late, streak, best, due)

    def answer(self, caller: Caller, puzzle_id: str, tiles: list[int]) -> PuzzleAnswer:
        """Gives the caller's first answer, which is the one that counts."""
        if not (named := re.fullmatch(r"([0-9-]{10})-([1-5])", puzzle_id)):
            raise no_such_puzzle()
        try:
            daily = self._challenges.daily(named[1])
        except RuleError as error:
            raise no_such_puzzle() from error
        puzzle, now = self.of_day(caller, daily)[puzzle_id], self._resources.now()
        given = puzzle.to_json(), sorted(tiles), caller.compute(is_right, puzzle, tiles, False)
        answer = PuzzleAnswer(puzzle_id, daily.id, int(named[2]), *given, now)

        def work(db: Connection) -> PuzzleAnswer:
            visitor_id = admit(db, caller, now)
            for earlier in answer_queries.on_day(db, visitor_id, daily.id):
                if earlier.puzzle_id == puzzle_id:
                    return earlier
            if answer.right and now < daily.closes_at:
                week_queries.count_puzzle_if_pinned(db, visitor_id, daily.id)
            return answer_queries.add(db, visitor_id, answer)

        return self._resources.database.write(work)

    def _draw(self, caller: Caller, daily: Challenge) -> list[Puzzle]:
        # Later days count too, since the archive can be opened in any order.
        day = date.fromisoformat(daily.id)
        first, last = str(day - NO_REPEAT_WITHIN), str(day + NO_REPEAT_WITHIN)
        near = self._resources.database.read(lambda db: puzzle_queries.between(db, first, last))
        # Through a hash, so that the puzzles tell nothing of the day's dice.
        random = Random(hmac.digest(daily.seed, b"puzzles", "sha256"))
        return caller.compute(draw_day, random, {Puzzle.from_json(each).situation for each in near})

    def _due_after(self, db: Connection, latest: date) -> PuzzlesDue | None:
        """The day that would carry a streak on, once it has come."""
        resources, day = self._resources, latest + days.ONE_DAY
        if day > days.today(db, resources, resources.now()):
            return None
        return PuzzlesDue(str(day), days.closes_at(db, resources, day))
