"""Luck and skill. For every seat, exactly: penalty = expected - luck + cost."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from shutbox.engine.box import penalty
from shutbox.engine.dice import Dice
from shutbox.engine.plays import Leave, Play, Roll
from shutbox.engine.position import Position
from shutbox.engine.referee import apply, begin, turn_in_play
from shutbox.engine.rule_errors import RuleError
from shutbox.engine.tiles import Tiles, tiles_of
from shutbox.odds.best_play import BestPlay, Option, best_play, cost_of
from shutbox.odds.solver import SMALL_BOX
from shutbox.play.events import Step
from shutbox.play.game import Game
from shutbox.play.setup import Setup


@dataclass(slots=True)
class Account:
    """One seat, over the whole game."""

    boxes: int = 0
    penalty: int = 0
    expected: float = 0.0
    luck: float = 0.0
    cost: float = 0.0
    accuracy: float | None = None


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


def reviewable(setup: Setup) -> bool:
    return setup.format.has_review and setup.rules.tiles <= SMALL_BOX


def review(game: Game) -> Review:
    if not game.setup.format.has_review:
        raise RuleError("no-review", f"A {game.setup.format.name} game has no review.")
    if not reviewable(game.setup):
        raise RuleError("no-review", f"A box of over {SMALL_BOX} tiles has no review.")
    if not game.position.result:
        raise RuleError("not-over", "A game is reviewed once it is over.")
    best, found = best_play(game.setup.rules), Review([Account() for _ in game.table.seats])
    for position, steps in _boxes(game):
        if not isinstance(steps[-1][1].event, Leave):
            turn = turn_in_play(position)
            hard = game.table.seats[turn.seat].computer == "hard"
            _add_box(
                found, best, steps, hard and position.format.to_beat(position, turn) is not None
            )
    for seat, account in enumerate(found.seats):
        account.luck = sum(throw.luck for throw in found.throws if throw.seat == seat)
        costs = [decision.cost for decision in found.decisions if decision.seat == seat]
        account.cost, account.accuracy = sum(costs), costs.count(0) / len(costs) if costs else None
    return found


def _boxes(game: Game) -> Iterator[tuple[Position, list[tuple[int, Step]]]]:
    """Each box that still stands: the position before it, and its steps with their indices."""
    standing: list[tuple[int, Step, Play]] = []
    for index, step in enumerate(game.steps):
        if isinstance(step.event, Play):
            standing.append((index, step, step.event))
        while step.back_to is not None and standing and standing[-1][0] >= step.back_to:
            standing.pop()
    start = position = begin(game.setup.rules, game.setup.format, len(game.table.seats))
    steps = []
    for index, step, play in standing:
        position, _, ended = apply(position, play)
        steps.append((index, step))
        if ended:
            yield start, steps
            start, steps = position, []


def _add_box(
    found: Review, best: BestPlay, steps: list[tuple[int, Step]], for_the_win: bool
) -> None:
    open, dice = best.rules.fresh, Dice()

    def decide(
        index: int, step: Step, options: list[Option], choice: int, thrown: Dice | None
    ) -> float:
        cost = cost_of(options, choice)
        if len(options) > 1:
            chosen, ideal = (
                tiles_of(each) if thrown else each for each in (choice, options[0].choice)
            )
            where = index, step.event.seat, step.round, tiles_of(open), thrown
            found.decisions.append(Decision(*where, chosen, ideal, cost, for_the_win))
        return cost

    for index, step in steps:
        if isinstance(step.event, Roll):
            dice = step.event.dice
            cost, moves = (
                decide(index, step, best.counts(open), len(dice), None),
                best.moves(open, dice),
            )
            luck = (
                best.value(open) + cost - (moves[0].value if moves else penalty(best.rules, open))
            )
            found.throws.append(Throw(index, step.event.seat, step.round, luck, cost))
        else:
            found.throws[-1].cost += decide(index, step, moves, open ^ step.open, dice)
        open = step.open
    account = found.seats[step.event.seat]
    account.boxes += 1
    account.penalty += penalty(best.rules, open)
    account.expected += best.value(best.rules.fresh)
