"""Each day's five puzzles, and a visitor's answers to them."""

import hmac
import re
from dataclasses import dataclass
from datetime import date, timedelta
from random import Random

from shutbox.engine.rule_errors import IllegalPlayError
from shutbox.engine.tiles import tiles_of
from shutbox.odds.puzzles.puzzle import Puzzle
from shutbox.odds.puzzles.stock import GRADES, draw_day
from shutbox.service.daily import days
from shutbox.service.daily.challenges import Challenges
from shutbox.service.errors import NotFoundError, RefusalError
from shutbox.service.resources import Resources
from shutbox.service.visitors.callers import Caller, admit, identify
from shutbox.store import Connection
from shutbox.store.queries import answer_queries, challenge_queries, puzzle_queries
from shutbox.store.queries.answer_queries import PuzzleAnswer
from shutbox.store.queries.challenge_queries import Challenge

NO_REPEAT_WITHIN = timedelta(days=60)


@dataclass(frozen=True, slots=True)
class Due:
    day: str
    by: int


@dataclass(frozen=True, slots=True)
class Progress:
    answers: list[PuzzleAnswer]
    streak: int
    best_streak: int
    due: Due | None


class Puzzles:
    def __init__(self, resources: Resources, challenges: Challenges) -> None:
        self._resources = resources
        self._challenges = challenges

    def of_day(self, daily: Challenge) -> dict[str, Puzzle]:
        """By their ids. They are drawn when first asked for, and then kept."""
        database, day = self._resources.database, daily.id
        kept = database.read(lambda db: puzzle_queries.between(db, day, day))
        if not kept:
            drawn = [puzzle.to_json() for puzzle in self._draw(daily)]
            kept = database.write(lambda db: puzzle_queries.add(db, day, drawn))
        return {f"{day}-{number}": Puzzle.from_json(each) for number, each in enumerate(kept, 1)}

    def of_today(self) -> dict[str, Puzzle]:
        return self.of_day(self._challenges.daily())

    def progress(self, caller: Caller, daily: Challenge) -> Progress:
        def work(db: Connection) -> Progress:
            visitor_id = identify(db, caller) or ""
            done = answer_queries.days_finished(db, visitor_id, len(GRADES))
            finished = list(map(date.fromisoformat, done))
            streak, best = days.streaks(finished, self._oldest_open_day(db))
            due = self._due_after(db, finished[-1]) if streak else None
            return Progress(answer_queries.on_day(db, visitor_id, daily.id), streak, best, due)

        return self._resources.database.read(work)

    def answer(self, caller: Caller, puzzle_id: str, tiles: list[int]) -> PuzzleAnswer:
        """Gives the caller's first answer, which is the one that counts."""
        if not (named := re.fullmatch(r"([0-9-]{10})-([1-5])", puzzle_id)):
            raise no_such_puzzle()
        try:
            daily = self._challenges.daily(named[1])
        except RefusalError as error:
            raise no_such_puzzle() from error
        puzzle, now = self.of_day(daily)[puzzle_id], self._resources.now()
        answer = judged(puzzle_id, puzzle, tiles, now, daily.id, int(named[2]))
        return self._resources.database.write(
            lambda db: answer_queries.add(db, admit(db, caller, now), answer)
        )

    def _draw(self, daily: Challenge) -> list[Puzzle]:
        # Later days count too, since the archive can be opened in any order.
        day = date.fromisoformat(daily.id)
        first, last = str(day - NO_REPEAT_WITHIN), str(day + NO_REPEAT_WITHIN)
        near = self._resources.database.read(lambda db: puzzle_queries.between(db, first, last))
        # Through a hash, so that the puzzles tell nothing of the day's dice.
        random = Random(hmac.digest(daily.seed, b"puzzles", "sha256"))
        return draw_day(random, {Puzzle.from_json(each).situation for each in near})

    def _due_after(self, db: Connection, latest: date) -> Due | None:
        """The day that would carry a streak on, once it has come."""
        resources, day = self._resources, latest + days.ONE_DAY
        if day > days.today(db, resources, resources.now()):
            return None
        known = challenge_queries.by_id(db, str(day))
        closes_at = known.closes_at if known else days.end_of(resources, day) + days.GRACE_SECONDS
        return Due(str(day), closes_at)

    def _oldest_open_day(self, db: Connection) -> date:
        """Yesterday, during its hour of grace, and otherwise today."""
        now = self._resources.now()
        today = days.today(db, self._resources, now)
        yesterday = challenge_queries.by_id(db, str(today - days.ONE_DAY))
        return today - days.ONE_DAY if yesterday and now < yesterday.closes_at else today


def judged(
    puzzle_id: str, puzzle: Puzzle, tiles: list[int], now: int, day: str | None, number: int
) -> PuzzleAnswer:
    move, legal = sorted(tiles), [list(tiles_of(each)) for each in puzzle.moves]
    if move not in legal:
        detail = f"{tiles} is not a move here. For {sum(puzzle.dice)}, the moves are {legal}."
        raise IllegalPlayError("wrong-tiles", detail)
    right = tuple(move) == tiles_of(puzzle.ranked()[0].choice)
    return PuzzleAnswer(puzzle_id, day, number, puzzle.to_json(), move, right, now)


def no_such_puzzle() -> NotFoundError:
    return NotFoundError("no-such-puzzle", "There is no such puzzle.")
