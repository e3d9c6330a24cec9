"""Refuses at once a box that another die makes too big. Any box with six-sided dice will do."""

from functools import lru_cache

from shutbox.engine import rack
from shutbox.engine.operations import totals
from shutbox.engine.rule_errors import SettingsError
from shutbox.engine.rules import FACES, Rules
from shutbox.odds.solver.throws import chances_by_covers, kinds

MOST_MOVES = 100_000
MOST_TRIES = 4_000_000_000  # of a move at a position


def check_moves(rules: Rules) -> None:
    if rules.die != FACES and (moves := _moves(rules)) > MOST_MOVES:
        raise SettingsError(
            f"With this die the box has {moves:,} different moves, and the limit is "
            f"{MOST_MOVES:,}. Use fewer tiles, dice or operations."
        )


def check_solvable(rules: Rules) -> None:
    check_moves(rules)
    positions = rack.position_count(rules)
    if rules.die != FACES and positions * (moves := _moves(rules)) > MOST_TRIES:
        raise SettingsError(
            f"With this die the box has too many moves to solve: {moves:,} at each of "
            f"{positions:,} positions, and the limit is {MOST_TRIES:,} in all. Use fewer tiles."
        )


@lru_cache(maxsize=64)
def _moves(rules: Rules) -> int:
    """How many different moves the box has."""
    if rules.cover != "any":
        return len({move for covers in chances_by_covers(rules) for move in covers.moves})
    # These may be too many to list, so the sets of tiles that make each total are only counted.
    thrown = (dice for count in {1, rules.dice} for dice in kinds(rules.faces, count))
    made = {total for dice in thrown for total in totals(rules.operations, dice).values()}
    sets = [1] + [0] * max(made)  # by what they add up to
    for number in [*range(1, rules.tiles + 1)] * rules.rows:
        for total in range(max(made), number - 1, -1):
            sets[total] += sets[total - number]
    return sum(sets[total] for total in made)
