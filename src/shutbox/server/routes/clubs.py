"""A club and its members."""

from typing import Annotated, Literal, Self

from fastapi import Depends
from pydantic import Field, model_validator

from shutbox.server.bodies import Body, Joining, Key, Named
from shutbox.server.context import TheCaller, TheServices, api_router
from shutbox.service.clubs import members, settings
from shutbox.service.clubs.access import ClubRequest
from shutbox.service.clubs.views import ClubView, MemberView, club_view

router = api_router()


class NewClub(Named):
    own_name: str | None = Field(None, description="The maker's name there. Left out, their own.")


class ClubChange(Body):
    name: str | None = None
    open: bool | None = None
    variant: str | None = Field(None, description="The club's real box.")


class JoiningAClub(Joining):
    claim: str | None = Field(None, description="The id of a name on the roster.")

    @model_validator(mode="after")
    def one_name(self) -> Self:
        if self.name is not None and self.claim is not None:
            raise ValueError("can't have both 'name' and 'claim', which has its own name")
        return self


class MemberChange(Body):
    name: str | None = None
    keeper: bool | None = None
    claimed: Literal[False] | None = Field(None, description="Makes it just a name again.")


async def _club(services: TheServices, caller: TheCaller, id: str) -> ClubRequest:
    return ClubRequest(services.resources, caller, id)


TheClub = Annotated[ClubRequest, Depends(_club)]


@router.post("/clubs", status_code=201)
def create_club(
    services: TheServices, caller: TheCaller, body: NewClub, idempotency_key: Key = None
) -> ClubView:
    return settings.create(services.resources, caller, body.name, body.own_name, idempotency_key)


@router.get("/clubs/{id}")
def read_club(club: TheClub) -> ClubView:
    return club.read(club_view)


@router.patch("/clubs/{id}")
def change_club(club: TheClub, body: ClubChange) -> ClubView:
    return club.write(lambda seen: settings.change(seen, body.name, body.open, body.variant))


@router.delete("/clubs/{id}", status_code=204)
def delete_club(club: TheClub) -> None:
    club.write(settings.delete)


@router.post("/clubs/{id}/link")
def replace_club_link(club: TheClub) -> ClubView:
    """Gives the club a new id. The old one then leads nowhere."""
    return club.write(settings.replace_link)


@router.post("/clubs/{id}/join")
def join_club(club: TheClub, body: JoiningAClub) -> ClubView:
    """Joining again changes nothing."""
    return club.write(lambda seen: members.join(seen, body.name, body.claim), admitting=True)


@router.post("/clubs/{id}/members", status_code=201)
def add_member(club: TheClub, body: Named, idempotency_key: Key = None) -> MemberView:
    """Puts a name on the roster, which someone who joins may claim."""
    return club.write(lambda seen: members.add_name(seen, body.name, idempotency_key))


@router.patch("/clubs/{id}/members/{member}")
def change_member(club: TheClub, member: str, body: MemberChange) -> ClubView:
    asked = member, body.name, body.keeper, body.claimed is False
    return club.write(lambda seen: members.change(seen, *asked))


@router.delete("/clubs/{id}/members/{member}", status_code=204)
def remove_member(club: TheClub, member: str) -> None:
    """Removes a member, or leaves. They stay in past nights and weeks."""
    club.write(lambda seen: members.remove(seen, member))
