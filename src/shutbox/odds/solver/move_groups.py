"""Every move of a box, for the passes that try each as a whole."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from shutbox.engine import rack
from shutbox.engine.box import Covers
from shutbox.engine.tiles import Mask
from shutbox.odds.solver.goals import Values


class Moves:
    """Moves that just the same throws offer are a *group*, and need be compared only once."""

    def __init__(self, by_throw: Sequence[Covers], tiles: int) -> None:
        offered_by = defaultdict[tuple[Mask, Mask], list[int]](list)
        for throw, covers in enumerate(by_throw):
            for cover in zip(*covers, strict=True):
                offered_by[cover].append(throw)
        in_order = sorted(offered_by, key=lambda cover: rack.height(tiles, cover[0]), reverse=True)
        numbers: dict[tuple[int, ...], int] = {}
        group_of = [numbers.setdefault(tuple(offered_by[each]), len(numbers)) for each in in_order]
        groups = [
            [number for throws, number in numbers.items() if throw in throws] or [len(numbers)]
            for throw in range(len(by_throw))
        ]
        # Highest tiles first. A move fits if, of the tiles that it reads, just its own are open.
        self.masks, self._reads = np.array(in_order, np.int32).reshape(-1, 2).T
        self.group_of = np.array(group_of, np.intp)
        self.groups = padded(groups)  # by [n, throw]; a throw with no moves has an empty one

    def __len__(self) -> int:
        return len(self.masks)

    def fitting(self, masks: NDArray[np.intp]) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
        """Every move that fits one of these positions: which move it is, and which position."""
        fits = (masks.astype(np.int32) & self._reads[:, None]) == self.masks[:, None]
        return np.divmod(np.flatnonzero(fits), len(masks))

    def least_by_group(self, cells: NDArray[np.intp], values: Values, positions: int) -> Values:
        """By [group, position], or else infinite. `cells` gives each value's place in that."""
        least = np.full((self.groups.max() + 1, positions), np.inf)
        np.minimum.at(least.ravel(), cells, values)
        return least


def padded(lists: Sequence[list[int]]) -> NDArray[np.intp]:
    """By [n, list]: each list's n-th number, or its first again."""
    longest = max(map(len, lists))
    return np.array([each + each[:1] * (longest - len(each)) for each in lists]).T
