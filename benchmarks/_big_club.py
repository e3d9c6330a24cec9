"""A club with a long past, written straight into a database."""

from dataclasses import dataclass
from datetime import date, timedelta
from random import Random

from shutbox.service.clubs import roster
from shutbox.service.clubs.access import SeenClub, monday_of
from shutbox.service.clubs.standings import scored_night
from shutbox.service.clubs.views import MOST_ROUNDS
from shutbox.service.clubs.weeks import PAST_WEEKS
from shutbox.service.daily import days
from shutbox.service.ids import new_id
from shutbox.service.resources import Resources
from shutbox.store.database import Connection
from shutbox.store.queries import answer_queries, board_queries, visitor_queries
from shutbox.store.queries.clubs import club_queries, night_queries
from shutbox.store.queries.clubs.club_queries import Club
from shutbox.store.queries.clubs.night_queries import Score
from shutbox.store.rows import PuzzleAnswer

NIGHTS = 200


@dataclass(frozen=True)
class BigClub:
    link: str
    members: list[str]
    night: str
    last_week: list[str]


def big_club(db: Connection, resources: Resources, size: int, keeper: str | None = None) -> BigClub:
    """Everyone has played every Daily and puzzle of the past weeks, and 20 boxes on each night."""
    random, today = Random(size), days.today(db, resources, resources.now())
    first = monday_of(today) - timedelta(weeks=PAST_WEEKS + 1)
    club = Club(new_id(), new_id(), "Big", True, "classic", str(first))
    club_queries.add(db, club)
    members, played = [new_id() for _ in range(size)], _open(db, resources, first, today)
    for number, member in enumerate(members):
        visitor_id = keeper if keeper and not number else new_id()
        if visitor_id != keeper:
            visitor_queries.add(db, visitor_id, "Someone", 0)
        seen = SeenClub(db, resources, club, visitor_id)
        seen.open_week = str(first)
        roster.add(seen, member, visitor_id, f"Member {number}")
        for day in played:
            board_queries.enter(db, day, visitor_id, random.randrange(350, 550), (), 0)
            for n in range(1, 6):
                answer_queries.add(
                    db, visitor_id, PuzzleAnswer(f"{day}-{n}", day, n, {}, [], True, 0)
                )
    roster.ensure_a_keeper(seen)
    for back in range(NIGHTS):
        rows = [
            Score(member, n, [random.randrange(46) for _ in range(MOST_ROUNDS)])
            for n, member in enumerate(members)
        ]
        night_queries.save(db, club.id, str(today - timedelta(back)), scored_night(rows))
    return BigClub(club.link, members, str(today), played[7 * PAST_WEEKS : 7 * PAST_WEEKS + 7])


def _open(db: Connection, resources: Resources, first: date, today: date) -> list[str]:
    each = (first + timedelta(n) for n in range((today - first).days))
    return [days.open_day(db, resources, resources.now(), day).id for day in each]
