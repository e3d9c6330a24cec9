"""The day's puzzles, and practice. No value is told before the caller has answered."""

from fastapi import APIRouter, Request, Response
from typing_extensions import TypedDict

from shutbox.engine.tiles import tiles_of
from shutbox.odds.analysis.reasons import ChoiceFigures, after_move
from shutbox.odds.puzzles.puzzle import BIGGEST_BOX, Puzzle
from shutbox.odds.solver.goals import Goal
from shutbox.play import report
from shutbox.server.bodies import PuzzleMove
from shutbox.server.context import reply, services
from shutbox.server.cookies import caller_of, with_identity
from shutbox.server.limits.work_pool import in_workshop
from shutbox.service.puzzles import practice
from shutbox.service.times import moment
from shutbox.store.queries.answer_queries import PuzzleAnswer

router = APIRouter()


class PuzzleView(TypedDict):
    id: str
    rules: report.RulesReport
    goal: str
    open: list[int]
    dice: list[int]
    moves: list[list[int]]


class PuzzleDayView(TypedDict):
    day: str
    puzzles: list[PuzzleView]


class WeighedMove(TypedDict):
    tiles: list[int]
    value: float
    figures: ChoiceFigures


class PuzzleAnswerView(TypedDict):
    id: str
    tiles: list[int]
    right: bool
    moves: list[WeighedMove]


class PuzzlesDueView(TypedDict):
    day: str
    by: str


class PuzzleProgressView(TypedDict):
    answers: list[PuzzleAnswerView]
    late: bool
    streak: int
    best_streak: int
    streak_due: PuzzlesDueView | None


class PracticeView(TypedDict):
    puzzle: PuzzleView
    level: int
    run: int
    own: bool


@router.get("/daily/{day}/puzzles", response_model=PuzzleDayView)
@in_workshop
def read_puzzles(request: Request, day: str) -> Response:
    """The same for everyone, from easy to hard."""
    daily = services(request).challenges.daily(day)
    puzzles = services(request).puzzles.of_day(daily)
    view: PuzzleDayView = {"day": daily.id, "puzzles": [_posed(*each) for each in puzzles.items()]}
    return reply(view)


@router.get("/daily/{day}/puzzles/answers", response_model=PuzzleProgressView)
@in_workshop
def read_puzzle_answers(request: Request, day: str) -> Response:
    """The caller's own. They are `late` if any came after the day closed."""
    daily = services(request).challenges.daily(day)
    progress = services(request).puzzles.progress(caller_of(request), daily)
    due = progress.due
    view: PuzzleProgressView = {
        "answers": [_explained(answer) for answer in progress.answers],
        "late": any(answer.answered_at >= daily.closes_at for answer in progress.answers),
        "streak": progress.streak,
        "best_streak": progress.best_streak,
        "streak_due": {"day": due.day, "by": moment(due.by)} if due else None,
    }
    return reply(view)


@router.get("/puzzles/practice", response_model=PracticeView)
@in_workshop
def read_practice(request: Request) -> Response:
    """The caller's next puzzle."""
    exercise = services(request).practice.next(caller_of(request))
    view: PracticeView = {
        "puzzle": _posed(exercise.id, exercise.puzzle),
        "level": exercise.level,
        "run": exercise.run,
        "own": exercise.own,
    }
    return reply(view)


@router.post("/puzzles/{id}/answers", response_model=PuzzleAnswerView)
@in_workshop
def answer_puzzle(request: Request, id: str, body: PuzzleMove) -> Response:
    """`tiles` and `right` are those of the caller's first answer."""
    all_of, caller = services(request), caller_of(request)
    setter = all_of.practice if id.startswith(practice.PREFIX) else all_of.puzzles
    return with_identity(reply(_explained(setter.answer(caller, id, body.tiles))), request, caller)


def _posed(id: str, puzzle: Puzzle) -> PuzzleView:
    return {
        "id": id,
        "rules": report.rules(puzzle.rules),
        "goal": puzzle.goal,
        "open": list(tiles_of(puzzle.open)),
        "dice": list(puzzle.dice),
        "moves": [list(tiles_of(move)) for move in puzzle.moves],
    }


def _explained(answer: PuzzleAnswer) -> PuzzleAnswerView:
    puzzle = Puzzle.from_json(answer.puzzle)
    moves: list[WeighedMove] = [
        {
            "tiles": list(tiles_of(option.choice)),
            "value": option.value,
            "figures": after_move(BIGGEST_BOX, puzzle.open, option.choice, Goal.named(puzzle.goal)),
        }
        for option in puzzle.ranked()
    ]
    return {"id": answer.puzzle_id, "tiles": answer.tiles, "right": answer.right, "moves": moves}
