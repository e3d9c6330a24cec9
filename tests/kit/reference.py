"""The game of one box, written plainly in exact fractions. It shares no code with the product."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations, product


def fresh(rules):
    return frozenset(rules.start or range(1, rules.tiles + 1))


def penalty(rules, open):
    if rules.scoring == "digits":
        return int("".join(map(str, sorted(open))) or 0)
    return sum(open) if rules.scoring == "sum" else len(open)


def counts(rules, open):
    high_shut, low_total = max(open) <= 6, sum(open) <= 6
    may = {"high-shut": high_shut, "forced": high_shut, "low-total": low_total}
    must = {
        "forced": sum(open) < 6,
        "high-shut-forced": high_shut,
        "low-total-forced": low_total,
        "lone-one": open == {1},
    }
    if must.get(rules.one_die):
        return {1}
    return {1, rules.dice} if may.get(rules.one_die) else {rules.dice}


@cache
def splits(open, total):
    found = []
    for size in range(1, 7):
        # The other tiles of a split add up to at least 1 + 2 + ...
        low_enough = [tile for tile in open if tile + sum(range(size)) <= total]
        found += [{*some} for some in combinations(low_enough, size) if sum(some) == total]
    return found


@cache
def moves(rules, open, dice):
    total = sum(dice)
    shapes = {
        "any": splits(open, total),
        "two": [split for split in splits(open, total) if len(split) <= 2],
        "faces": [{total}] + ([set(dice)] if len(set(dice)) == 2 else []),
        "single": [{total}] + [{die} for die in dice],
    }[rules.cover]
    needed = {rules.first} if rules.first and open == fresh(rules) else set()
    return {frozenset(move) for move in shapes if needed <= move <= open and total != rules.bust}


@cache
def throws(count):
    falls = Counter(tuple(sorted(dice)) for dice in product(range(1, 7), repeat=count))
    return [(dice, Fraction(ways, 6**count)) for dice, ways in falls.items()]


def average(weighted):
    """Of tuples, place by place."""
    return tuple(map(sum, zip(*[[p * x for x in xs] for p, xs in weighted], strict=True)))


class Solution:
    """`loss` maps a penalty to a tuple, and best play makes its average least."""

    def __init__(self, rules, loss):
        self.rules, self.loss = rules, loss
        self.value, self.before_throw = cache(self.value), cache(self.before_throw)

    def value(self, open):
        if not open:
            return self.loss(0)
        return min(self.before_throw(open, count) for count in counts(self.rules, open))

    def before_throw(self, open, count):
        return average((chance, self.after_throw(open, dice)) for dice, chance in throws(count))

    def after_throw(self, open, dice):
        values = [self.value(open - move) for move in moves(self.rules, open, dice)]
        return min(values, default=self.loss(penalty(self.rules, open)))

    def best_move(self, open, dice):
        by_height = sorted(moves(self.rules, open, dice), key=lambda m: sorted(m)[::-1])[::-1]
        return min(by_height, key=lambda move: self.value(open - move))

    def best_count(self, open):
        fullest_first = sorted(counts(self.rules, open), reverse=True)
        return min(fullest_first, key=lambda count: self.before_throw(open, count))


def outcome(rules, count_for, move_for):
    """The expected penalty of a way of playing, and its chance of shutting the box."""

    @cache
    def value(open):
        if not open:
            return 0, 1
        return average((chance, after(open, dice)) for dice, chance in throws(count_for(open)))

    def after(open, dice):
        if not moves(rules, open, dice):
            return penalty(rules, open), 0
        return value(open - move_for(open, dice))

    return value(fresh(rules))
