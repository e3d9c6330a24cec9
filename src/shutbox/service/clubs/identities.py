"""What becomes of a visitor's clubs when their history is joined, deleted or exported.

A join and a deletion each go a step at a time, and each function says whether it found one to take.
"""

from typing import Any

from shutbox.service.clubs import nights, roster
from shutbox.service.clubs.access import SeenClub
from shutbox.service.resources import Resources
from shutbox.service.visitors.nicknames import nickname
from shutbox.store.database import Connection
from shutbox.store.queries.clubs import club_queries, night_queries, week_queries
from shutbox.store.queries.clubs.club_queries import Member

NIGHTS_AT_A_TIME = 5


def merge_some(db: Connection, resources: Resources, newcomer: str, heir: str) -> bool:
    """This must be finished before any Daily or puzzle changes hands."""
    if week_queries.pin_some(db, newcomer, heir):
        return True
    if not (seen := _a_club_of(db, resources, newcomer)):
        week_queries.hand_over(db, newcomer, heir)
        return False
    theirs, ours = roster.latest_of(seen, newcomer), roster.latest_of(seen, heir)
    if not (theirs and ours and _combine_some(seen, theirs, ours)):
        for member in seen.again().everyone.values():
            if member.visitor_id == newcomer:
                club_queries.change_member(db, member.id, visitor_id=heir)
    return True


def erase_some(db: Connection, resources: Resources, visitor_id: str) -> bool:
    if not (seen := _a_club_of(db, resources, visitor_id)):
        return week_queries.erase_some(db, visitor_id)
    for member in filter(seen.is_mine, seen.everyone.values()):
        club_queries.change_member(db, member.id, visitor_id=None, name=nickname())
        roster.take_out(seen, member)
    roster.ensure_a_keeper(seen)
    return True


def exported(db: Connection, visitor_id: str) -> list[dict[str, Any]]:
    """Someone who has left is not told the club's link or name, which may be new since.

    Of a name that a keeper has freed, only their stays are still theirs.
    """
    clubs = {club.member: club for club in club_queries.of_visitor(db, visitor_id)}
    names = {each.id: each.name for each in club_queries.members_of(db, visitor_id=visitor_id)}

    def part(member_id: str) -> dict[str, Any]:
        club = clubs.get(member_id)
        keeper = bool(club and club.keeper)
        return {
            "id": club.id if club else None,
            "name": club.name if club else None,
            "member": {"id": member_id, "name": names.get(member_id), "keeper": keeper},
            "nights": night_queries.of_member(db, member_id) if member_id in names else {},
            "stays": week_queries.stays_of(db, member_id, visitor_id),
            "pinned_days": week_queries.pinned_days(db, member_id, visitor_id),
        }

    freed = (each for each in week_queries.members_stayed_as(db, visitor_id) if each not in names)
    return [part(each) for each in (*names, *freed)]


def _a_club_of(db: Connection, resources: Resources, visitor_id: str) -> SeenClub | None:
    """One in which they have a name, now locked."""
    for member in club_queries.members_of(db, visitor_id=visitor_id):
        if club := club_queries.find(db, lock=True, id=member.club_id):
            return SeenClub(db, resources, club, visitor_id)
    return None


def _combine_some(seen: SeenClub, *both: Member) -> bool:
    """Says whether there is more to do. The older is kept, unless only the other is current."""
    older, newer = sorted(both, key=lambda each: each.added)
    kept, dropped = (newer, older) if newer.current and not older.current else (older, newer)
    if dates := list(night_queries.of_member(seen.db, dropped.id))[:NIGHTS_AT_A_TIME]:
        for night in dates:
            nights.combine(seen, night, older.id, newer.id, into=kept.id)
        return True
    if dropped.current:
        as_keeper = min(filter(None, (each.made_keeper for each in both)), default=None)
        joined = min(each.joined for each in both)
        club_queries.change_member(seen.db, kept.id, made_keeper=as_keeper, joined=joined)
    # Someone who leaves and comes back gets the row that they joined last, which must not be this.
    club_queries.change_member(seen.db, dropped.id, joined=0)
    roster.take_out(seen, dropped)
    return False
