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

from shutbox.engine import box
from shutbox.engine.dice import Dice, is_double
from shutbox.engine.formats.long import Long
from shutbox.engine.rules import Rules
from shutbox.engine.tiles import Mask
from shutbox.odds.goals import Values
from shutbox.odds.solver import TOLERANCE, barred_counts
from shutbox.odds.throws import throws

MOST_PASSES = 600
SETTLED = 1e-14
REMEMBERED_PASSES = 16


class LongGame:
    def __init__(self, rules: Rules) -> None:
        Long().check(rules, seats=2)
        self.rules = rules
        kinds = [Counter[tuple[tuple[Mask, ...], bool]]() for _ in range(2)]
        for kind, count in zip(kinds, (rules.dice, 1), strict=True):
            for dice, ways in throws(count).items():
                kind[box.covers(rules, dice), is_double(dice)] += ways
        keys = list(kinds[0] | kinds[1])
        self._weights = np.array([[kind[key] / kind.total() for key in keys] for kind in kinds])
        self._doubles = np.array([double for _, double in keys])
        self._barred = barred_counts(rules)

        # By layer: its masks, and where each move leads. One that doesn't fit leads to `size`.
        size = 1 << rules.tiles
        widest = max(len(covers) for covers, _ in keys)
        moves = np.array([[*covers, *[size] * (widest - len(covers))] for covers, _ in keys]).T
        masks = np.arange(size)
        self._layers = []
        for tiles in range(1, rules.tiles + 1):
            layer = masks[np.bitwise_count(masks) == tiles]
            after = np.where(~layer & moves[..., None], size, layer ^ moves[..., None])
            after = np.sort(after, axis=0)
            after = after[: max(1, int((after < size).any(axis=(1, 2)).sum()))]
            self._layers.append((layer, after, after[0] == size))
        self._wins, self._by_count = self._settle()
        del self._layers

    @property
    def value(self) -> float:
        """The first seat's chance of winning."""
        return float(self._wins[0, self.rules.fresh])

    def count(self, targets: Mask, doubled: bool) -> int:
        full, single = self._by_count[int(doubled), :, targets]
        return 1 if single > full + TOLERANCE else self.rules.dice

    def move(self, targets: Mask, dice: Dice, doubled: bool) -> Mask:
        moves = box.moves(self.rules, targets, dice)
        chances = {move: self._wins[int(doubled), targets ^ move] for move in moves}
        return next(move for move in moves if chances[move] >= max(chances.values()) - TOLERANCE)

    def _pass(self, starts: Values) -> tuple[Values, Values]:
        """`starts` is the chance of winning at the start of a turn."""
        size = len(starts)
        wins, by_count = np.ones((2, size + 1)), np.ones((2, 2, size))
        wins[:, size] = -1
        handed_over = 1 - starts[::-1]
        handed_over[-1] = starts[-1]  # a first throw that shuts nothing is simply thrown again
        for layer, after, stuck in self._layers:
            holding = np.where(stuck, starts[layer], wins[1].take(after).max(axis=0))
            plain = np.where(stuck, handed_over[layer], wins[0].take(after).max(axis=0))
            plain[self._doubles] = holding[self._doubles]
            chances = np.where(
                self._barred[:, layer], -1, self._weights @ np.stack([plain, holding])
            )
            by_count[:, :, layer], wins[:, layer] = chances, chances.max(axis=1)
        return wins[:, :size], by_count

    def _settle(self) -> tuple[Values, Values]:
        """Value iteration, with Anderson's mixing of past passes. It takes about fifty."""
        starts = np.full(1 << self.rules.tiles, 0.5)
        results: list[Values] = []
        changes: list[Values] = []
        for _ in range(MOST_PASSES):
            wins, by_count = self._pass(starts)
            results = [*results[-REMEMBERED_PASSES:], wins[0]]
            changes = [*changes[-REMEMBERED_PASSES:], wins[0] - starts]
            if np.abs(changes[-1]).max() < SETTLED:
                break
            mix = np.linalg.lstsq(np.diff(changes, axis=0).T, changes[-1])[0]
            starts = (results[-1] - mix @ np.diff(results, axis=0)).clip(0, 1)
        return wins, by_count


@dataclass(frozen=True)
class LongPlayer:
    """Best play for one turn."""

    game: LongGame
    doubled: bool

    def count(self, open: Mask) -> int:
        return self.game.count(open, self.doubled)

    def move(self, open: Mask, dice: Dice) -> Mask:
        return self.game.move(open, dice, self.doubled)


@lru_cache(maxsize=64)
def long_game(rules: Rules) -> LongGame:
    """Solved once and kept. An entry is at most 210 KB."""
    return LongGame(rules)
