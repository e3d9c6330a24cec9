"""The throws of a box, with their chances."""

from collections import Counter
from functools import lru_cache
from itertools import product

from shutbox.engine import box
from shutbox.engine.dice import Dice
from shutbox.engine.die import Faces
from shutbox.engine.rules import Rules


def ways_to_fall(rules: Rules, count: int) -> int:
    ways: int = len(rules.faces) ** count
    return ways


@lru_cache(maxsize=64)
def throws(faces: Faces, count: int) -> dict[Dice, int]:
    """Each throw of `count` dice, lowest die first, and in how many ways it can fall."""
    return Counter(tuple(sorted(dice)) for dice in product(faces, repeat=count))


def kind_of(dice: Dice) -> Dice:
    """All that any rule reads of a throw. More than two dice are only ever added up."""
    return tuple(sorted(dice)) if len(dice) <= 2 else (sum(dice),)


@lru_cache(maxsize=64)
def kinds(faces: Faces, count: int) -> dict[Dice, int]:
    """One throw of each kind, lowest total first, and in how many ways that kind comes up."""
    examples: dict[Dice, Dice] = {}
    merged = Counter[Dice]()
    for dice, ways in sorted(throws(faces, count).items(), key=lambda each: sum(each[0])):
        merged[examples.setdefault(kind_of(dice), dice)] += ways
    return merged


def chances_by_covers(rules: Rules) -> dict[box.Covers, list[float]]:
    """Throws that offer the same moves, merged: their chance with all the dice and with one."""
    merged: dict[box.Covers, list[float]] = {}
    for column, count in enumerate((rules.dice, 1)):
        every_way = ways_to_fall(rules, count)
        for dice, ways in kinds(rules.faces, count).items():
            merged.setdefault(box.covers(rules, dice), [0, 0])[column] += ways / every_way
    return merged


@lru_cache(maxsize=64)
def distinct_throws(rules: Rules, count: int) -> dict[Dice, int]:
    """One throw for each choice of moves, and in how many ways that choice comes up."""
    examples: dict[box.Covers, Dice] = {}
    merged = Counter[Dice]()
    for dice, ways in throws(rules.faces, count).items():
        merged[examples.setdefault(box.covers(rules, dice), dice)] += ways
    return merged
