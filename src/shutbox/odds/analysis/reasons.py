"""The exact figures after a choice, from which the page says why one choice beats another.

Each figure is reached by the best play for that figure: no one way of playing need reach them all.
"""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import groupby

import numpy as np

from shutbox.engine import box
from shutbox.engine.dice import Dice
from shutbox.engine.rule_errors import SettingsError
from shutbox.engine.rules import Rules
from shutbox.engine.tiles import Mask, Tiles, tiles_of
from shutbox.odds.analysis.fits import fit
from shutbox.odds.solver.best_play import BestPlay, best_play
from shutbox.odds.solver.goals import LOWEST, Goal, at_most
from shutbox.odds.solver.throws import kinds


@dataclass(frozen=True, slots=True)
class Reply:
    """What best play for the goal does with one of the next throws."""

    throw: Dice  # its total alone, unless its faces matter
    ways: int
    tiles: Tiles  # the move; none if nothing fits
    standing: int  # the penalty of what is open after it
    value: float  # under the goal, after it


@dataclass(frozen=True, slots=True)
class ChoiceFigures:
    standing: int  # the penalty, if the next throw fits nothing
    count: int  # the dice of the next throw: as chosen, or else the best for the goal; 0 once shut
    fitting: int  # how many such throws fit, out of `ways`
    ways: int
    left: float  # the expected penalty, playing for the lowest
    shut: float  # the chance to shut the box, playing for that
    value: float  # the expected penalty or the chance under the goal, playing for the goal
    replies: list[Reply]  # to each of the next throws, lowest total first


def after_move(
    rules: Rules, open: Mask, move: Mask, goal: Goal = LOWEST, with_replies: bool = True
) -> ChoiceFigures:
    """Once a legal move has been made from `open`. The replies are most of the work."""
    rest = open ^ move
    count = _play_for(rules, goal).count(rest) if rest else 0
    return _figures(rules, rest, count, goal, lambda play: play.value(rest), with_replies)


def after_count(rules: Rules, open: Mask, count: int, goal: Goal = LOWEST) -> ChoiceFigures:
    """Once an allowed number of dice has been chosen, and before they are thrown."""

    def value(play: BestPlay) -> float:
        return next(option.value for option in play.counts(open) if option.choice == count)

    return _figures(rules, open, count, goal, value, with_replies=True)


def _figures(
    rules: Rules,
    open: Mask,
    count: int,
    goal: Goal,
    value: Callable[[BestPlay], float],
    with_replies: bool,
) -> ChoiceFigures:
    next_throw = fit(rules, open, count) if count else None
    return ChoiceFigures(
        standing=box.penalty(rules, open),
        count=count,
        fitting=next_throw.fitting if next_throw else 0,
        ways=next_throw.ways if next_throw else 0,
        left=value(_play_for(rules, LOWEST)),
        shut=value(_play_for(rules, at_most(0))),
        value=value(_play_for(rules, goal)),
        replies=_replies(_play_for(rules, goal), open, count) if count and with_replies else [],
    )


def _replies(play: BestPlay, open: Mask, count: int) -> list[Reply]:
    replies = []
    for total, group in groupby(
        kinds(play.rules.faces, count).items(), key=lambda kind: sum(kind[0])
    ):
        throws = dict(group)
        if len({box.covers(play.rules, dice) for dice in throws}) == 1:
            replies.append(_reply(play, open, min(throws), (total,), sum(throws.values())))
        else:
            replies += [_reply(play, open, dice, dice, ways) for dice, ways in throws.items()]
    return replies


def _reply(play: BestPlay, open: Mask, dice: Dice, throw: Dice, ways: int) -> Reply:
    if moves := play.moves(open, dice):
        move, value = moves[0].choice, moves[0].value
        return Reply(throw, ways, tiles_of(move), box.penalty(play.rules, open ^ move), value)
    standing = box.penalty(play.rules, open)
    loss = play.goal.at_end(np.array([open]), np.array([standing], np.float64)).item()
    return Reply(throw, ways, (), standing, play.goal.value_of(loss))


def _play_for(rules: Rules, goal: Goal) -> BestPlay:
    if goal.counts_throws:
        raise SettingsError("A reason needs the goal lowest, shut or at-most:N.", "bad-goal")
    return best_play(rules, (goal,))
