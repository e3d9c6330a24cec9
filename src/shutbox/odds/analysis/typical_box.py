"""How a box tends to end, for the defaults that depend on it."""

from collections import Counter
from functools import lru_cache
from itertools import count

from shutbox.engine import box
from shutbox.engine.dice import throw
from shutbox.engine.rules import Rules
from shutbox.odds.analysis.outlook import outlook
from shutbox.odds.computers import Medium
from shutbox.odds.solver.backward_pass import SMALL_BOX
from shutbox.odds.solver.best_play import best_play

SAMPLES = 200


@lru_cache(maxsize=64)
def penalty_chances(rules: Rules) -> dict[int, float]:
    """Exact, with best play, for a small box. A big one is too slow to solve, and is sampled."""
    if rules.tiles <= SMALL_BOX:
        return outlook(best_play(rules), rules.fresh)
    sampled = Counter(_sample(rules, number) for number in range(SAMPLES))
    return {left: boxes / SAMPLES for left, boxes in sampled.items()}


def _sample(rules: Rules, number: int) -> int:
    """One box as medium plays it, on dice that are always the same."""
    player, open = Medium(rules), rules.fresh
    for throws in count():
        dice = throw(b"", 0, number, throws, player.count(open))
        if not box.moves(rules, open, dice):
            break
        open ^= player.move(open, dice)
    return box.penalty(rules, open)
