from fastapi import APIRouter, Request, Response
from typing_extensions import TypedDict

from shutbox.server.bodies import Link, Named, Recovery
from shutbox.server.context import reply, services
from shutbox.server.cookies import caller_of, with_identity
from shutbox.server.limits.work_pool import in_workshop, in_workshop_for_free
from shutbox.service.visitors.service import JoinPreview
from shutbox.store.queries.visitor_queries import Profile

router = APIRouter()


class SecretView(TypedDict):
    secret: str


@router.post("/me", response_model=Profile)
@in_workshop_for_free  # or one stranger could keep the rest at an address out
def get_identity(request: Request) -> Response:
    """Gives the caller an anonymous identity, in a cookie, unless they have one."""
    caller = caller_of(request)
    return with_identity(reply(services(request).visitors.enter(caller)), request, caller)


@router.get("/me", response_model=Profile)
@in_workshop
def read_identity(request: Request) -> Response:
    return reply(services(request).visitors.read(caller_of(request)))


@router.patch("/me", response_model=Profile)
@in_workshop
def rename(request: Request, body: Named) -> Response:
    caller = caller_of(request)
    return with_identity(
        reply(services(request).visitors.rename(caller, body.name)), request, caller
    )


@router.delete("/me", status_code=204)
@in_workshop
def delete_my_data(request: Request) -> Response:
    caller = caller_of(request)
    services(request).visitors.delete(caller)
    return with_identity(Response(status_code=204), request, caller)


@router.post("/me/recovery", response_model=SecretView)
@in_workshop
def new_recovery_secret(request: Request) -> Response:
    """Makes the secret of a recovery link, and voids the one before."""
    return reply(
        SecretView(secret=services(request).visitors.new_recovery_secret(caller_of(request)))
    )


@router.post("/me/devices", response_model=Profile)
@in_workshop
def recover(request: Request, body: Recovery) -> Response:
    """Gives this device the identity that a recovery secret belongs to."""
    caller = caller_of(request)
    profile = services(request).visitors.recover(caller, body.secret, body.join)
    return with_identity(reply(profile), request, caller)


@router.post("/me/devices/trial", response_model=JoinPreview)
@in_workshop
def preview_join(request: Request, body: Link) -> Response:
    """Says whose a recovery secret is, and what a join would do. It changes nothing."""
    return reply(services(request).visitors.preview_join(caller_of(request), body.secret))


@router.delete("/me/devices", status_code=204)
@in_workshop
def forget_other_devices(request: Request) -> Response:
    """The recovery secret goes on working. To void it, make a new one first."""
    services(request).visitors.forget_other_devices(caller_of(request))
    return Response(status_code=204)
