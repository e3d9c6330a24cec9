"""A computer's way of playing as a table, which a page can follow without knowing a rule."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import product

from shutbox.engine import box
from shutbox.engine.levels import Level
from shutbox.engine.rule_errors import SettingsError
from shutbox.engine.rules import FACES, Rules
from shutbox.engine.tiles import Mask
from shutbox.odds import effort
from shutbox.odds.analysis.outcomes import Visit, penalty_chances, visits
from shutbox.odds.computers import computer
from shutbox.odds.library.functions import Evaluation, evaluation_of
from shutbox.odds.solver.throws import kind_of, kinds

MOST_TILES = 12


@dataclass(frozen=True, slots=True)
class Stop:
    """A position that play can reach."""

    count: int  # the dice to throw; none once the box is shut
    penalty: int
    next: tuple[int | None, ...]  # by the throw's column: the next stop, unless the box ends


@lru_cache(maxsize=16)
def way_of_playing(rules: Rules, level: Level) -> tuple[list[Stop], Evaluation]:
    """The first stop is the fresh box."""
    if rules.tiles * rules.rows > MOST_TILES:
        raise SettingsError(f"A race in the lab takes {MOST_TILES} tiles or fewer.", "lab-tiles")
    counts: dict[Mask, int] = {}
    moves = defaultdict[Mask, list[Mask | None]](list)

    def noted() -> Iterator[Visit]:
        for visit in visits(rules, computer(level, rules), rules.fresh, kinds):
            effort.spend(effort.PLAYING_AN_EVENT)
            counts[visit.open] = len(visit.dice)
            moves[visit.open].append(visit.move)
            yield visit

    chances = penalty_chances(rules, noted())
    places = {open: place for place, open in enumerate([*counts, 0])}
    stops = [
        Stop(
            count=count,
            penalty=box.penalty(rules, open),
            next=tuple(places[open ^ move] if move else None for move in moves[open]),
        )
        for open, count in counts.items()
    ]
    return [*stops, Stop(0, 0, ())], evaluation_of(chances)


def columns(count: int) -> list[int]:
    """Each throw's column, in the order 1 1, 1 2, and so on to 6 6."""
    places = {kind_of(dice): place for place, dice in enumerate(kinds(count))}
    return [places[kind_of(dice)] for dice in product(range(1, FACES + 1), repeat=count)]


def total_chances(count: int) -> list[tuple[int, float]]:
    """Each total of so many dice, and its chance."""
    ways = defaultdict[int, int](int)
    for dice, falls in kinds(count).items():
        ways[sum(dice)] += falls
    return [(total, ways[total] / FACES**count) for total in sorted(ways)]
