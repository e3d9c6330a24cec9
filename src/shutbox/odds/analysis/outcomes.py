"""How a way of playing ends, exactly: chances are carried forward as whole numbers.

Only where a strategy answers with chances do they become floats, whose denominators can't grow.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from itertools import product

from shutbox.engine import box
from shutbox.engine.dice import Dice
from shutbox.engine.rules import Rules
from shutbox.engine.tiles import Mask
from shutbox.odds.library.strategies import Chances, Chooser, count_chances, move_chances
from shutbox.odds.solver.best_play import BestPlay
from shutbox.odds.solver.throws import distinct_throws, throws, ways_to_fall

MOST_BARS = 16
HIGHEST_SUM = 300  # of any box's tiles, so that only digits score more


@dataclass(frozen=True, slots=True)
class Visit:
    """A throw that play meets, and what is done with it."""

    open: Mask
    dice: Dice
    move: Mask | None
    ways: float  # out of `all_ways`


def all_ways(rules: Rules) -> int:
    """A box has at most one throw for each tile."""
    return ways_to_fall(rules, rules.dice * rules.tiles * rules.rows)


def visits(
    rules: Rules,
    player: Chooser,
    start: Mask,
    throws_of: Callable[[int], Mapping[Dice, int]] | None = None,
) -> Iterator[Visit]:
    """`throws_of` gives the throws to try with so many dice, if the caller has its own list."""
    throws_of = throws_of or partial(told_apart, rules, player)
    kinds = {count: throws_of(count) for count in {1, rules.dice}}
    reached = [defaultdict[Mask, float](int) for _ in range(start.bit_count() + 1)]
    reached[-1][start] = all_ways(rules)
    for layer in reached[:0:-1]:
        for open, ways in layer.items():
            for dice, share in _thrown(rules, count_chances(player, open), kinds, ways):
                if not box.moves(rules, open, dice):
                    yield Visit(open, dice, None, share)
                    continue
                for move, chance in move_chances(player, open, dice).items():
                    reached[(open ^ move).bit_count()][open ^ move] += share * chance
                    yield Visit(open, dice, move, share * chance)


def distribution(rules: Rules, player: Chooser, start: Mask) -> dict[int, Fraction]:
    """The chance of each penalty, lowest first."""
    return penalty_chances(rules, visits(rules, player, start)) if start else {0: Fraction(1)}


def penalty_chances(rules: Rules, every_visit: Iterable[Visit]) -> dict[int, Fraction]:
    ways = defaultdict[Mask, float](int)
    for visit in every_visit:
        if visit.move in (None, visit.open):
            ways[0 if visit.move else visit.open] += visit.ways
    by_penalty = defaultdict[int, float](int)
    for open, count in ways.items():
        by_penalty[box.penalty(rules, open)] += count
    return {left: Fraction(by_penalty[left]) / all_ways(rules) for left in sorted(by_penalty)}


def bars(chances: Mapping[int, float]) -> list[tuple[int, int, float]]:
    """Grouped for a chart, as from, to and chance. A shut box has the first bar to itself."""
    highest = max(chances)
    if highest > HIGHEST_SUM:
        spans = [(10**power, 10 ** (power + 1) - 1) for power in range(len(str(highest)))]
    else:
        width = max(1, -(-highest // MOST_BARS))
        spans = [(low, min(low + width - 1, highest)) for low in range(1, highest + 1, width)]
    return [
        (low, high, sum(chance for left, chance in chances.items() if low <= left <= high))
        for low, high in [(0, 0), *spans]
    ]


def lengths(grouped: Sequence[tuple[int, int, float]]) -> list[float]:
    """How long to draw each bar, out of 1. It shows the chance of one penalty in its span, or the
    shut box would look unlikely beside wider spans. Spans of digits are drawn as they are."""
    by_digits = grouped[-1][1] > HIGHEST_SUM
    each = [chance if by_digits else chance / (high - low + 1) for low, high, chance in grouped]
    return [chance / max(each) for chance in each]


def _thrown(
    rules: Rules, counts: Chances, kinds: Mapping[int, Mapping[Dice, int]], ways: float
) -> Iterator[tuple[Dice, float]]:
    """Each throw from a position, and its share of the ways to get there."""
    for count, chance in counts.items():
        taken, every_way = ways * chance, ways_to_fall(rules, count)
        each = taken // every_way if isinstance(taken, int) else taken / every_way
        for dice, falls in kinds[count].items():
            yield dice, each * falls


def told_apart(rules: Rules, player: Chooser, count: int) -> Mapping[Dice, int]:
    """The throws that a player might treat differently, and in how many ways each can fall."""
    if isinstance(player, BestPlay):
        return distinct_throws(rules, count)
    if count > 2:
        return throws(rules.faces, count)
    return Counter(product(rules.faces, repeat=count))
