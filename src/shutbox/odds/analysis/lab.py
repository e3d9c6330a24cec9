"""The lab's exact odds, and each way of playing as a table that a page can follow with no rule."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from itertools import product

from shutbox.engine import box
from shutbox.engine.levels import Level
from shutbox.engine.rule_errors import ErrorView, SettingsError
from shutbox.engine.rules import Rules
from shutbox.engine.tiles import Mask
from shutbox.odds.analysis.outcomes import Visit, penalty_chances, visits
from shutbox.odds.computers import computer
from shutbox.odds.library.functions import Duel, Evaluation, duel_of, evaluation_of
from shutbox.odds.solver.throws import kind_of, kinds, ways_to_fall

MOST_TILES = 12


@dataclass(frozen=True, slots=True)
class Stop:
    """A position that play can reach."""

    count: int  # the dice to throw; none once the box is shut
    penalty: int
    next: tuple[int | None, ...]  # by the throw's column: the next stop, unless the box ends


@dataclass(frozen=True, slots=True)
class Runner:
    expected_penalty: float
    shut_chance: float
    stops: list[Stop]


@dataclass(frozen=True, slots=True)
class RaceView:
    odds: Duel  # that the first leaves less, as much, or more, in one box each
    players: list[Runner]
    columns: dict[str, list[int]]  # by the number of dice


@dataclass(frozen=True, slots=True)
class LabView:
    problem: ErrorView | None
    totals: list[tuple[int, float]]  # each total of a full throw, and its chance
    race: RaceView | None


def lab(rules: Rules, players: list[Level] | None) -> LabView:
    race = None
    if players:
        ways = [way_of_playing(rules, level) for level in players]
        runners = [
            Runner(exact.expected_penalty, exact.shut_chance, stops) for stops, exact in ways
        ]
        by_count = {str(count): columns(rules, count) for count in {1, rules.dice}}
        race = RaceView(duel_of(ways[0][1], ways[1][1], rounds=1), runners, by_count)
    return LabView(None, total_chances(rules), race)


def way_of_playing(rules: Rules, level: Level) -> tuple[list[Stop], Evaluation]:
    """The first stop is the fresh box."""
    if rules.tiles * rules.rows > MOST_TILES:
        raise SettingsError(f"A race in the lab takes {MOST_TILES} tiles or fewer.", "lab-tiles")
    counts: dict[Mask, int] = {}
    moves = defaultdict[Mask, list[Mask | None]](list)

    def noted() -> Iterator[Visit]:
        for visit in visits(
            rules, computer(level, rules), rules.fresh, partial(kinds, rules.faces)
        ):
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


def columns(rules: Rules, count: int) -> list[int]:
    """Each throw's column, in the order 1 1, 1 2, and so on to 6 6."""
    places = {kind_of(dice): place for place, dice in enumerate(kinds(rules.faces, count))}
    return [places[kind_of(dice)] for dice in product(rules.faces, repeat=count)]


def total_chances(rules: Rules) -> list[tuple[int, float]]:
    """Each total of a full throw, and its chance."""
    ways = defaultdict[int, int](int)
    for dice, falls in kinds(rules.faces, rules.dice).items():
        ways[sum(dice)] += falls
    return [(total, ways[total] / ways_to_fall(rules, rules.dice)) for total in sorted(ways)]
