"""Pairing a television with a table, a club or a class, by a short code."""

from shutbox.server.bodies import TelevisionCode
from shutbox.server.context import TheCaller, TheServices, api_router
from shutbox.store.queries.television_queries import Television

router = api_router()


@router.post("/televisions", status_code=201)
def add_television(services: TheServices, caller: TheCaller) -> Television:
    """Gives a screen a `code` to show, and an `id` to keep to itself. It needs no identity."""
    return services.televisions.add(caller)


@router.get("/televisions/{id}")
def read_television(services: TheServices, id: str) -> Television:
    """`game`, `club` and `projector` are null until someone has entered the code."""
    return services.televisions.read(id)


@router.post("/games/{id}/television", status_code=204)
def show_on_television(
    services: TheServices, caller: TheCaller, id: str, body: TelevisionCode
) -> None:
    """Gives this table to the television that shows the code."""
    services.televisions.show_table(caller, id, body.code)


@router.post("/clubs/{id}/television", status_code=204)
def show_club_on_television(
    services: TheServices, caller: TheCaller, id: str, body: TelevisionCode
) -> None:
    services.televisions.show_club(caller, id, body.code)


@router.post("/projectors/{id}/television", status_code=204)
def show_class_on_television(
    services: TheServices, caller: TheCaller, id: str, body: TelevisionCode
) -> None:
    services.televisions.show_class(caller, id, body.code)
