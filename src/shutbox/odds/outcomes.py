"""How a way of playing ends, exactly: chances are carried forward as whole numbers."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from itertools import product

from shutbox.engine import box
from shutbox.engine.dice import Dice
from shutbox.engine.rules import FACES, Rules
from shutbox.engine.tiles import Mask
from shutbox.odds.best_play import BestPlay
from shutbox.odds.computers import Player
from shutbox.odds.throws import distinct_throws, throws

MOST_BARS = 16


@dataclass(frozen=True, slots=True)
class Visit:
    """A throw that play meets, and what is done with it."""

    open: Mask
    dice: Dice
    move: Mask | None
    ways: int  # out of `all_ways`


def all_ways(rules: Rules) -> int:
    """A box has at most one throw for each tile."""
    ways: int = FACES ** (rules.dice * rules.tiles * rules.rows)
    return ways


def visits(
    rules: Rules,
    player: Player,
    start: Mask,
    throws_of: Callable[[int], Mapping[Dice, int]] | None = None,
) -> Iterator[Visit]:
    """`throws_of` gives the throws to try with so many dice, if the caller has its own list."""
    throws_of = throws_of or partial(_told_apart, rules, player)
    kinds = {count: throws_of(count) for count in {1, rules.dice}}
    reached = [Counter[Mask]() for _ in range(start.bit_count() + 1)]
    reached[-1][start] = all_ways(rules)
    for layer in reached[:0:-1]:
        for open, ways in layer.items():
            count = player.count(open)
            for dice, falls in kinds[count].items():
                share = ways * falls // FACES**count
                move = player.move(open, dice) if box.moves(rules, open, dice) else None
                if move:
                    reached[(open ^ move).bit_count()][open ^ move] += share
                yield Visit(open, dice, move, share)


def distribution(rules: Rules, player: Player, start: Mask) -> dict[int, Fraction]:
    """The chance of each penalty, lowest first."""
    return penalty_chances(rules, visits(rules, player, start)) if start else {0: Fraction(1)}


def penalty_chances(rules: Rules, every_visit: Iterable[Visit]) -> dict[int, Fraction]:
    ways = Counter[Mask]()
    for visit in every_visit:
        if visit.move in (None, visit.open):
            ways[0 if visit.move else visit.open] += visit.ways
    by_penalty = Counter[int]()
    for open, count in ways.items():
        by_penalty[box.penalty(rules, open)] += count
    return {left: Fraction(by_penalty[left], all_ways(rules)) for left in sorted(by_penalty)}


def bars(chances: Mapping[int, float]) -> list[tuple[int, int, float]]:
    """Grouped for a chart, as from, to and chance. A shut box has the first bar to itself."""
    highest = max(chances)
    if highest > 300:
        spans = [(10**power, 10 ** (power + 1) - 1) for power in range(len(str(highest)))]
    else:
        width = max(1, -(-highest // MOST_BARS))
        spans = [(low, min(low + width - 1, highest)) for low in range(1, highest + 1, width)]
    return [
        (low, high, sum(chance for left, chance in chances.items() if low <= left <= high))
        for low, high in [(0, 0), *spans]
    ]


def _told_apart(rules: Rules, player: Player, count: int) -> Mapping[Dice, int]:
    """The throws that a player might treat differently, and in how many ways each can fall."""
    if isinstance(player, BestPlay):
        return distinct_throws(rules, count)
    if count > 2:
        return throws(count)
    return dict.fromkeys(product(range(1, FACES + 1), repeat=count), 1)
