"""Exact odds: a game's review, and advice on any position of a small box."""

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from pydantic import ValidationError
from typing_extensions import TypedDict

from shutbox.engine import box
from shutbox.engine.rule_errors import RuleError
from shutbox.engine.rules import Rules
from shutbox.engine.tiles import Tiles, mask_of
from shutbox.odds.best_play import best_play
from shutbox.odds.goals import Goal
from shutbox.odds.library import Count, Move, Solution, open_mask
from shutbox.odds.outcomes import bars
from shutbox.odds.outlook import outlook
from shutbox.play.review import Review, review
from shutbox.server.bodies import Question
from shutbox.server.context import house, reply
from shutbox.server.error_replies import ErrorView, as_problem
from shutbox.server.identity import caller_of
from shutbox.server.workshop import in_workshop

router = APIRouter()


class AdviceView(TypedDict):
    problem: ErrorView | None
    counts: list[Count]
    moves: list[Move]
    outlook: list[tuple[int, int, float]]  # a range of penalties, and its chance


@router.get("/games/{id}/review", response_model=Review)
@in_workshop
def read_review(request: Request, id: str) -> Response:
    return reply(review(house(request).games.read(caller_of(request), id).game))


@router.get("/advice", response_model=AdviceView)
@in_workshop
def advise(request: Request, question: Annotated[str, Query(max_length=1000)]) -> Response:
    """`question` is JSON: `rules`, `open`, `goal`, and perhaps `dice` and a `move` to follow."""
    try:
        return reply(_advice(Question.model_validate_json(question)))
    except (ValidationError, RuleError) as error:
        return reply(AdviceView(problem=as_problem(error), counts=[], moves=[], outlook=[]))


def _advice(question: Question) -> AdviceView:
    rules = Rules(**question.rules.model_dump())
    best = best_play(rules, (goal := Goal.named(question.goal),))
    solution, open = Solution(best), open_mask(rules, question.open)
    moves = solution.moves(question.open, question.dice) if question.dice else []
    if goal.counts_throws:  # every box is shut in the end
        chances = {0: 1.0}
    elif question.dice and not moves:
        chances = {box.penalty(rules, open): 1.0}
    else:
        asked = [move.tiles for move in moves if list(move.tiles) == question.move]
        shut: Tiles = asked[0] if asked else moves[0].tiles if moves else ()
        chances = outlook(best, open ^ mask_of(shut))
    counts = solution.counts(question.open)
    return AdviceView(problem=None, counts=counts, moves=moves, outlook=bars(chances))
