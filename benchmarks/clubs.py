"""A week and a season, for a small club and a full one, and beside a crowded Daily."""

from collections.abc import Callable
from functools import partial

from pydantic_core import to_json

from benchmarks._big_club import BigClub, big_club
from benchmarks._kit import medians, scratch_services
from shutbox.service.clubs.access import ClubRequest, SeenClub
from shutbox.service.clubs.seasons import read_season
from shutbox.service.clubs.weeks import read_week
from shutbox.service.resources import Resources
from shutbox.service.visitors.callers import Caller
from shutbox.store.database import Connection
from shutbox.store.queries import board_queries, visitor_queries

OTHERS = 100_000


def jobs(resources: Resources, size: int, crowded: bool = False) -> list[Callable[[], bytes]]:
    def fill(db: Connection) -> BigClub:
        club = big_club(db, resources, size)
        for number in range(OTHERS if crowded else 0):
            visitor_queries.add(db, str(number), "Someone", 0)
            board_queries.enter(db, club.last_week[0], str(number), 350 + number % 200, (), 0)
        return club

    def ask(work: Callable[[SeenClub], object]) -> bytes:
        return to_json(ClubRequest(resources, Caller(), club.link).read(work))

    club = resources.database.write(fill)
    return [partial(ask, partial(read_week, asked=club.last_week[0])), partial(ask, read_season)]


if __name__ == "__main__":
    with scratch_services() as one, scratch_services() as two, scratch_services() as three:
        clubs = jobs(one.resources, 20), jobs(two.resources, 200), jobs(three.resources, 200, True)
        for name, *each in zip(("A week", "A season"), *clubs, strict=True):
            small, full, crowded = medians(60, *each)
            print(
                f"{name}: {small:.1f} ms for 20 members and {full:.1f} for 200: "
                f"{full / small:.1f} times as long (target 10 at most). With {OTHERS:,} others "
                f"on the board {crowded:.1f} ms: {crowded / full:.2f} times (target 1)"
            )
