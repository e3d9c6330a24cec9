"""A live class: its teacher's routes, its tablets', and its projector's."""

from typing import Annotated

from fastapi import Depends, Path, Request, Response
from pydantic import Field

from shutbox.engine.operations import Operation
from shutbox.engine.rules import FACES, MOST_DICE
from shutbox.server.bodies import AboutABox, Body, Key
from shutbox.server.context import TheCaller, TheServices, api_router
from shutbox.server.cookies import TABLET, cookie_of, set_tablet_cookie
from shutbox.service.classes.service import OwnClass
from shutbox.service.classes.tablets import Welcome
from shutbox.service.classes.views import ClassView, ProjectorView

router = api_router()


class NewClass(AboutABox):
    variant: str = "classic"
    pairs: bool = Field(False, description="Two pupils take turns on each tablet.")


class Fact(Body):
    dice: list[Annotated[int, Field(ge=1, le=FACES)]] = Field(
        min_length=1, max_length=MOST_DICE, fail_fast=True
    )
    operation: Operation = "add"


class FactReport(Fact):
    help: int = Field(ge=0, le=4)
    done: bool


class ClassChange(Body):
    open: bool = True
    shown: Fact | None = Field(None, description="The fact to put on the projector.")


class JoiningAClass(Body):
    key: str | None = Field(None, max_length=100, description="From the QR code's link.")
    token: str | None = Field(
        None,
        pattern="^[0-9a-f]{64}$",
        description="A random one for the cookie, so that a repeat is the same tablet.",
    )


class TabletState(Body):
    finished: bool = Field(False, description="Its box is over.")


async def _token(request: Request) -> str:
    return cookie_of(request, TABLET)


Token = Annotated[str, Depends(_token)]


@router.post("/classes", status_code=201)
def open_class(
    services: TheServices, caller: TheCaller, body: NewClass, idempotency_key: Key = None
) -> ClassView:
    return services.classes.open(caller, body.box(body.variant), body.pairs, idempotency_key)


@router.get("/classes")
def my_classes(services: TheServices, caller: TheCaller) -> list[OwnClass]:
    return services.classes.of_teacher(caller)


@router.get("/classes/{code}")
def read_class(services: TheServices, caller: TheCaller, code: str) -> ClassView:
    """For its teacher alone."""
    return services.classes.read(caller, code)


@router.patch("/classes/{code}")
def change_class(
    services: TheServices, caller: TheCaller, code: str, body: ClassChange
) -> ClassView:
    return services.classes.change(caller, code, body.model_dump(include=body.model_fields_set))


@router.delete("/classes/{code}", status_code=204)
def end_class(services: TheServices, caller: TheCaller, code: str) -> None:
    """Erases all that is kept of it."""
    services.classes.end(caller, code)


@router.delete("/classes/{code}/pupils/{animal}", status_code=204)
def remove_tablet(services: TheServices, caller: TheCaller, code: str, animal: str) -> None:
    services.classes.remove_tablet(caller, code, animal)


@router.post("/classes/{code}/join")
def join_class(
    services: TheServices,
    caller: TheCaller,
    request: Request,
    response: Response,
    token: Token,
    code: str,
    body: JoiningAClass,
) -> Welcome:
    """The same again for the same tablet, which a cookie of the class's own tells."""
    welcome, own = services.tablets.join(caller, code, body.key, token, body.token)
    set_tablet_cookie(response, code, own, caller.context.origin(request))
    return welcome


@router.put("/classes/{code}/facts/{key}", status_code=204)
def report_fact(
    services: TheServices,
    token: Token,
    code: str,
    key: Annotated[str, Path(max_length=200)],
    body: FactReport,
) -> None:
    """The key is the tablet's own for that throw, so a repeat replaces it."""
    services.tablets.report(code, token, key, body.dice, body.operation, body.help, body.done)


@router.put("/classes/{code}/tablet", status_code=204)
def report_tablet(services: TheServices, token: Token, code: str, body: TabletState) -> None:
    """Says that the tablet is still there."""
    services.tablets.is_there(code, token, body.finished)


@router.get("/projectors/{id}")
def read_projector(services: TheServices, id: str) -> ProjectorView:
    return services.classes.project(id)
