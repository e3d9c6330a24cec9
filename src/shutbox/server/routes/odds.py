"""Exact odds: a game's review, and advice on any position of a small box."""

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from pydantic import ValidationError
from typing_extensions import TypedDict

from shutbox.engine import box
from shutbox.engine.rule_errors import RuleError
from shutbox.engine.rules import Rules
from shutbox.engine.tiles import Mask, Tiles, mask_of, tiles_of
from shutbox.odds.analysis.fits import Fit, fits
from shutbox.odds.analysis.outcomes import bars
from shutbox.odds.analysis.outlook import outlook
from shutbox.odds.analysis.reasons import ChoiceFigures, after_count, after_move
from shutbox.odds.library.arguments import open_mask
from shutbox.odds.library.solution import Count, Move, Solution
from shutbox.odds.solver.best_play import best_play
from shutbox.odds.solver.goals import Goal
from shutbox.play.review import Review, review
from shutbox.server.bodies import Question
from shutbox.server.context import reply, services
from shutbox.server.cookies import caller_of
from shutbox.server.error_replies import ErrorView, as_problem
from shutbox.server.limits.work_pool import in_workshop

router = APIRouter()

MOST_MOVES_WITH_FITS = 12


class AfterMove(TypedDict):
    tiles: Tiles
    fits: list[Fit]


class WeighedChoice(TypedDict):
    choice: Tiles | int
    figures: ChoiceFigures


class AdviceView(TypedDict):
    problem: ErrorView | None
    counts: list[Count]
    moves: list[Move]
    outlook: list[tuple[int, int, float]]  # a range of penalties, and its chance
    fits: list[Fit]  # given for a box that is too big to solve, too
    after: list[AfterMove]  # the best moves, and the one followed
    reasons: list[WeighedChoice]  # if asked for: each move, or without dice each count, best first


@router.get("/games/{id}/review", response_model=Review)
@in_workshop
def read_review(request: Request, id: str) -> Response:
    return reply(review(services(request).games.read(caller_of(request), id).game))


@router.get("/advice", response_model=AdviceView)
@in_workshop
def advise(request: Request, question: Annotated[str, Query(max_length=1000)]) -> Response:
    """`question` is JSON: `rules`, `open`, `goal`, and perhaps `dice`, `move` and `explain`."""
    advice = AdviceView(
        problem=None, counts=[], moves=[], outlook=[], fits=[], after=[], reasons=[]
    )
    try:
        asked = Question.model_validate_json(question)
        rules = Rules(**asked.rules.model_dump())
        open = open_mask(rules, asked.open)
        advice["fits"] = fits(rules, open)
        advice = _solved(advice, asked, rules, open)
        if asked.explain:
            advice["reasons"] = _reasons(asked, rules, open)
    except (ValidationError, RuleError) as error:
        advice["problem"] = as_problem(error)
    return reply(advice)


def _reasons(question: Question, rules: Rules, open: Mask) -> list[WeighedChoice]:
    best = best_play(rules, (goal := Goal.named(question.goal),))
    if question.dice:
        moves = [option.choice for option in best.moves(open, tuple(question.dice))]
        return [
            {"choice": tiles_of(move), "figures": after_move(rules, open, move, goal)}
            for move in moves
        ]
    counts = [option.choice for option in best.counts(open)] if open else []
    return [{"choice": count, "figures": after_count(rules, open, count, goal)} for count in counts]


def _solved(advice: AdviceView, question: Question, rules: Rules, open: Mask) -> AdviceView:
    best = best_play(rules, (goal := Goal.named(question.goal),))
    solution = Solution(best)
    moves = solution.moves(question.open, question.dice) if question.dice else []
    asked = [move.tiles for move in moves if list(move.tiles) == question.move]
    followed: Tiles = asked[0] if asked else moves[0].tiles if moves else ()
    if goal.counts_throws:  # every box is shut in the end
        chances = {0: 1.0}
    elif question.dice and not moves:
        chances = {box.penalty(rules, open): 1.0}
    else:
        chances = outlook(best, open ^ mask_of(followed))
    after = [
        AfterMove(tiles=move.tiles, fits=fits(rules, open ^ mask_of(move.tiles)))
        for rank, move in enumerate(moves)
        if rank < MOST_MOVES_WITH_FITS or move.tiles == followed
    ]
    counts = solution.counts(question.open)
    return {**advice, "counts": counts, "moves": moves, "outlook": bars(chances), "after": after}
