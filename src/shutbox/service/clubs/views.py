"""A club, as whoever has its link sees it."""

from dataclasses import dataclass

from shutbox.engine import box
from shutbox.engine.rules import Rules
from shutbox.engine.tiles import tiles_of
from shutbox.service.clubs.access import SeenClub
from shutbox.store.queries import visitor_queries
from shutbox.store.queries.clubs.club_queries import Member
from shutbox.store.queries.visitor_queries import Profile

MOST_ROUNDS = 20


@dataclass(frozen=True, slots=True)
class MemberView:
    id: str
    name: str
    keeper: bool
    mine: bool
    claimed: bool  # by a visitor, and so not just a name on the roster
    removable: bool  # by the caller


@dataclass(frozen=True, slots=True)
class TileWorth:
    """From the lowest tile up, each that is left open makes the penalty `times` as much, `plus`."""

    tile: int
    times: int
    plus: int


@dataclass(frozen=True, slots=True)
class ClubBox:
    tiles: int
    rows: int
    worths: list[TileWorth]  # of the tiles that begin open
    worst: int
    most_rounds: int  # in a night


@dataclass(frozen=True, slots=True)
class ClubView:
    id: str
    name: str
    open: bool
    members: list[MemberView]
    variant: str
    box: ClubBox
    today: str
    visitor: Profile | None  # the caller's own


def may_remove(me: Member | None, member: Member) -> bool:
    """Anyone may leave. A keeper may remove others, but not one who was a keeper first."""
    if me is None or me.id == member.id:
        return me is not None
    if me.made_keeper is None:
        return False
    return member.made_keeper is None or me.made_keeper < member.made_keeper


def member_view(seen: SeenClub, member: Member, me: Member | None) -> MemberView:
    keeper, claimed = member.made_keeper is not None, member.visitor_id is not None
    mine, removable = seen.is_mine(member), may_remove(me, member)
    return MemberView(member.id, member.name, keeper, mine, claimed, removable)


def club_view(seen: SeenClub) -> ClubView:
    club, me = seen.club, seen.me
    return ClubView(
        id=club.link,
        name=club.name,
        open=club.open,
        members=[member_view(seen, member, me) for member in seen.members],
        variant=club.variant,
        box=box_of(club.variant),
        today=str(seen.today),
        visitor=visitor_queries.profile(seen.db, seen.visitor_id) if seen.visitor_id else None,
    )


def box_of(variant: str) -> ClubBox:
    rules, worths = Rules.variant(variant), []
    for tile in tiles_of(rules.fresh):
        plus = box.with_tile(rules, 0, tile)
        worths.append(TileWorth(tile, box.with_tile(rules, 1, tile) - plus, plus))
    return ClubBox(rules.tiles, rules.rows, worths, box.penalty(rules, rules.fresh), MOST_ROUNDS)
