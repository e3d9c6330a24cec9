"""Making, changing and deleting a club."""

from shutbox.engine.rules import Rules
from shutbox.engine.typed import word
from shutbox.play.names import checked_name
from shutbox.service.clubs import roster
from shutbox.service.clubs.access import SeenClub, open_week
from shutbox.service.clubs.views import ClubView, club_view
from shutbox.service.errors import NotFoundError
from shutbox.service.ids import id_from, new_id
from shutbox.service.resources import Resources
from shutbox.service.visitors.callers import Caller, admit
from shutbox.service.visitors.nicknames import nickname
from shutbox.store.database import Connection
from shutbox.store.queries import visitor_queries
from shutbox.store.queries.clubs import club_queries
from shutbox.store.queries.clubs.club_queries import Club


def create(
    resources: Resources, caller: Caller, typed: str, own_name: str | None, request_key: str | None
) -> ClubView:
    """Its maker is its first member and keeper, under `own_name` or else their usual one."""
    name, chosen = checked_name(typed), None if own_name is None else checked_name(own_name)
    caller.spend("new clubs")

    def work(db: Connection) -> ClubView:
        visitor_id = admit(db, caller, resources.now())
        club_id = id_from(visitor_id, f"club {request_key}") if request_key else new_id()
        if made := club_queries.find(db, lock=False, id=club_id):
            if (seen := SeenClub(db, resources, made, visitor_id)).me:
                return club_view(seen)
            raise NotFoundError("no-such-club", "You are no longer in the club that this made.")
        roster.check_may_join_another(db, visitor_id)
        locked = visitor_queries.name_is_locked(db, visitor_id)
        shown = nickname() if locked else name
        club = Club(club_id, new_id(), shown, True, "classic", open_week(db, resources))
        club_queries.add(db, club)
        seen = SeenClub(db, resources, club, visitor_id)
        usual = visitor_queries.profile(db, visitor_id).name
        roster.add(seen, new_id(), visitor_id, usual if locked else chosen or usual)
        roster.ensure_a_keeper(seen)
        return club_view(seen.again())

    return resources.database.write(work)


def change(seen: SeenClub, name: str | None, open: bool | None, variant: str | None) -> ClubView:
    seen.keeper()
    if name is not None:
        seen.check_may_rename()
        club_queries.change(seen.db, seen.club.id, name=checked_name(name))
    if open is not None:
        club_queries.change(seen.db, seen.club.id, open=open)
    if variant is not None:
        Rules.variant(variant)  # which refuses a name that is none
        club_queries.change(seen.db, seen.club.id, variant=word(variant))
    return club_view(seen.again())


def replace_link(seen: SeenClub) -> ClubView:
    seen.keeper()
    club_queries.change(seen.db, seen.club.id, link=new_id())
    return club_view(seen.again())


def delete(seen: SeenClub) -> None:
    seen.keeper()
    club_queries.delete(seen.db, seen.club.id)
