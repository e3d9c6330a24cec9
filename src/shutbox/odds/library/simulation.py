"""`simulate`: boxes played with random dice."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from math import nan, sqrt
from typing import SupportsIndex

import numpy as np
from numpy.typing import NDArray

from shutbox.engine import box
from shutbox.engine.rules import Rules
from shutbox.engine.settings import require_number
from shutbox.odds.analysis.outcomes import bars, lengths
from shutbox.odds.library import pictures
from shutbox.odds.library.arguments import checked_rules
from shutbox.odds.library.many_boxes import ManyBoxes, UnsteadyError, in_random_order
from shutbox.odds.library.strategies import (
    Chances,
    Chooser,
    Strategy,
    as_player,
    count_chances,
    move_chances,
)

MOST_BOXES = 100_000_000  # whose penalties take 800 MB
HIGHEST_SEED = 2**128 - 1
BOXES_BETWEEN_REPORTS = 1000


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Simulation:
    """The penalty of each box, and what they come to. One box has no standard error: it is NaN."""

    penalties: NDArray[np.int64]
    mean: float
    standard_error: float
    shut_share: float
    _tally: Counter[int]

    def __repr__(self) -> str:
        return (
            f"Simulation(boxes={len(self.penalties):_}, mean={self.mean:.6g}, "
            f"standard_error={self.standard_error:.2g}, shut_share={self.shut_share:.6g})"
        )

    def _repr_html_(self) -> str:
        boxes = len(self.penalties)
        shares = {left: times / boxes for left, times in self._tally.items()}
        error = f" ± {self.standard_error:,.4f}" if boxes > 1 else ""
        return pictures.penalties(
            f"Mean penalty {self.mean:,.4f}{error}, with {self._tally[0]:,} of {boxes:,} shut",
            grouped := bars(shares),
            lengths(grouped),
        )


def simulate(
    rules: Rules,
    strategy: Strategy | str,
    boxes: SupportsIndex | float = 100_000,
    seed: SupportsIndex | None = None,
) -> Simulation:
    """Plays up to 100 million boxes with a strategy, or with "easy", "medium" or "hard"."""
    return simulate_with_progress(rules, strategy, boxes, seed, lambda _: None)


def simulate_with_progress(
    rules: Rules,
    strategy: Strategy | str,
    boxes: SupportsIndex | float,
    seed: SupportsIndex | None,
    progress: Callable[[float], None],
) -> Simulation:
    """`progress` is told the share done. It starts again if the strategy proves unsteady."""
    if isinstance(boxes, float) and boxes.is_integer():  # as 1e6 is
        boxes = int(boxes)
    boxes = require_number("boxes", boxes, 1, MOST_BOXES)
    if seed is not None:
        seed = require_number("seed", seed, 0, HIGHEST_SEED)
    player, rng = as_player(checked_rules(rules), strategy), np.random.default_rng(seed)
    try:
        tally = ManyBoxes(rules, player, boxes, rng).play(progress)
        return _summed_up(in_random_order(tally, rng), tally)
    except UnsteadyError:
        pass  # and so it stays out of the traceback of any later error
    return _one_by_one(rules, player, boxes, seed, progress)


def _one_by_one(
    rules: Rules, player: Chooser, boxes: int, seed: int | None, progress: Callable[[float], None]
) -> Simulation:
    """The strategy is asked at every decision, in the order of play."""
    draws = _uniform(np.random.default_rng(seed))
    penalties, tally = np.empty(boxes, np.int64), Counter[int]()
    for number in range(boxes):
        if number % BOXES_BETWEEN_REPORTS == 0:
            progress(number / boxes)
        open = rules.fresh
        while open:
            count = _drawn(count_chances(player, open), next(draws))
            faces = [rules.faces[int(len(rules.faces) * next(draws))] for _ in range(count)]
            dice = tuple(sorted(faces) if count > 2 else faces)
            if not box.moves(rules, open, dice):
                break
            open ^= _drawn(move_chances(player, open, dice), next(draws))
        penalties[number] = left = box.penalty(rules, open)
        tally[left] += 1
    progress(1)
    return _summed_up(penalties, tally)


def _uniform(rng: np.random.Generator) -> Iterator[float]:
    while True:
        yield from rng.random(4096).tolist()


def _drawn(chances: Chances, draw: float) -> int:
    *earlier, last = chances
    for choice in earlier:
        draw -= chances[choice]
        if draw < 0:
            return choice
    return last


def _summed_up(penalties: NDArray[np.int64], tally: Counter[int]) -> Simulation:
    """From the tally, in whole numbers: nothing is rounded early, and no second array is made."""
    boxes = len(penalties)
    total = sum(left * times for left, times in tally.items())
    squares = sum(left**2 * times for left, times in tally.items())
    error = sqrt((boxes * squares - total**2) / (boxes - 1)) / boxes if boxes > 1 else nan
    return Simulation(penalties, total / boxes, error, tally[0] / boxes, tally)
