"""Queries on clubs and their members."""

from dataclasses import asdict, dataclass

from sqlalchemy import Connection, select

from shutbox.store.schema import club_members as members
from shutbox.store.schema import club_scores, club_stays, clubs


@dataclass(frozen=True, slots=True)
class Club:
    id: str
    link: str
    name: str
    open: bool
    variant: str
    first_week: str


@dataclass(frozen=True, slots=True)
class Member:
    id: str
    club_id: str
    visitor_id: str | None
    name: str
    current: bool
    added: int
    joined: int
    made_keeper: int | None


@dataclass(frozen=True, slots=True)
class OwnClub:
    id: str
    name: str
    member: str
    keeper: bool


def add(connection: Connection, club: Club) -> None:
    connection.execute(clubs.insert(), asdict(club))


def find(connection: Connection, lock: bool, **known: str) -> Club | None:
    """A club is locked after any visitor, and before anything of its own is changed."""
    query = select(clubs).filter_by(**known)
    row = connection.execute(query.with_for_update() if lock else query).first()
    return Club(*row) if row else None


def change(connection: Connection, club_id: str, **values: str | bool) -> None:
    connection.execute(clubs.update().filter_by(id=club_id).values(values))


def delete(connection: Connection, club_id: str) -> None:
    connection.execute(clubs.delete().filter_by(id=club_id))


def of_visitor(connection: Connection, visitor_id: str) -> list[OwnClub]:
    """Those that they are in now, by name."""
    query = select(clubs.c.link, clubs.c.name, members.c.id, members.c.made_keeper.is_not(None))
    query = query.join(members).where(members.c.visitor_id == visitor_id, members.c.current)
    return [OwnClub(*row) for row in connection.execute(query.order_by(clubs.c.name, clubs.c.id))]


def members_of(connection: Connection, **owner: str) -> list[Member]:
    """Of a club or of a visitor, past and present, oldest first."""
    query = select(members).filter_by(**owner).order_by(members.c.added)
    return [Member(*row) for row in connection.execute(query)]


def add_member(connection: Connection, member: Member) -> None:
    connection.execute(members.insert(), asdict(member))


def change_member(connection: Connection, member_id: str, **values: str | int | None) -> None:
    connection.execute(members.update().filter_by(id=member_id).values(values))


def forget_if_traceless(connection: Connection, member_id: str) -> None:
    """Deletes someone who has left, unless they are in a night or a week."""
    stays = club_stays.c
    in_a_week = select(club_stays).filter_by(member_id=member_id)
    in_a_week = in_a_week.where(stays.until_week > stays.from_week)
    in_a_night = select(club_scores).filter_by(member_id=member_id).where(club_scores.c.boxes > 0)
    traceless = ~in_a_week.exists(), ~in_a_night.exists()
    connection.execute(members.delete().filter_by(id=member_id).where(*traceless))
