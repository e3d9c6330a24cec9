"""What the server answers to each thing that the device's engine can be asked, with no database."""

import json
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from pydantic import TypeAdapter, ValidationError
from pydantic_core import to_jsonable_python

from shutbox.engine.rule_errors import RuleError
from shutbox.odds.analysis.advice import AdviceView
from shutbox.play.setup import MATCH_NAMES, Setup
from shutbox.play.views import TrialView
from shutbox.server.bodies import AnyAction, NewGame, NewTable
from shutbox.server.routes.questions import advice_job, trial_job
from shutbox.service.games.access import SeenGame
from shutbox.service.games.changes import change_by, opening_of
from shutbox.store.rows import GameInfo
from tests.kit.random_requests import Json

OWNER = "owner"
REFUSALS = (RuleError, ValidationError)
NEW_GAME: TypeAdapter[Any] = TypeAdapter(NewGame)
ACTION: TypeAdapter[Any] = TypeAdapter(AnyAction)


def code_of(refusal: Exception) -> str:
    return getattr(refusal, "code", "bad-input")


def trial(settings: Json) -> Json:
    return _answer(trial_job, settings, TrialView(None, None))


def advice(question: Json) -> Json:
    return _answer(advice_job, question, AdviceView())


def begin(settings: Json, fresh: Json) -> SeenGame:
    body = NEW_GAME.validate_python(settings)
    if isinstance(body, NewTable):
        return _dealt(body.setup(), body.names(), fresh)
    return _dealt(partial(Setup.match, body.level or "medium"), MATCH_NAMES, fresh)


def act(seen: SeenGame, body: Json, fresh: Json) -> SeenGame:
    action = ACTION.validate_json(json.dumps(body | {"seq": 0})).action()
    change = change_by(seen, action, 10**9, bytes.fromhex(fresh["seed"]))
    info = replace(change.info, rematch_id=fresh["id"]) if change.rematch else change.info
    return SeenGame(seen.stored.with_rows(change.events), info, OWNER, 0)


def rematch_of(seen: SeenGame, fresh: Json) -> SeenGame:
    return _dealt(partial(seen.game.rematch_setup, seen.mine, seen.mine), seen.info.names, fresh)


def view(seen: SeenGame, after: int = 0) -> Json:
    shown: Json = json.loads(seen.view_json(after))
    return shown | {"on_device": True}


def record(seen: SeenGame) -> Json:
    """The page adds the times, outside the engine."""
    kept: Json = json.loads(seen.record_json())
    return {name: kept[name] for name in kept if not name.endswith("_at")} | {"on_device": True}


def _dealt(setup: Callable[[], Setup], names: dict[int, str], fresh: Json) -> SeenGame:
    new = opening_of(setup, bytes.fromhex(fresh["seed"]))
    ended = 0 if new.ending else None
    info = GameInfo(dict.fromkeys(names, OWNER), names, OWNER, finished_at=ended)
    return SeenGame(replace(new.stored, id=fresh["id"]), info, OWNER, 0)


def _answer(job_for: Callable[[str], Callable[[], object]], asked: Json, empty: object) -> Json:
    try:
        answer: Json = to_jsonable_python(job_for(json.dumps(asked))())
    except REFUSALS as refusal:
        answer = to_jsonable_python(empty) | {"problem": {"code": code_of(refusal)}}
    if answer["problem"]:
        answer["problem"]["detail"] = ""  # the page has its own words
    return answer
