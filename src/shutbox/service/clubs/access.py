"""Finds a club by its link, and says what the caller may do there."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date, timedelta
from functools import cached_property
from typing import TypeVar

from shutbox.service.daily import days
from shutbox.service.errors import ForbiddenError, NotFoundError
from shutbox.service.ids import is_id
from shutbox.service.resources import Resources
from shutbox.service.visitors.callers import (
    Caller,
    admit,
    check_may_rename,
    identify,
    identify_to_write,
)
from shutbox.store.database import Connection
from shutbox.store.queries.clubs import club_queries
from shutbox.store.queries.clubs.club_queries import Club, Member

T = TypeVar("T")


def monday_of(day: date) -> date:
    return day - timedelta(days=day.weekday())


def open_week(db: Connection, resources: Resources) -> str:
    """The Monday of the oldest week that has not closed. A week closes when its Sunday does."""
    return str(monday_of(days.oldest_open_day(db, resources, resources.now())))


@dataclass
class SeenClub:
    """A club within one transaction. Its members are read once, when first asked for."""

    db: Connection
    resources: Resources
    club: Club
    visitor_id: str | None

    @cached_property
    def everyone(self) -> dict[str, Member]:
        """By id, oldest first, with those who have left."""
        return {each.id: each for each in club_queries.members_of(self.db, club_id=self.club.id)}

    @cached_property
    def today(self) -> date:
        return days.today(self.db, self.resources, self.resources.now())

    @cached_property
    def open_week(self) -> str:
        return open_week(self.db, self.resources)

    @property
    def members(self) -> list[Member]:
        return [each for each in self.everyone.values() if each.current]

    @property
    def me(self) -> Member | None:
        return next(filter(self.is_mine, self.members), None)

    def is_mine(self, member: Member) -> bool:
        return member.visitor_id is not None and member.visitor_id == self.visitor_id

    def keeper(self) -> Member:
        """The caller, who must be one."""
        if (me := self.me) and me.made_keeper:
            return me
        raise ForbiddenError("not-keeper", "Only one of the club's keepers may do that.")

    def check_may_rename(self) -> None:
        """Someone whose own name is locked may name nothing here."""
        check_may_rename(self.db, self.visitor_id or "")

    def member(self, member_id: str, or_former: bool = False) -> Member:
        if (found := self.everyone.get(member_id)) and (found.current or or_former):
            return found
        raise NotFoundError("no-such-member", "The club has no such member.")

    def again(self) -> "SeenClub":
        """As it is now, after a change."""
        club = club_queries.find(self.db, lock=False, id=self.club.id) or self.club
        return SeenClub(self.db, self.resources, club, self.visitor_id)


def by_link(db: Connection, link: str, lock: bool = False) -> Club:
    if is_id(link) and (found := club_queries.find(db, lock, link=link)):
        return found
    raise NotFoundError("no-such-club", "There is no such club. Its link may have been replaced.")


@dataclass(frozen=True)
class ClubRequest:
    """A caller and the link that they have. Each method runs `work` in one transaction."""

    resources: Resources
    caller: Caller
    link: str

    def read(self, work: Callable[[SeenClub], T]) -> T:
        def look(db: Connection) -> T:
            club = by_link(db, self.link)
            return work(SeenClub(db, self.resources, club, identify(db, self.caller)))

        return self.resources.database.read(look)

    def write(self, work: Callable[[SeenClub], T], admitting: bool = False) -> T:
        """The club is locked meanwhile. If `admitting`, a stranger is given an identity."""
        self.caller.spend("changes to clubs")

        def change(db: Connection) -> T:
            if admitting:
                visitor_id: str | None = admit(db, self.caller, self.resources.now())
            else:
                visitor_id = identify_to_write(db, self.caller)
            club = by_link(db, self.link, lock=True)
            return work(SeenClub(db, self.resources, club, visitor_id))

        return self.resources.database.write(change)
