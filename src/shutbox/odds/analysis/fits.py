"""Which throws fit a position. This needs no solving, so it suits a box of any size."""

from dataclasses import dataclass

from shutbox.engine import box, rack
from shutbox.engine.dice import Dice
from shutbox.engine.rules import Rules
from shutbox.engine.tiles import Mask
from shutbox.odds.solver.throws import kinds, ways_to_fall


@dataclass(frozen=True, slots=True)
class TriedThrow:
    dice: Dice  # lowest first; of three dice or four, one example of each total
    ways: int
    makes: int | None  # what the highest move adds up to, if any move fits


@dataclass(frozen=True, slots=True)
class Fit:
    count: int
    fitting: int  # out of `ways`
    ways: int
    throws: list[TriedThrow]


def fits(rules: Rules, open: Mask) -> list[Fit]:
    """For each number of dice that may be thrown, the full throw first. A shut box has none."""
    return [fit(rules, open, count) for count in box.counts(rules, open)] if open else []


def fit(rules: Rules, open: Mask, count: int) -> Fit:
    each = [
        TriedThrow(dice, ways, _makes(rules, open, dice))
        for dice, ways in kinds(rules.faces, count).items()
    ]
    return Fit(
        count, sum(throw.ways for throw in each if throw.makes), ways_to_fall(rules, count), each
    )


def _makes(rules: Rules, open: Mask, dice: Dice) -> int | None:
    moves = box.moves(rules, open, dice)
    return rack.total(rules, moves[0]) if moves else None
