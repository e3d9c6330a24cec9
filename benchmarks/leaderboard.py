"""The first page of a leaderboard, with the caller's rank, on a small day and on a huge one."""

from collections.abc import Callable
from functools import partial
from random import Random

from benchmarks._kit import medians, scratch_services
from shutbox.service.services import Services
from shutbox.service.visitors.callers import Caller, admit
from shutbox.store.database import Connection
from shutbox.store.queries import board_queries, visitor_queries

PLACES = {"first": 550, "middle": 460, "last": 275}


def crowded(services: Services, size: int) -> dict[str, Callable[[], object]]:
    day, random = services.challenges.daily(), Random(size)
    callers = {place: Caller() for place in PLACES}

    def fill(db: Connection) -> None:
        for place, points in PLACES.items():
            board_queries.enter(db, day.id, admit(db, callers[place], 0), points, (), 0)
        for number in range(size - len(PLACES)):
            visitor_queries.add(db, str(number), "Someone", 0)
            points = min(549, max(276, round(random.gauss(460, 35))))
            board_queries.enter(db, day.id, str(number), points, (), number)

    services.resources.database.write(fill)
    return {place: partial(services.challenges.board, callers[place], day, 1) for place in PLACES}


if __name__ == "__main__":
    with scratch_services() as quiet, scratch_services() as busy:
        few, many = crowded(quiet, 1_000), crowded(busy, 100_000)
        for place in PLACES:
            small, large = medians(300, few[place], many[place])
            print(
                f"Leaderboard, caller {place}: {small:.2f} ms with 1,000 entries, "
                f"{large:.2f} ms with 100,000: {large / small:.2f} times as long (target 3 at most)"
            )
