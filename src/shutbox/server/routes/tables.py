"""What only a table needs: trying settings out, joining, and its stream."""

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from pydantic import TypeAdapter, ValidationError
from typing_extensions import TypedDict

from shutbox.engine.rule_errors import RuleError
from shutbox.engine.rules import Rules
from shutbox.engine.variants import VARIANTS
from shutbox.play import report
from shutbox.play.views import GameView, preview
from shutbox.server.bodies import AnyTable, Joining, NewTable
from shutbox.server.context import limits, reply, services, streams
from shutbox.server.cookies import caller_of, with_identity
from shutbox.server.error_replies import ErrorView, as_problem
from shutbox.server.limits.work_pool import in_workshop, in_workshop_for_play
from shutbox.server.streams import Stream

router = APIRouter()

TABLE: TypeAdapter[NewTable] = TypeAdapter(AnyTable)


class TrialView(TypedDict):
    problem: ErrorView | None
    game: GameView | None


@router.get("/variants", response_model=dict[str, report.RulesReport])
async def list_variants() -> Response:
    return reply({name: report.rules(Rules.variant(name)) for name in VARIANTS})


@router.get("/tables/trial", response_model=TrialView)
@in_workshop
def try_settings(request: Request, table: Annotated[str, Query(max_length=4000)]) -> Response:
    """`table` is the JSON that would start a game. Says what is wrong, or how it would begin."""
    try:
        body = TABLE.validate_json(table)
        return reply(TrialView(problem=None, game=preview(body.setup(), body.names())))
    except (ValidationError, RuleError) as error:
        return reply(TrialView(problem=as_problem(error), game=None))


@router.post("/games/{id}/join", response_model=GameView)
@in_workshop
def join(request: Request, id: str, body: Joining) -> Response:
    """Takes the next open seat. Joining again gives the same seat."""
    caller = caller_of(request)
    seen = services(request).games.join(caller, id, body.name)
    streams(request).changed(id, seen.game.seq)
    return with_identity(reply(seen.view()), request, caller)


@router.get(
    "/games/{id}/stream",
    response_class=Response,
    responses={200: {"content": {"text/event-stream": {}}}},
)
@in_workshop_for_play
def watch(request: Request, id: str) -> Response:
    """Server-sent events: a message whose id is the game's seq, at once and at each change."""
    seq = services(request).games.read(caller_of(request), id).game.seq
    return Stream(streams(request), id, seq, limits(request).stream(request))
