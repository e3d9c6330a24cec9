"""Best play in the long game.

Both seats face the same problem, to turn their own tiles, so one table serves both: the chance that
whoever is to throw wins, by the tiles they have still to turn and whether they hold a double.
One pass solves a turn, given the values at the start of the next. Those depend on each other in
a circle, so the pass is repeated until they settle. A game that would be drawn at the limit on
turns is valued as if it went on.
"""

from collections import Counter
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from shutbox.engine import box
from shutbox.engine.dice import Dice, is_double
from shutbox.engine.formats.long import Long
from shutbox.engine.rules import Rules
from shutbox.engine.tiles import Mask
from shutbox.odds.solver.backward_pass import TOLERANCE
from shutbox.odds.solver.goals import Values
from shutbox.odds.solver.problem import Indices, compiled
from shutbox.odds.solver.throws import throws

MOST_PASSES = 600
SETTLED = 1e-14
REMEMBERED_PASSES = 16

PLAIN, HOLDING = 0, 1  # whether a double has been thrown in this turn
NEVER = -1  # below any chance, so that what is not allowed is never the best


@dataclass(frozen=True)
class ThrowKinds:
    """Throws are of one kind if they offer the same moves, and are doubles or not alike."""

    moves: list[tuple[Mask, ...]]  # by kind
    is_double: NDArray[np.bool_]  # by kind
    chances: Values  # by [full throw or one die, kind]


@dataclass(frozen=True)
class Layer:
    """The positions with one number of tiles still to turn."""

    positions: Indices
    after: NDArray[np.int16]  # by [move, kind of throw, position]: where the move leads
    stuck: NDArray[np.bool_]  # by [kind of throw, position]: no move fits
    barred: NDArray[np.bool_]  # by [full throw or one die, position]


@dataclass(frozen=True)
class Chances:
    """Of winning, for whoever is to throw. A position is the tiles that they have still to turn."""

    best: Values  # by [plain or holding, position]
    by_count: Values  # by [plain or holding, full throw or one die, position]


class LongGame:
    def __init__(self, rules: Rules) -> None:
        Long().check(rules, seats=2)
        self.rules = rules
        self._chances = _settled(rules)

    @property
    def value(self) -> float:
        """The first seat's chance of winning."""
        return float(self._chances.best[PLAIN, self.rules.fresh])

    def count(self, targets: Mask, doubled: bool) -> int:
        full, single = self._chances.by_count[HOLDING if doubled else PLAIN, :, targets]
        return 1 if single > full + TOLERANCE else self.rules.dice

    def move(self, targets: Mask, dice: Dice, doubled: bool) -> Mask:
        """Of the moves that are as good as any, the one with the highest tiles."""
        chance_at = self._chances.best[HOLDING if doubled else PLAIN]
        moves = box.moves(self.rules, targets, dice)
        highest = max(chance_at[targets ^ move] for move in moves)
        return next(move for move in moves if chance_at[targets ^ move] >= highest - TOLERANCE)


def _settled(rules: Rules) -> Chances:
    """Guesses the chances at the start of a turn, until solving a turn gives the guess back."""
    kinds = _throw_kinds(rules)
    layers = _layers(rules, kinds)
    guess = np.full(1 << rules.tiles, 0.5)
    results: list[Values] = []
    errors: list[Values] = []
    for _ in range(MOST_PASSES):
        chances = _one_turn(guess, kinds, layers)
        results = [*results[-REMEMBERED_PASSES:], chances.best[PLAIN]]
        errors = [*errors[-REMEMBERED_PASSES:], chances.best[PLAIN] - guess]
        if np.abs(errors[-1]).max() < SETTLED:
            break
        guess = _next_guess(results, errors)
    return chances


def _next_guess(results: list[Values], errors: list[Values]) -> Values:
    """Anderson's mixing: the blend of the latest results whose errors most nearly cancel.

    On the classic box, that halves the passes that taking the last result alone would need.
    """
    blend = np.linalg.lstsq(np.diff(errors, axis=0).T, errors[-1])[0]
    guess: Values = results[-1] - blend @ np.diff(results, axis=0)
    return guess.clip(0, 1)


