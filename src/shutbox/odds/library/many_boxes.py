"""Many boxes played at once.

Boxes that stand at the same position are thrown for together: one draw says how many of them get
each throw. So the work grows with the positions met, and hardly at all with the boxes.
"""

from collections import Counter
from collections.abc import Callable, Iterator
from math import sqrt

import numpy as np
from numpy.typing import NDArray

from shutbox.engine import box
from shutbox.engine.rules import Rules
from shutbox.engine.tiles import Mask
from shutbox.odds.analysis.outcomes import told_apart
from shutbox.odds.library.strategies import Chances, Chooser, count_chances, is_steady, move_chances

# A box with more positions than this is played in batches of this many, which bounds the memory.
MOST_POSITIONS = 1 << 18
# Of n boxes, this many times √n have their decisions put again. A strategy that strays too seldom
# to be noticed then moves the mean by about its standard error at most.
RECHECKS = 4
SHUFFLED_AT_ONCE = 1 << 14


class UnsteadyError(Exception):
    """The strategy answered one question in two ways, so no answer can stand for many boxes."""


class ManyBoxes:
    def __init__(self, rules: Rules, player: Chooser, boxes: int, rng: np.random.Generator) -> None:
        self._rules, self._player, self._boxes, self._rng = rules, player, boxes, rng
        self._rechecked = RECHECKS / sqrt(boxes)
        self._throws = {}
        for count in {1, rules.dice}:
            ways = told_apart(rules, player, count)
            self._throws[count] = list(ways), np.array(list(ways.values())) / sum(ways.values())

    def play(self, progress: Callable[[float], None]) -> Counter[int]:
        """How many boxes end with each penalty."""
        tiles = self._rules.fresh.bit_count()
        batch = self._boxes if 1 << tiles <= MOST_POSITIONS else MOST_POSITIONS
        ended = Counter[int]()
        for done in range(0, self._boxes, batch):
            size = min(batch, self._boxes - done)
            # By the number of open tiles, which every move lowers: so no position is met twice.
            waiting = [Counter[Mask]() for _ in range(tiles + 1)]
            waiting[tiles][self._rules.fresh] = size
            for layer in range(tiles):
                for open, here in waiting.pop().items():
                    for move, boxes in self._moves(open, here):
                        if move:
                            waiting[(open ^ move).bit_count()][open ^ move] += boxes
                        else:
                            ended[box.penalty(self._rules, open)] += boxes
                progress((done + size * (layer + 1) / tiles) / self._boxes)
            ended[0] += waiting[0][0]
        return ended

    def _moves(self, open: Mask, here: int) -> Iterator[tuple[Mask, int]]:
        """How many of the boxes at a position make each move. No tiles means that they end."""
        stuck = 0
        counts = count_chances(self._player, open, self._repeats(here))
        for count, throwing in self._shared_out(here, counts):
            throws, chances = self._throws[count]
            thrown = self._rng.multinomial(throwing, chances)
            for place in thrown.nonzero()[0].tolist():
                dice, boxes = throws[place], thrown.item(place)
                if box.moves(self._rules, open, dice):
                    moves = move_chances(self._player, open, dice, self._repeats(boxes))
                    yield from self._shared_out(boxes, moves)
                else:
                    stuck += boxes
        if stuck:
            yield 0, stuck

    def _repeats(self, boxes: int) -> int:
        """How often to put a question again, when its answer is to stand for so many boxes."""
        return min(boxes - 1, 1 + int(boxes * self._rechecked))

    def _shared_out(self, boxes: int, chances: Chances) -> list[tuple[int, int]]:
        """Each choice, and how many of the boxes take it."""
        if not is_steady(self._player):
            raise UnsteadyError
        if len(chances) == 1:
            return [(next(iter(chances)), boxes)]
        taking = self._rng.multinomial(boxes, list(chances.values()))
        return [pair for pair in zip(chances, taking.tolist(), strict=True) if pair[1]]


def in_random_order(tally: Counter[int], rng: np.random.Generator) -> NDArray[np.int64]:
    """Dealt out in pieces, since a piece that fits the cache shuffles several times as fast."""
    values, left = np.array(list(tally), np.int64), np.array(list(tally.values()))
    dealt = np.empty(tally.total(), np.int64)
    for start in range(0, len(dealt), SHUFFLED_AT_ONCE):
        piece = dealt[start : start + SHUFFLED_AT_ONCE]
        taken = rng.multivariate_hypergeometric(left, len(piece))
        left -= taken
        piece[:] = values.repeat(taken)
        rng.shuffle(piece)
    return dealt
