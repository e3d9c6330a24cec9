"""Who may join a club, and who may add, change or remove a member."""

from shutbox.play.names import checked_name
from shutbox.service.clubs import roster
from shutbox.service.clubs.access import SeenClub
from shutbox.service.clubs.views import ClubView, MemberView, club_view, may_remove, member_view
from shutbox.service.errors import ConflictError, ForbiddenError
from shutbox.service.ids import id_from, new_id
from shutbox.service.visitors.callers import known
from shutbox.store.queries import visitor_queries
from shutbox.store.queries.clubs import club_queries
from shutbox.store.queries.clubs.club_queries import Member


def join(seen: SeenClub, typed: str | None, claim: str | None) -> ClubView:
    """Someone who had left gets their old place on the sheets back."""
    db, visitor_id = seen.db, known(seen.visitor_id)
    name = None if typed is None else checked_name(typed)
    if seen.me:
        return club_view(seen)
    if not seen.club.open:
        raise ConflictError("club-closed", "The club is closed to newcomers.")
    roster.check_may_join_another(db, visitor_id)
    if visitor_queries.name_is_locked(db, visitor_id):
        name = None
    if claim is not None:
        if (wanted := seen.member(claim)).visitor_id:
            raise ConflictError("name-claimed", "Someone has claimed that name already.")
        roster.give(seen, wanted, visitor_id)
    elif former := roster.latest_of(seen, visitor_id):
        roster.give(seen, former, visitor_id)
        club_queries.change_member(db, former.id, name=name or former.name)
    else:
        roster.add(seen, new_id(), visitor_id, name or visitor_queries.profile(db, visitor_id).name)
    return club_view(seen.again())


def add_name(seen: SeenClub, typed: str, request_key: str | None) -> MemberView:
    """An unclaimed name is not added twice. One that was taken off comes back with its nights."""
    me, name = seen.keeper(), checked_name(typed)
    seen.check_may_rename()
    member_id = id_from(seen.club.id, f"{me.id} {request_key}") if request_key else new_id()
    alike = (each for each in seen.everyone.values() if each.name == name and not each.visitor_id)
    if same := max(alike, key=lambda each: each.current, default=None):
        member_id = same.id
        if not same.current:
            roster.give(seen, same, None)
    elif member_id not in seen.everyone:
        roster.add(seen, member_id, None, name)
    return member_view(seen, seen.again().member(member_id, or_former=True), me)


def change(
    seen: SeenClub, member_id: str, name: str | None, keeper: bool | None, unclaim: bool
) -> ClubView:
    member = seen.member(member_id)
    if name is not None:
        _rename(seen, member, checked_name(name))
    if keeper:
        _make_keeper(seen, member)
    if keeper is False or unclaim:
        seen.keeper()
        _check_may_remove(seen, member)
        club_queries.change_member(seen.db, member.id, made_keeper=None)
    if unclaim and member.visitor_id:
        if not any(each.visitor_id and each.id != member.id for each in seen.members):
            raise ConflictError("last-visitor", "Nobody would be left to keep the club.")
        roster.give(seen, member, None)
    roster.ensure_a_keeper(seen)
    return club_view(seen.again())


def remove(seen: SeenClub, member_id: str) -> None:
    member = seen.member(member_id, or_former=True)
    if not seen.is_mine(member):
        _check_may_remove(seen, member)
    if member.current:
        roster.take_out(seen, member)
        roster.ensure_a_keeper(seen)


def _rename(seen: SeenClub, member: Member, name: str) -> None:
    if not seen.is_mine(member):
        seen.keeper()
        if member.visitor_id:
            raise ForbiddenError("not-your-name", "Only its owner can change a claimed name.")
    seen.check_may_rename()
    club_queries.change_member(seen.db, member.id, name=name)


def _make_keeper(seen: SeenClub, member: Member) -> None:
    seen.keeper()
    if not member.visitor_id:
        raise ConflictError("not-claimed", "A name must be claimed before it can be a keeper's.")
    if not member.made_keeper:
        club_queries.change_member(seen.db, member.id, made_keeper=roster.next_number(seen))


def _check_may_remove(seen: SeenClub, member: Member) -> None:
    if not may_remove(seen.keeper(), member):
        raise ForbiddenError("senior-keeper", "Only a longer-standing keeper can remove a keeper.")
