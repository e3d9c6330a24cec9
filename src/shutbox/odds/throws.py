"""The throws of a box, with their chances."""

from collections import Counter
from functools import cache
from itertools import product

from shutbox.engine import box
from shutbox.engine.dice import Dice
from shutbox.engine.rules import FACES, Rules
from shutbox.engine.tiles import Mask


@cache
def throws(count: int) -> dict[Dice, int]:
    """Each throw of `count` dice, lowest die first, and in how many ways it can fall."""
    return Counter(tuple(sorted(dice)) for dice in product(range(1, FACES + 1), repeat=count))


def chances_by_covers(rules: Rules) -> dict[tuple[Mask, ...], list[float]]:
    """Throws that offer the same moves, merged: their chance with all the dice and with one."""
    merged: dict[tuple[Mask, ...], list[float]] = {}
    for column, count in enumerate((rules.dice, 1)):
        for dice, ways in throws(count).items():
            merged.setdefault(box.covers(rules, dice), [0, 0])[column] += ways / FACES**count
    return merged
