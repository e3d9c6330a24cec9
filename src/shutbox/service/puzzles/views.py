"""Puzzles as the API gives them, and the jobs that a worker does for them.

Nothing that is sent before an answer depends on which move is right.
"""

from collections.abc import Collection, Iterator
from dataclasses import dataclass

from shutbox.engine.rule_errors import IllegalPlayError
from shutbox.engine.rules import Rules
from shutbox.engine.tiles import Tiles, mask_of, tiles_of
from shutbox.odds.analysis.reasons import ChoiceFigures, after_move
from shutbox.odds.puzzles.puzzle import BIGGEST_BOX, BOXES, Puzzle, Situation
from shutbox.odds.solver.goals import Goal
from shutbox.play.report import RulesReport
from shutbox.play.review import review
from shutbox.play.stored import StoredGame
from shutbox.service.errors import NotFoundError
from shutbox.store.rows import PuzzleAnswer


@dataclass(frozen=True, slots=True)
class PuzzleView:
    id: str
    rules: RulesReport
    goal: str
    open: Tiles
    dice: tuple[int, ...]
    moves: list[Tiles]  # highest tiles first


@dataclass(frozen=True, slots=True)
class WeighedMove:
    tiles: Tiles
    value: float  # under the goal: the expected penalty, or the chance of reaching it
    figures: ChoiceFigures


@dataclass(frozen=True, slots=True)
class PuzzleAnswerView:
    id: str
    tiles: list[int]
    right: bool
    moves: list[WeighedMove]  # best first


def posed(puzzle_id: str, puzzle: Puzzle) -> PuzzleView:
    open, moves = tiles_of(puzzle.open), list(map(tiles_of, puzzle.moves))
    return PuzzleView(puzzle_id, puzzle.rules.settings(), puzzle.goal, open, puzzle.dice, moves)


def is_right(puzzle: Puzzle, tiles: list[int], made_up: bool) -> bool:
    """One that is `made_up` has come from the caller, and may be no puzzle at all."""
    if made_up and not puzzle.is_clear():
        raise no_such_puzzle()
    legal = [list(tiles_of(each)) for each in puzzle.moves]
    if sorted(tiles) not in legal:
        detail = f"{tiles} is not a move here. For {sum(puzzle.dice)}, the moves are {legal}."
        raise IllegalPlayError("wrong-tiles", detail)
    return mask_of(tiles) == puzzle.ranked()[0].choice


def explained(answer: PuzzleAnswer) -> PuzzleAnswerView:
    puzzle = Puzzle.from_json(answer.puzzle)
    goal = Goal.named(puzzle.goal)
    moves = [
        WeighedMove(
            tiles_of(each.choice),
            each.value,
            after_move(BIGGEST_BOX, puzzle.open, each.choice, goal),
        )
        for each in puzzle.ranked()
    ]
    return PuzzleAnswerView(answer.puzzle_id, answer.tiles, answer.right, moves)


def first_mistake(matches: list[StoredGame], settled: Collection[Situation]) -> Puzzle | None:
    """Of those that make puzzles: from the first match that has one, its costliest."""
    found = (puzzle for match in matches for puzzle in _mistakes(match))
    return next((each for each in found if each.situation not in settled and each.is_clear()), None)


def _mistakes(match: StoredGame) -> Iterator[Puzzle]:
    game = match.replay()
    tiles = game.setup.rules.tiles
    if tiles in BOXES and game.setup.rules == Rules(tiles=tiles):
        for made in sorted(review(game).decisions, key=lambda decision: -decision.cost):
            if made.cost and made.dice and not game.table.seats[made.seat].computer:
                yield Puzzle(tiles, "lowest", mask_of(made.open), made.dice)


def no_such_puzzle() -> NotFoundError:
    return NotFoundError("no-such-puzzle", "There is no such puzzle.")
