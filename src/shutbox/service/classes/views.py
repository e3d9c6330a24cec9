"""A class, as its teacher sees it and as its projector shows it."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, cast

from shutbox.engine.operations import Operation, totals
from shutbox.engine.rules import Rules
from shutbox.play.report import RulesReport
from shutbox.service.classes import roll
from shutbox.service.classes.animals import ANIMALS, name_of
from shutbox.store.database import Connection
from shutbox.store.queries import class_queries
from shutbox.store.queries.class_queries import LiveClass, Tablet, Tally
from shutbox.store.rows import Time

STUCK_AT = 3
AWAY_SECONDS = 120
HARDEST = 5

State = Literal["working", "stuck", "finished", "away"]


@dataclass(frozen=True, slots=True)
class NumberFact:
    dice: list[int]  # lowest first
    operation: Operation
    total: int  # 0 where the dice make no whole number above that


@dataclass(frozen=True, slots=True)
class FactCount(NumberFact):
    facts: int  # how often it was met
    helped: int
    help: int  # the most that it took


@dataclass(frozen=True, slots=True)
class Pupil:
    name: str
    animal: str
    state: State
    stuck: bool
    stuck_on: NumberFact | None
    facts: int
    helped: int
    met: list[FactCount]


@dataclass(frozen=True, slots=True)
class ClassView:
    code: str
    projector: str
    rules: RulesReport
    open: bool
    ends_at: Time
    shown: NumberFact | None
    pupils: list[Pupil]
    hardest: list[FactCount]


@dataclass(frozen=True, slots=True)
class ProjectorView:
    """Nothing here tells which tablet did what."""

    code: str
    open: bool
    animals: list[str]
    shown: NumberFact | None
    hardest: list[FactCount]


def rules_of(live: LiveClass) -> RulesReport:
    """The database gives lists where a report has tuples."""
    return Rules(**live.rules).settings()


def class_view(db: Connection, live: LiveClass, now: int) -> ClassView:
    tallies, own = class_queries.tallies(db, live.code), defaultdict[int, list[Tally]](list)
    for tally in tallies:
        own[tally.animal].append(tally)
    pupils = [_pupil(each, own[each.animal], now) for each in roll.present(db, live.code)]
    about = live.code, live.projector, rules_of(live), live.open, live.ends_at
    return ClassView(*about, _shown(live), pupils, _hardest(tallies))


def projector_view(db: Connection, live: LiveClass) -> ProjectorView:
    animals = [ANIMALS[each.animal] for each in roll.present(db, live.code)]
    hardest = _hardest(class_queries.tallies(db, live.code))
    return ProjectorView(live.code, live.open, animals, _shown(live), hardest)


def _pupil(tablet: Tablet, tallies: list[Tally], now: int) -> Pupil:
    stuck_on = next((each for each in tallies if each.unfinished_help >= STUCK_AT), None)
    return Pupil(
        name=name_of(tablet.animal),
        animal=ANIMALS[tablet.animal],
        state=_state(tablet, stuck_on is not None, now),
        stuck=stuck_on is not None,
        stuck_on=fact_of(stuck_on.dice, stuck_on.operation) if stuck_on else None,
        facts=sum(each.facts for each in tallies),
        helped=sum(each.helped for each in tallies),
        met=[_counted([each]) for each in tallies],
    )


def _state(tablet: Tablet, stuck: bool, now: int) -> State:
    if now - tablet.heard_at >= AWAY_SECONDS:
        return "away"
    if stuck:
        return "stuck"
    return "finished" if tablet.finished else "working"


def _hardest(tallies: list[Tally]) -> list[FactCount]:
    """Of facts that needed help equally often, the one that was met less often is the harder."""
    alike = defaultdict[tuple[str, str], list[Tally]](list)
    for tally in tallies:
        alike[tally.dice, tally.operation].append(tally)
    counted = [each for key in sorted(alike) if (each := _counted(alike[key])).helped]
    return sorted(counted, key=lambda each: (-each.helped, each.facts, -each.help))[:HARDEST]


def _counted(alike: list[Tally]) -> FactCount:
    fact = fact_of(alike[0].dice, alike[0].operation)
    counts = sum(each.facts for each in alike), sum(each.helped for each in alike)
    return FactCount(
        fact.dice, fact.operation, fact.total, *counts, max(each.help for each in alike)
    )


def _shown(live: LiveClass) -> NumberFact | None:
    return fact_of(**live.shown) if live.shown else None


def fact_of(dice: Iterable[int | str], operation: str) -> NumberFact:
    faces = sorted(map(int, dice))
    # Only two dice can be anything but added.
    used = cast(Operation, operation if len(faces) == 2 else "add")
    return NumberFact(faces, used, totals([used], tuple(faces)).get(used, 0))