def _one_turn(at_start: Values, kinds: ThrowKinds, layers: list[Layer]) -> Chances:
    """Solves one turn, fewest tiles first, given the chances at the start of the next."""
    size = len(at_start)
    # Position 0 has nothing left to turn, and has won. One past the last is where no move leads.
    best, by_count = np.ones((2, size + 1)), np.ones((2, 2, size))
    best[:, size] = NEVER
    # The other seat has to turn just the tiles that this one needn't, and reversing a table by mask
    # gives each position's complement. Their chance of losing is ours of winning.
    on_passing = 1 - at_start[::-1]
    on_passing[-1] = at_start[-1]  # a first throw that shuts nothing is simply thrown again

    for layer in layers:
        here = layer.positions
        # Each is by [kind of throw, position]. Whoever is stuck while holding a double goes again.
        holding = np.where(layer.stuck, at_start[here], best[HOLDING].take(layer.after).max(axis=0))
        plain = np.where(layer.stuck, on_passing[here], best[PLAIN].take(layer.after).max(axis=0))
        plain[kinds.is_double] = holding[kinds.is_double]

        averaged = kinds.chances @ np.stack([plain, holding])
        allowed = np.where(layer.barred, NEVER, averaged)
        by_count[:, :, here] = allowed
        best[:, here] = allowed.max(axis=1)
    return Chances(best[:, :size], by_count)


def _throw_kinds(rules: Rules) -> ThrowKinds:
    def ways_by_kind(count: int) -> Counter[tuple[tuple[Mask, ...], bool]]:
        found = Counter[tuple[tuple[Mask, ...], bool]]()
        for dice, ways in throws(rules.faces, count).items():
            found[box.covers(rules, dice).moves, is_double(dice)] += ways
        return found

    full, single = ways_by_kind(rules.dice), ways_by_kind(1)
    kinds = list(full | single)
    return ThrowKinds(
        moves=[moves for moves, _ in kinds],
        is_double=np.array([double for _, double in kinds]),
        chances=np.array(
            [[ways[kind] / ways.total() for kind in kinds] for ways in (full, single)]
        ),
    )


def _layers(rules: Rules, kinds: ThrowKinds) -> list[Layer]:
    """Where every move leads is worked out once, since each pass needs it."""
    positions = np.arange(1 << rules.tiles)
    barred = compiled(rules).barred(positions)
    nowhere = len(positions)  # as a move, it is a tile that no position has
    most_moves = max(1, *map(len, kinds.moves))  # another die may offer none
    padded = [[*moves, *[nowhere] * (most_moves - len(moves))] for moves in kinds.moves]
    moves = np.array(padded, np.int16).T[:, :, None]  # by [move, kind of throw, any position]

    layers = []
    for tiles in range(1, rules.tiles + 1):
        here = positions[np.bitwise_count(positions) == tiles]
        small = here.astype(np.int16)  # a quarter of the memory, for the biggest arrays
        fits = (small & moves) == moves
        # Sorting puts the moves that fit first, so the rows in which none does can be dropped.
        after = np.sort(np.where(fits, small ^ moves, nowhere), axis=0)
        most_that_fit = max(1, int(fits.sum(axis=0).max()))
        layers.append(Layer(here, after[:most_that_fit].copy(), ~fits.any(axis=0), barred[:, here]))
    return layers


@dataclass(frozen=True)
class LongPlayer:
    """Best play for one turn."""

    game: LongGame
    doubled: bool

    def count(self, open: Mask) -> int:
        return self.game.count(open, self.doubled)

    def move(self, open: Mask, dice: Dice) -> Mask:
        return self.game.move(open, dice, self.doubled)


@lru_cache(maxsize=16)
def long_game(rules: Rules) -> LongGame:
    """Solved once and kept. An entry is at most 210 KB."""
    return LongGame(rules)
