"""Advice on any position of a small box."""

from dataclasses import dataclass, field
from typing import ClassVar

from shutbox.engine import box
from shutbox.engine.rule_errors import ErrorView, RuleError
from shutbox.engine.rules import Rules
from shutbox.engine.tiles import Mask, Tiles, mask_of, tiles_of
from shutbox.odds.analysis.fits import Fit, fits
from shutbox.odds.analysis.outcomes import bars
from shutbox.odds.analysis.outlook import outlook
from shutbox.odds.analysis.reasons import ChoiceFigures, after_count, after_move
from shutbox.odds.library.arguments import open_mask
from shutbox.odds.library.solution import Count, Move, Solution
from shutbox.odds.solver.best_play import BestPlay, best_play
from shutbox.odds.solver.goals import Goal

MOST_MOVES_WITH_FITS = 12


@dataclass(frozen=True, slots=True)
class AfterMove:
    tiles: Tiles
    fits: list[Fit]


@dataclass(frozen=True, slots=True)
class WeighedChoice:
    choice: Tiles | int
    figures: ChoiceFigures


@dataclass(slots=True)
class AdviceView:
    __pydantic_config__: ClassVar = {"json_schema_serialization_defaults_required": True}

    problem: ErrorView | None = None
    counts: list[Count] = field(default_factory=list)
    moves: list[Move] = field(default_factory=list)
    # A range of penalties, and its chance.
    outlook: list[tuple[int, int, float]] = field(default_factory=list)
    fits: list[Fit] = field(default_factory=list)  # for a box that is too big to solve, too
    after: list[AfterMove] = field(default_factory=list)  # the best moves, and the one followed
    reasons: list[WeighedChoice] = field(default_factory=list)  # if asked for, best first


def advice(
    rules: Rules,
    open: list[int],
    dice: list[int] | None,
    goal: str,
    move: list[int] | None,
    explain: bool,
) -> AdviceView:
    """The outlook follows `move`, or else the best one."""
    view = AdviceView()
    try:
        mask = open_mask(rules, open)
        view.fits = fits(rules, mask)
        best = best_play(rules, (Goal.named(goal),))
        moves = Solution(best).moves(open, dice) if dice else []
        view.counts, view.moves = Solution(best).counts(open), moves
        asked = [each.tiles for each in moves if list(each.tiles) == move]
        followed = asked[0] if asked else moves[0].tiles if moves else ()
        view.outlook = bars(
            _chances(best, mask ^ mask_of(followed), stuck=bool(dice and not moves))
        )
        detailed = [
            each.tiles
            for rank, each in enumerate(moves)
            if rank < MOST_MOVES_WITH_FITS or each.tiles == followed
        ]
        view.after = [AfterMove(each, fits(rules, mask ^ mask_of(each))) for each in detailed]
        view.reasons = _reasons(best, mask, tuple(dice or ()), detailed) if explain else []
    except RuleError as error:
        view.problem = error.view
    return view


def _chances(best: BestPlay, open: Mask, stuck: bool) -> dict[int, float]:
    if best.goal.counts_throws:  # every box is shut in the end
        return {0: 1.0}
    return {box.penalty(best.rules, open): 1.0} if stuck else outlook(best, open)


def _reasons(
    best: BestPlay, open: Mask, dice: tuple[int, ...], detailed: list[Tiles]
) -> list[WeighedChoice]:
    """For each move, or without dice for each number of dice. Only `detailed` moves get replies."""
    rules, goal = best.rules, best.goal
    if dice:
        moves = {tiles_of(option.choice): option.choice for option in best.moves(open, dice)}
        return [
            WeighedChoice(tiles, after_move(rules, open, move, goal, tiles in detailed))
            for tiles, move in moves.items()
        ]
    counts = [option.choice for option in best.counts(open)] if open else []
    return [WeighedChoice(count, after_count(rules, open, count, goal)) for count in counts]
