"""Which throws fit a position. This needs no solving, so it suits a box of any size."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from shutbox.engine import box, rack
from shutbox.engine.dice import Dice
from shutbox.engine.rules import FACES, Rules
from shutbox.engine.tiles import Mask
from shutbox.odds import effort
from shutbox.odds.throws import throws


@dataclass(frozen=True, slots=True)
class Throw:
    dice: Dice  # lowest first; of three dice or four, one example of each total
    ways: int
    makes: int | None  # what the highest move adds up to, if any move fits


@dataclass(frozen=True, slots=True)
class Fit:
    count: int
    fitting: int  # out of `ways`
    ways: int
    throws: list[Throw]


def fits(rules: Rules, open: Mask) -> list[Fit]:
    """For each number of dice that may be thrown, the full throw first. A shut box has none."""
    return [_fit(rules, open, count) for count in box.counts(rules, open)] if open else []


def _fit(rules: Rules, open: Mask, count: int) -> Fit:
    effort.spend(effort.REVIEWING)
    each = [Throw(dice, ways, _makes(rules, open, dice)) for dice, ways in _kinds(count).items()]
    return Fit(count, sum(throw.ways for throw in each if throw.makes), FACES**count, each)


def _makes(rules: Rules, open: Mask, dice: Dice) -> int | None:
    moves = box.moves(rules, open, dice)
    return sum(rack.numbers(rules, moves[0])) if moves else None


@cache
def _kinds(count: int) -> Mapping[Dice, int]:
    """More than two dice are only ever added up, so throws of one total are alike."""
    if count <= 2:
        return throws(count)
    examples: dict[int, Dice] = {}
    merged = Counter[Dice]()
    for dice, ways in sorted(throws(count).items(), key=lambda throw: sum(throw[0])):
        merged[examples.setdefault(sum(dice), dice)] += ways
    return merged
