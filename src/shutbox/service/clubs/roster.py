"""Puts people into a club and takes them out. Whether the caller may has been settled."""

from shutbox.service.clubs.access import SeenClub
from shutbox.service.errors import ConflictError
from shutbox.service.ids import new_id
from shutbox.store.database import Connection
from shutbox.store.queries.clubs import club_queries, week_queries
from shutbox.store.queries.clubs.club_queries import Member

MOST_MEMBERS = 200
MOST_EVER = 2000  # with those who have left, and are in a past night or week
MOST_CLUBS = 20


def next_number(seen: SeenClub) -> int:
    """One that comes after every other in the club's orders of seniority."""
    numbers = (
        max(each.added, each.joined, each.made_keeper or 0) for each in seen.everyone.values()
    )
    return max(numbers, default=0) + 1


def check_may_join_another(db: Connection, visitor_id: str) -> None:
    if len(club_queries.of_visitor(db, visitor_id)) >= MOST_CLUBS:
        detail = f"A visitor can be in {MOST_CLUBS} clubs at most. Leave one first."
        raise ConflictError("too-many-clubs", detail)


def add(seen: SeenClub, member_id: str, visitor_id: str | None, name: str) -> None:
    _check_room(seen)
    if len(seen.everyone) >= MOST_EVER:
        detail = f"A club can have had {MOST_EVER:,} members in all. Start a new one."
        raise ConflictError("club-full", detail)
    number = next_number(seen)
    new = Member(member_id, seen.club.id, visitor_id, name, True, number, number, None)
    club_queries.add_member(seen.db, new)
    week_queries.begin_stay(seen.db, new_id(), member_id, visitor_id, seen.open_week)


def give(seen: SeenClub, member: Member, visitor_id: str | None) -> None:
    """From this week on the name is that visitor's, or nobody's. One who had left is back."""
    if not member.current:
        _check_room(seen)
    week_queries.end_stay(seen.db, member.id, seen.open_week)
    week_queries.begin_stay(seen.db, new_id(), member.id, visitor_id, seen.open_week)
    anew = {"current": True, "joined": next_number(seen), "made_keeper": None}
    club_queries.change_member(seen.db, member.id, visitor_id=visitor_id, **anew)


def take_out(seen: SeenClub, member: Member) -> None:
    week_queries.end_stay(seen.db, member.id, seen.open_week)
    club_queries.change_member(seen.db, member.id, current=False, made_keeper=None)
    club_queries.forget_if_traceless(seen.db, member.id)


def ensure_a_keeper(seen: SeenClub) -> None:
    """With no keeper, the longest-standing visitor becomes one. With no visitor, the club goes."""
    now = seen.again()
    visitors = [each for each in now.members if each.visitor_id]
    if not visitors:
        club_queries.delete(now.db, now.club.id)
    elif not any(each.made_keeper for each in visitors):
        eldest = min(visitors, key=lambda each: each.joined)
        club_queries.change_member(now.db, eldest.id, made_keeper=next_number(now))


def latest_of(seen: SeenClub, visitor_id: str | None) -> Member | None:
    """The name that a visitor has in the club, or else the one that they last had."""
    own = (each for each in seen.everyone.values() if each.visitor_id == visitor_id)
    return max(own, key=lambda each: (each.current, each.joined), default=None)


def _check_room(seen: SeenClub) -> None:
    if len(seen.members) >= MOST_MEMBERS:
        raise ConflictError("club-full", f"A club has {MOST_MEMBERS} members at most.")
