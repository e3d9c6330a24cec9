"""The game of one box, written plainly in exact fractions. It shares no code with the product."""

from collections import Counter
from fractions import Fraction
from functools import cache, partial
from itertools import product
from math import inf, lcm


def fresh(rules):
    return frozenset(rules.start or range(1, rules.tiles * rules.rows + 1))


def faces(rules):
    return tuple(range(1, rules.die + 1)) if isinstance(rules.die, int) else rules.die


def shown(rules, tile):
    return tile - rules.tiles if tile > rules.tiles else tile


def in_sight(rules, open):
    """A back tile that shows v stands behind the front tile n + 1 - v."""
    hidden = {rules.tiles + (rules.tiles + 1 - front) for front in open if front <= rules.tiles}
    return open - hidden if rules.rows == 2 else open


def penalty(rules, open):
    if rules.scoring == "digits":
        return int("".join(map(str, sorted(open))) or 0)
    if rules.scoring == "count":
        return len(open)
    if rules.rows == 2:
        return sum(2 * tile if tile <= rules.tiles else tile - rules.tiles for tile in open)
    return sum(open)


def counts(rules, open):
    open = [shown(rules, tile) for tile in in_sight(rules, open)]
    top = max(faces(rules))
    high_shut, low_total = max(open) <= top, sum(open) <= top
    may = {"high-shut": high_shut, "forced": high_shut, "low-total": low_total}
    must = {
        "forced": sum(open) < top,
        "high-shut-forced": high_shut,
        "low-total-forced": low_total,
        "lone-one": open == [1],
    }
    if must.get(rules.one_die):
        return {1}
    return {1, rules.dice} if may.get(rules.one_die) else {rules.dice}


@cache
def totals(rules, dice):
    if len(dice) != 2:
        return {sum(dice)}
    low, high = sorted(dice)
    made = {"add": high + low, "subtract": high - low, "multiply": high * low, "divide": high / low}
    return {made[name] for name in rules.operations if made[name] > 0 and made[name] % 1 == 0}


@cache
def splits(rules, open, total):
    """Tiles are taken one at a time, each in sight when its moment comes."""
    if total == 0:
        return {frozenset()}
    if rules.rows == 1:  # where the order is free, so the lowest can come first
        return {
            rest | {tile}
            for tile in open
            if tile <= total
            for rest in splits(
                rules, frozenset(each for each in open if tile < each <= total), total - tile
            )
        }
    return {
        rest | {tile}
        for tile in in_sight(rules, open)
        if shown(rules, tile) <= total
        for rest in splits(rules, open - {tile}, total - shown(rules, tile))
    }


@cache
def moves(rules, open, dice):
    made = totals(rules, dice)
    if rules.cover == "faces":
        shapes = [{tile} for tile in open if tile in made] + [set(dice)] * (len(set(dice)) == 2)
    elif rules.cover == "single":
        shapes = [{tile} for tile in in_sight(rules, open) if shown(rules, tile) in {*made, *dice}]
    else:
        most = {"any": inf, "two": 2}[rules.cover]
        shapes = [
            each for total in made for each in splits(rules, open, total) if len(each) <= most
        ]
    needed = {rules.first} if rules.first and open == fresh(rules) else set()
    return {
        frozenset(move) for move in shapes if needed <= move <= open and sum(dice) != rules.bust
    }


def height(rules, move):
    """The numbers shown, from the highest down; then which of them are in front."""
    tiles = sorted(((shown(rules, tile), tile <= rules.tiles) for tile in move), reverse=True)
    return [number for number, _ in tiles], [in_front for _, in_front in tiles]


def positions(rules):
    """All that play can reach, where nothing ends a box."""
    found, new = set(), {fresh(rules)}
    while new:
        found |= new
        new = {open - move for open in new if open for move in every_move(rules, open)} - found
    return found


def every_move(rules, open):
    return {
        move
        for count in counts(rules, open)
        for dice, _ in throws(count, faces(rules))
        for move in moves(rules, open, dice)
    }


@cache
def fewest_throws(rules, open):
    def with_dice(count):
        fitting = [
            (chance, min(fewest_throws(rules, open - move) for move in moves(rules, open, dice)))
            for dice, chance in throws(count, faces(rules))
            if moves(rules, open, dice)
        ]
        fits = sum(chance for chance, _ in fitting)
        return (1 + sum(chance * rest for chance, rest in fitting)) / fits if fits else inf

    return min(map(with_dice, counts(rules, open))) if open else 0


@cache
def throws(count, faces=range(1, 7)):
    falls = Counter(tuple(sorted(dice)) for dice in product(faces, repeat=count))
    return [(dice, Fraction(ways, len(faces) ** count)) for dice, ways in falls.items()]


def average(weighted):
    """Of tuples, place by place."""
    chances, tuples = zip(*weighted, strict=True)
    return tuple(sum_of_products(chances, place) for place in zip(*tuples, strict=True))


def sum_of_products(these, those):
    """Over one denominator, since reducing a fraction at every step takes most of the time."""
    terms = [
        (this.numerator * that.numerator, this.denominator * that.denominator)
        for this, that in zip(these, those, strict=True)
    ]
    common = lcm(*(below for _, below in terms))
    return Fraction(sum(above * (common // below) for above, below in terms), common)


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
        return average(
            (chance, self.after_throw(open, dice))
            for dice, chance in throws(count, faces(self.rules))
        )

    def after_throw(self, open, dice):
        values = [self.value(open - move) for move in moves(self.rules, open, dice)]
        return min(values) if values else self.loss(penalty(self.rules, open))

    def best_move(self, open, dice):
        by_height = sorted(moves(self.rules, open, dice), key=partial(height, self.rules))[::-1]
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
        return average(
            (chance, after(open, dice)) for dice, chance in throws(count_for(open), faces(rules))
        )

    def after(open, dice):
        if not moves(rules, open, dice):
            return penalty(rules, open), 0
        return value(open - move_for(open, dice))

    return value(fresh(rules))
