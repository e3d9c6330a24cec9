"""Questions whose answers are the same for everyone, and so are worked out once.

A form asks them as it is filled in, so a fault in one is an ordinary answer, with a `problem`.
"""

import asyncio
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Annotated, Any

from fastapi import Query, Response
from pydantic import TypeAdapter, ValidationError
from pydantic_core import to_json

from shutbox.engine.rule_errors import RuleError
from shutbox.odds.analysis.advice import AdviceView, advice
from shutbox.odds.analysis.lab import LabView, lab
from shutbox.play.offered import variants
from shutbox.play.report import RulesReport
from shutbox.play.views import TrialView, trial
from shutbox.server.bodies import AnyTable, Experiment, NewTable, Question
from shutbox.server.context import HttpCaller, TheCaller, api_router, json_reply
from shutbox.server.error_replies import as_problem
from shutbox.server.limits.queues import BusyError
from shutbox.server.limits.rate_limits import TooFastError
from shutbox.server.process.work_pool import Job, as_json

router = api_router()

TABLE: TypeAdapter[NewTable] = TypeAdapter(AnyTable)
VARIANTS = variants()


@router.get("/variants")
async def list_variants() -> dict[str, RulesReport]:
    return VARIANTS


@router.get("/tables/trial", response_model=TrialView)
async def try_settings(
    caller: TheCaller, table: Annotated[str, Query(max_length=4000)]
) -> Response:
    """`table` is the JSON that would start a game. Says what is wrong, or how it would begin."""
    return await _answer(caller, trial_job, table, TrialView(None, None))


@router.get("/advice", response_model=AdviceView)
async def advise(caller: TheCaller, question: Annotated[str, Query(max_length=1000)]) -> Response:
    """`question` is JSON: `rules`, `open`, `goal`, and perhaps `dice`, `move` and `explain`."""
    return await _answer(caller, advice_job, question, AdviceView())


@router.get("/lab", response_model=LabView)
async def prepare_lab(
    caller: TheCaller, question: Annotated[str, Query(max_length=1000)]
) -> Response:
    """`question` is JSON: `rules`, and for a race its two `players`."""
    return await _answer(caller, lab_job, question, LabView(None, [], None))


def trial_job(table: str) -> Job:
    body = TABLE.validate_json(table)
    return partial(trial, body.setup(), body.names())


def advice_job(question: str) -> Job:
    asked = Question.model_validate_json(question)
    position = asked.box(), asked.open, asked.dice
    return partial(advice, *position, asked.goal, asked.move, asked.explain)


def lab_job(question: str) -> Job:
    asked = Experiment.model_validate_json(question)
    return partial(lab, asked.box(), asked.players)


async def _answer(
    caller: HttpCaller, job_for: Callable[[str], Job], asked: str, empty: Any
) -> Response:
    context = caller.context
    try:
        # By what it means, and not by how it was spelt.
        key = repr(job := job_for(asked))
        if key not in context.answers:
            async with (
                context.work.turn(caller.client),
                context.answering.setdefault(key, asyncio.Lock()),
            ):
                if key not in context.answers:
                    context.answers[key] = await caller.run(partial(as_json, job))
        return json_reply(context.answers[key])
    except ValidationError as error:
        return json_reply(to_json(replace(empty, problem=as_problem(error))))
    except RuleError as error:
        if isinstance(error, TooFastError | BusyError):
            raise
        return json_reply(to_json(replace(empty, problem=error.view)))
