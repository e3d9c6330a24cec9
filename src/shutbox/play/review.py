"""Luck and skill. For every seat, exactly: penalty = expected - luck + cost.

Every position has a value: the penalty that best play expects from it. A box's value begins at
`expected` and ends at its penalty, and each step between moves it. What a throw takes off is luck,
and what a choice adds, over the best choice, is cost.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal

from shutbox.engine.box import penalty
from shutbox.engine.dice import Dice
from shutbox.engine.plays import Leave, Play, Roll
from shutbox.engine.position import Position
from shutbox.engine.referee import apply, begin, turn_in_play
from shutbox.engine.rule_errors import RuleError
from shutbox.engine.tiles import Mask, Tiles, mask_of, tiles_of
from shutbox.odds.solver.backward_pass import SMALL_BOX
from shutbox.odds.solver.best_play import BestPlay, best_play, cost_of
from shutbox.play.game import Game
from shutbox.play.setup import Setup

Label = Literal["best", "close", "slip", "blunder"]

# A cost under these shares of what a fresh box is expected to leave.
CLOSE, SLIP = 0.05, 0.2


@dataclass(slots=True)
class Account:
    """One seat, over the whole game."""

    boxes: int = 0
    penalty: int = 0
    expected: float = 0.0
    luck: float = 0.0
    cost: float = 0.0
    accuracy: float | None = None
    decisions: int = 0
    best: int = 0  # the decisions that cost nothing


@dataclass(frozen=True, slots=True)
class Decision:
    """A choice with more than one legal answer: of tiles if there are dice, or else of a count."""

    event: int
    seat: int
    round: int
    open: Tiles
    dice: Dice | None
    chosen: Tiles | int
    best: Tiles | int
    cost: float
    label: Label
    for_the_win: bool  # hard was playing to finish ahead, so a cost is no mistake


@dataclass(slots=True)
class Throw:
    """A throw's luck, and the cost of the choices on either side of it."""

    event: int
    seat: int
    round: int
    luck: float
    cost: float


@dataclass(frozen=True, slots=True)
class Review:
    seats: list[Account]
    decisions: list[Decision] = field(default_factory=list)
    throws: list[Throw] = field(default_factory=list)


@dataclass(frozen=True, slots=True)
class Played:
    """A throw, a move or a leaving that no undo has taken back."""

    index: int  # among the game's events
    event: Play
    before: Position


def reviewable(setup: Setup) -> bool:
    return setup.format.has_review and setup.rules.tiles <= SMALL_BOX


def review(game: Game) -> Review:
    if not game.setup.format.has_review:
        name = game.setup.format.name
        detail = f"The format {name!r} has no review, since its turns are not whole boxes."
        raise RuleError("no-review", detail)
    if not reviewable(game.setup):
        raise RuleError("no-review", f"A box of over {SMALL_BOX} tiles has no review.")
    if not game.position.result:
        raise RuleError("not-over", "A game is reviewed once it is over.")
    best = best_play(game.setup.rules)
    found = Review([Account() for _ in game.table.seats])
    for box in _boxes(game):
        # A box told only by what was left open has no throws or choices to judge.
        if not isinstance(box[-1].event, Leave):
            _add_box(found, best, box, _for_the_win(game, box[0].before))
    for seat, account in enumerate(found.seats):
        account.luck = sum(throw.luck for throw in found.throws if throw.seat == seat)
        costs = [decision.cost for decision in found.decisions if decision.seat == seat]
        account.cost = sum(costs)
        account.decisions, account.best = len(costs), costs.count(0)
        account.accuracy = account.best / len(costs) if costs else None
    return found


def label_of(cost: float, expected: float) -> Label:
    if not cost:
        return "best"
    return "close" if cost < CLOSE * expected else "slip" if cost < SLIP * expected else "blunder"


def boxes_left_out(game: Game) -> int:
    """How many were told only by what was left open."""
    return sum(isinstance(play, Leave) for _, play in _standing_plays(game))


def _standing_plays(game: Game) -> list[tuple[int, Play]]:
    """The plays that were not undone, each with its index among the game's events."""
    standing: list[tuple[int, Play]] = []
    for index, step in enumerate(game.steps):
        if isinstance(step.event, Play):
            standing.append((index, step.event))
        while step.back_to is not None and standing and standing[-1][0] >= step.back_to:
            standing.pop()
    return standing


def _boxes(game: Game) -> Iterator[list[Played]]:
    """Replays what still stands, and gives it a box at a time."""
    position = begin(game.setup.rules, game.setup.format, len(game.table.seats))
    box: list[Played] = []
    for index, event in _standing_plays(game):
        box.append(Played(index, event, position))
        position, _, ended = apply(game.setup.format, position, event)
        if ended:
            yield box
            box = []


def _for_the_win(game: Game, start: Position) -> bool:
    """Whether hard played the box that began here, with a score to beat."""
    turn = turn_in_play(start)
    is_hard = game.table.seats[turn.seat].computer == "hard"
    return is_hard and game.setup.format.to_beat(start, turn) is not None


def _add_box(found: Review, best: BestPlay, box: list[Played], for_the_win: bool) -> None:
    left_open, expected = best.rules.fresh, best.value(best.rules.fresh)
    for played in box:
        turn, event = turn_in_play(played.before), played.event
        decision = _decision(best, played, expected, for_the_win)
        cost = decision.cost if decision else 0.0
        if decision:
            found.decisions.append(decision)
        if isinstance(event, Roll):
            # The dice are not to blame for throwing the wrong number of them.
            before = best.value(turn.open) + cost
            luck = before - _value_after_throw(best, turn.open, event.dice)
            found.throws.append(Throw(played.index, turn.seat, turn.round, luck, cost))
        else:
            found.throws[-1].cost += cost
            left_open ^= mask_of(event.tiles)
    account = found.seats[box[0].event.seat]
    account.boxes += 1
    account.penalty += penalty(best.rules, left_open)
    account.expected += expected


def _value_after_throw(best: BestPlay, open: Mask, dice: Dice) -> float:
    moves = best.moves(open, dice)
    return moves[0].value if moves else penalty(best.rules, open)


def _decision(
    best: BestPlay, played: Played, expected: float, for_the_win: bool
) -> Decision | None:
    """The choice that a throw or a move made, unless there was nothing else to choose."""
    turn, event = turn_in_play(played.before), played.event
    if isinstance(event, Roll):
        options, choice = best.counts(turn.open), len(event.dice)
    else:
        options, choice = best.moves(turn.open, turn.dice or ()), mask_of(event.tiles)
    if len(options) == 1:
        return None
    ideal, cost = options[0].choice, cost_of(options, choice)
    return Decision(
        event=played.index,
        seat=turn.seat,
        round=turn.round,
        open=tiles_of(turn.open),
        dice=turn.dice,
        chosen=tiles_of(choice) if turn.dice else choice,
        best=tiles_of(ideal) if turn.dice else ideal,
        cost=cost,
        label=label_of(cost, expected),
        for_the_win=for_the_win,
    )
