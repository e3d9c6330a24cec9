from fastapi import Request, Response
from typing_extensions import TypedDict

from shutbox.server.bodies import Link, Named, Recovery
from shutbox.server.context import TheCaller, TheServices, api_router
from shutbox.server.cookies import forget_identity
from shutbox.service.visitors.service import JoinPreview
from shutbox.store.queries.visitor_queries import Profile

router = api_router()


class SecretView(TypedDict):
    secret: str


@router.post("/me")
def get_identity(services: TheServices, caller: TheCaller) -> Profile:
    """Gives the caller an anonymous identity, in a cookie, unless they have one."""
    return services.visitors.enter(caller)


@router.get("/me")
def read_identity(services: TheServices, caller: TheCaller) -> Profile:
    return services.visitors.read(caller)


@router.patch("/me")
def rename(services: TheServices, caller: TheCaller, body: Named) -> Profile:
    return services.visitors.rename(caller, body.name)


@router.delete("/me", status_code=204)
def delete_my_data(
    services: TheServices, caller: TheCaller, request: Request, response: Response
) -> None:
    services.visitors.delete(caller)
    forget_identity(response, request, caller.context.cookie, caller.context.origin(request))


@router.post("/me/recovery")
def new_recovery_secret(services: TheServices, caller: TheCaller) -> SecretView:
    """Makes the secret of a recovery link, and voids the one before."""
    return {"secret": services.visitors.new_recovery_secret(caller)}


@router.post("/me/devices")
def recover(services: TheServices, caller: TheCaller, body: Recovery) -> Profile:
    """Gives this device the identity that a recovery secret belongs to."""
    caller.account = None  # a join that has begun is never refused
    return services.visitors.recover(caller, body.secret, body.join)


@router.post("/me/devices/trial")
def preview_join(services: TheServices, caller: TheCaller, body: Link) -> JoinPreview:
    """Says whose a recovery secret is, and what a join would do. It changes nothing."""
    return services.visitors.preview_join(caller, body.secret)


@router.delete("/me/devices", status_code=204)
def forget_other_devices(services: TheServices, caller: TheCaller) -> None:
    """The recovery secret goes on working. To void it, make a new one first."""
    services.visitors.forget_other_devices(caller)
