"""What the server answers to each thing that the device's engine can be asked, with no database."""

import inspect
import json
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from pydantic import TypeAdapter, ValidationError

from benchmarks._requests import Json
from shutbox.engine.rule_errors import RuleError
from shutbox.play import dealer
from shutbox.play.record import Record, record_of
from shutbox.play.setup import MATCH_NAMES, Setup
from shutbox.play.views import GameView, game_view
from shutbox.server.bodies import NewGame, NewTable
from shutbox.server.routes.action_routes import ACTION
from shutbox.server.routes.odds_routes import advise
from shutbox.server.routes.table_routes import try_settings
from shutbox.service.refusals import RefusalError
from shutbox.service.seats import acting_seat
from shutbox.service.sight import Sight
from shutbox.store.game_queries import Listing

OWNER = "owner"
REFUSALS = (RuleError, RefusalError, ValidationError)
NEW_GAME: TypeAdapter[Any] = TypeAdapter(NewGame)


def code_of(refusal: Exception) -> str:
    return getattr(refusal, "code", "bad-input")


def trial(settings: Json) -> Json:
    return _answer(try_settings, settings)


def advice(question: Json) -> Json:
    return _answer(advise, question)


def begin(settings: Json, fresh: Json) -> Sight:
    body = NEW_GAME.validate_python(settings)
    if isinstance(body, NewTable):
        return _dealt(body.setup(), body.names(), fresh)
    return _dealt(Setup.match(body.level or "medium"), MATCH_NAMES, fresh)


def act(sight: Sight, body: Json, fresh: Json) -> Sight:
    action = ACTION.validate_json(json.dumps(body | {"seq": 0})).action()
    game = dealer.act(sight.game, action, acting_seat(sight, action))
    listing = sight.listing
    if action.type in ("rematch", "undo"):
        listing = replace(listing, rematch_id=fresh["id"] if action.type == "rematch" else None)
    return Sight(sight.id, game, listing, OWNER, 0)


def rematch_of(sight: Sight, fresh: Json) -> Sight:
    return _dealt(sight.game.rematch_setup(sight.mine, sight.mine), sight.listing.names, fresh)


def view(sight: Sight, after: int = 0) -> GameView:
    return game_view(sight.game, replace(sight.viewpoint, on_device=True), after)


def record(sight: Sight) -> Record:
    return record_of(sight.game, replace(sight.viewpoint, on_device=True))


def _dealt(setup: Setup, names: dict[int, str], fresh: Json) -> Sight:
    listing = Listing(dict.fromkeys(names, OWNER), names, OWNER)
    return Sight(fresh["id"], dealer.deal(setup, bytes.fromhex(fresh["seed"])), listing, OWNER, 0)


def _answer(route: Callable[..., Any], asked: Json) -> Json:
    answer: Json = json.loads(inspect.unwrap(route)(None, json.dumps(asked)).body)
    if answer["problem"]:
        answer["problem"]["detail"] = ""  # the page has its own words
    return answer
