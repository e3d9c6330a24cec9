"""What the server answers to each thing that the device's engine can be asked, with no database."""

import inspect
import json
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from pydantic import TypeAdapter, ValidationError

from shutbox.engine.rule_errors import RuleError
from shutbox.play import dealer
from shutbox.play.records.record import Record, record_of
from shutbox.play.setup import MATCH_NAMES, Setup
from shutbox.play.views import GameView, game_view
from shutbox.server.bodies import NewGame, NewTable
from shutbox.server.routes.actions import ACTION
from shutbox.server.routes.odds import advise
from shutbox.server.routes.tables import try_settings
from shutbox.service.errors import RefusalError
from shutbox.service.games.access import SeenGame
from shutbox.service.games.permissions import acting_seat
from shutbox.store.queries.game_queries import GameInfo
from tests.kit.random_requests import Json

OWNER = "owner"
REFUSALS = (RuleError, RefusalError, ValidationError)
NEW_GAME: TypeAdapter[Any] = TypeAdapter(NewGame)


def code_of(refusal: Exception) -> str:
    return getattr(refusal, "code", "bad-input")


def trial(settings: Json) -> Json:
    return _answer(try_settings, settings)


def advice(question: Json) -> Json:
    return _answer(advise, question)


def begin(settings: Json, fresh: Json) -> SeenGame:
    body = NEW_GAME.validate_python(settings)
    if isinstance(body, NewTable):
        return _dealt(body.setup(), body.names(), fresh)
    return _dealt(Setup.match(body.level or "medium"), MATCH_NAMES, fresh)


def act(seen: SeenGame, body: Json, fresh: Json) -> SeenGame:
    action = ACTION.validate_json(json.dumps(body | {"seq": 0})).action()
    game = dealer.act(seen.game, action, acting_seat(seen, action))
    info = seen.info
    if action.type in ("rematch", "undo"):
        info = replace(info, rematch_id=fresh["id"] if action.type == "rematch" else None)
    return SeenGame(seen.id, game, info, OWNER, 0)


def rematch_of(seen: SeenGame, fresh: Json) -> SeenGame:
    return _dealt(seen.game.rematch_setup(seen.mine, seen.mine), seen.info.names, fresh)


def view(seen: SeenGame, after: int = 0) -> GameView:
    return game_view(seen.game, replace(seen.viewpoint, on_device=True), after)


def record(seen: SeenGame) -> Record:
    return record_of(seen.game, replace(seen.viewpoint, on_device=True))


def _dealt(setup: Setup, names: dict[int, str], fresh: Json) -> SeenGame:
    info = GameInfo(dict.fromkeys(names, OWNER), names, OWNER)
    return SeenGame(fresh["id"], dealer.deal(setup, bytes.fromhex(fresh["seed"])), info, OWNER, 0)


def _answer(route: Callable[..., Any], asked: Json) -> Json:
    answer: Json = json.loads(inspect.unwrap(route)(None, json.dumps(asked)).body)
    if answer["problem"]:
        answer["problem"]["detail"] = ""  # the page has its own words
    return answer
