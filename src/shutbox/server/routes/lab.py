"""The exact odds for the lab's experiments, and all that a page needs to carry them out."""

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from pydantic import ValidationError
from typing_extensions import TypedDict

from shutbox.engine.rule_errors import RuleError
from shutbox.engine.rules import Rules
from shutbox.odds.analysis.lab import Stop, columns, total_chances, way_of_playing
from shutbox.odds.library.functions import Duel, duel_of
from shutbox.server.bodies import Experiment
from shutbox.server.context import reply
from shutbox.server.error_replies import ErrorView, as_problem
from shutbox.server.limits.work_pool import in_workshop

router = APIRouter()


class Runner(TypedDict):
    expected_penalty: float
    shut_chance: float
    stops: list[Stop]


class RaceView(TypedDict):
    odds: Duel  # that the first leaves less, as much, or more, in one box each
    players: list[Runner]
    columns: dict[str, list[int]]  # by the number of dice


class LabView(TypedDict):
    problem: ErrorView | None
    totals: list[tuple[int, float]]  # each total of a full throw, and its chance
    race: RaceView | None


@router.get("/lab", response_model=LabView)
@in_workshop
def prepare_lab(request: Request, question: Annotated[str, Query(max_length=1000)]) -> Response:
    """`question` is JSON: `rules`, and for a race its two `players`."""
    try:
        return reply(_lab(Experiment.model_validate_json(question)))
    except (ValidationError, RuleError) as error:
        return reply(LabView(problem=as_problem(error), totals=[], race=None))


def _lab(experiment: Experiment) -> LabView:
    rules, race = Rules(**experiment.rules.model_dump()), None
    if experiment.players:
        ways = [way_of_playing(rules, level) for level in experiment.players]
        first, second = (exact for _, exact in ways)
        players = [
            Runner(
                expected_penalty=exact.expected_penalty, shut_chance=exact.shut_chance, stops=stops
            )
            for stops, exact in ways
        ]
        by_count = {str(count): columns(count) for count in {1, rules.dice}}
        race = RaceView(odds=duel_of(first, second, rounds=1), players=players, columns=by_count)
    return LabView(problem=None, totals=total_chances(rules.dice), race=race)
