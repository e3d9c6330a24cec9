"""Every refusal, in the one shape."""

import json
import logging
import time
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from pydantic import ValidationError
from starlette.exceptions import HTTPException
from starlette.middleware.errors import ServerErrorMiddleware

from shutbox.engine.rule_errors import ErrorView, RuleError
from shutbox.server.limits.queues import BusyError
from shutbox.server.limits.rate_limits import TooFastError
from shutbox.server.process.work_pool import WorkerLostError
from shutbox.service.errors import ConflictError, ForbiddenError, NotFoundError
from shutbox.store.errors import DatabaseAwayError, LostRaceError, UnstorableTextError

log = logging.getLogger("shutbox")

LONGEST_DETAIL = 300
STATUSES = {
    ForbiddenError: 403,
    NotFoundError: 404,
    ConflictError: 409,
    TooFastError: 429,
    BusyError: 503,
}
# Nothing is wrong with these requests but the state of the game.
CONFLICTS = ("not-over", "newer-rules", "final-entry")

DESCRIBED: dict[int | str, dict[str, Any]] = {
    "4XX": {"model": ErrorView, "description": "Refused. Nothing has changed."},
    503: {
        "model": ErrorView,
        "description": "The database is away, or the server is busy. Try again shortly.",
    },
}
# FastAPI would describe a refusal in the media type of the route's own answer.
REFUSED_AS_JSON: dict[int | str, dict[str, Any]] = {
    status: {"content": {"application/json": {}}} for status in DESCRIBED
}


def refuse(
    status: int, code: str, detail: str, headers: Mapping[str, str] | None = None
) -> Response:
    # The detail may quote the request, so it is cut short, and escaped down to ASCII.
    if len(detail) > LONGEST_DETAIL:
        detail = detail[:LONGEST_DETAIL] + "…"
    return Response(
        json.dumps({"detail": detail, "code": code}), status, headers, "application/json"
    )


def refusal(error: RuleError) -> Response:
    own = (status for kind, status in STATUSES.items() if isinstance(error, kind))
    status = next(own, 409 if error.code in CONFLICTS else 422)
    wait = getattr(error, "wait", None)
    return refuse(status, error.code, str(error), {"Retry-After": str(wait)} if wait else None)


def as_problem(error: ValidationError) -> ErrorView:
    return ErrorView(_explain(error.errors()), "bad-input")


def install(app: FastAPI) -> None:
    @app.exception_handler(RuleError)
    async def refused(_: Request, error: RuleError) -> Response:
        return refusal(error)

    @app.exception_handler(WorkerLostError)
    async def lost(_: Request, error: WorkerLostError) -> Response:
        return refusal(BusyError("The server could not finish working this out."))

    @app.exception_handler(UnstorableTextError)
    async def unstorable(_: Request, error: UnstorableTextError) -> Response:
        detail = "This server's database is not in UTF-8, and can't keep those characters."
        return refuse(422, "unstorable-text", detail)

    @app.exception_handler(RequestValidationError)
    async def invalid(request: Request, error: RequestValidationError) -> Response:
        if isinstance(error.body, bytes):
            return refuse(422, "bad-json", "Send the body as Content-Type: application/json.")
        fault = error.errors()[0]
        if fault["type"] == "json_invalid":
            where = f"{fault['ctx']['error']}, at character {fault['loc'][-1]}"
            return refuse(422, "bad-json", f"The body is not valid JSON: {where}.")
        return refuse(422, "bad-input", _explain(error.errors()))

    @app.exception_handler(HTTPException)
    async def not_routed(request: Request, error: HTTPException) -> Response:
        if error.status_code == 400:
            return refuse(422, "bad-json", f"The body can't be read: {_unreadable(error)}.")
        if error.status_code == 405:
            detail = f"This address doesn't take {request.method}."
            return refuse(405, "wrong-method", detail, error.headers)
        return refuse(error.status_code, "no-such-route", "There is nothing at this address.")

    @app.exception_handler(DatabaseAwayError)
    @app.exception_handler(LostRaceError)
    async def away(_: Request, error: Exception) -> Response:
        _log_outage(str(error), int(time.monotonic()) // 10)
        detail = "The database is not answering. Try again shortly."
        return refuse(503, "database-away", detail, {"Retry-After": "1"})

    @app.exception_handler(Exception)
    async def broken(_: Request, error: Exception) -> Response:
        return refuse(500, "server-fault", "The server has a fault. Its log says more.")

    # Starlette's own stands outside every middleware, so its answer would lack the usual headers.
    app.add_middleware(ServerErrorMiddleware, handler=broken)


def _explain(faults: Sequence[Mapping[str, Any]]) -> str:
    # A misspelt field is also a missing one, and the misspelling is the cause.
    fault = min(faults, key=lambda each: each["type"] != "extra_forbidden")
    names = [part for part in fault["loc"][1:] if isinstance(part, str)]
    # A fault in a whole body is placed at its tag, which is no field.
    field = f"'{names[-1]}'" if names and fault["type"] != "value_error" else "The body"
    context = fault.get("ctx", {})
    match fault["type"]:
        case "extra_forbidden":
            return f"The field {field} doesn't belong here."
        case "missing":
            return f"{field} is missing."
        case "model_attributes_type" | "model_type":
            return f"{field} must be a JSON object."
        case "union_tag_not_found":
            return f"{context['discriminator']} is missing."
        case "union_tag_invalid":
            return f"{context['discriminator']} must be one of {context['expected_tags']}."
    message: str = fault["msg"].removeprefix("Input ").removeprefix("Value error, ")
    return f"{field} {message}." if message[0].islower() else f"{field}: {message}."


@lru_cache(maxsize=8)
def _log_outage(cause: str, _period: int) -> None:
    """The cache lets each cause through once in a period, however many requests meet it."""
    log.error("The database failed: %s", cause)


def _unreadable(error: HTTPException) -> str:
    if isinstance(error.__cause__, RecursionError):
        return "its JSON is nested too deeply"
    if isinstance(error.__cause__, UnicodeError):
        return "it is not UTF-8"
    return "its JSON holds a number with too many digits"
