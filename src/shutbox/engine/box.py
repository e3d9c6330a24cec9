"""One box: how many dice may be thrown, what a throw may shut, and what is left."""

from functools import cache
from typing import Any, TypeVar

from shutbox.engine.dice import Dice
from shutbox.engine.rules import FACES, Rules
from shutbox.engine.tiles import Mask, mask_of, tiles_of, up_to

# No rule allows one die while a tile outside these is open.
LOW_TILES = up_to(FACES)

Penalty = TypeVar("Penalty", bound=Any)


def counts(rules: Rules, open: Mask) -> tuple[int, ...]:
    """The numbers of dice that may be thrown, the full throw first."""
    if rules.dice == 1 or open & ~LOW_TILES:
        return (rules.dice,)
    total = sum(tiles_of(open))
    allowed, compulsory = {
        "never": (False, False),
        "high-shut": (True, False),
        "high-shut-forced": (True, True),
        "forced": (True, total < FACES),
        "low-total": (total <= FACES, False),
        "low-total-forced": (total <= FACES, True),
        "lone-one": (total == 1, True),
    }[rules.one_die]
    if not allowed:
        return (rules.dice,)
    return (1,) if compulsory else (rules.dice, 1)


def covers(rules: Rules, dice: Dice) -> tuple[Mask, ...]:
    """Every set of tiles that a throw could shut, were they open, highest tiles first."""
    total = sum(dice)
    if total == rules.bust:
        return ()
    if rules.cover == "any":
        return _splits(total, rules.tiles)
    if rules.cover == "two":
        return tuple(split for split in _splits(total, rules.tiles) if split.bit_count() <= 2)
    shapes = {mask_of([total])}
    if rules.cover == "single":
        shapes.update(mask_of([die]) for die in dice)
    elif len(set(dice)) == len(dice):
        shapes.add(mask_of(dice))
    return tuple(sorted((shape for shape in shapes if shape <= up_to(rules.tiles)), reverse=True))


def moves(rules: Rules, open: Mask, dice: Dice) -> tuple[Mask, ...]:
    """The legal moves, highest tiles first. None means that the box ends."""
    needed = required(rules, open)
    return tuple(
        move for move in covers(rules, dice) if move & open == move and move & needed == needed
    )


def required(rules: Rules, open: Mask) -> Mask:
    """The tile, if any, that the next move must include."""
    return mask_of([rules.first]) if rules.first and open == rules.fresh else 0


def penalty(rules: Rules, open: Mask) -> int:
    left = 0
    for tile in tiles_of(open):
        left = with_tile(rules, left, tile)
    return left


def with_tile(rules: Rules, lower: Penalty, tile: int) -> Penalty:
    """The penalty once a higher tile is left open too. Works on a whole array of them as well."""
    scale, step = {"sum": (1, tile), "count": (1, 1), "digits": (10 ** len(str(tile)), tile)}[
        rules.scoring
    ]
    higher: Penalty = lower * scale + step
    return higher


@cache
def _splits(total: int, highest: int) -> tuple[Mask, ...]:
    """The sets of tiles up to `highest` that add up to `total`."""
    if total == 0:
        return (0,)
    return tuple(
        mask_of([tile]) | rest
        for tile in range(min(total, highest), 0, -1)
        for rest in _splits(total - tile, tile - 1)
    )
