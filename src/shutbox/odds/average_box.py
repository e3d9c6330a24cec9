"""The drop-out limit that suits a box."""

from functools import lru_cache
from itertools import count
from statistics import fmean

from shutbox.engine import box
from shutbox.engine.dice import throw
from shutbox.engine.formats.drop_out import TRADITIONAL_LIMIT
from shutbox.engine.rules import Rules
from shutbox.odds.best_play import best_play
from shutbox.odds.computers import Medium
from shutbox.odds.solver import SMALL_BOX

BOXES = 4
SAMPLES = 200


@lru_cache(maxsize=256)
def default_limit(rules: Rules) -> int:
    """About four average boxes, to two figures; or the traditional limit, if that is near."""
    if rules.tiles <= SMALL_BOX:
        average = best_play(rules).value(rules.fresh)
    else:
        average = fmean(_sample(rules, number) for number in range(SAMPLES))
    if rules.scoring == "sum" and 0.75 < BOXES * average / TRADITIONAL_LIMIT < 1.25:
        return TRADITIONAL_LIMIT
    return max(1, round(float(f"{BOXES * average:.2g}")))


def _sample(rules: Rules, number: int) -> int:
    """One box as medium plays it, on dice that are always the same."""
    player, open = Medium(rules), rules.fresh
    for throws in count():
        dice = throw(b"", 0, number, throws, player.count(open))
        if not box.moves(rules, open, dice):
            break
        open ^= player.move(open, dice)
    return box.penalty(rules, open)
