"""Whether anybody plays, for whoever runs the server."""

from collections import Counter, defaultdict
from datetime import datetime
from typing import Any

from shutbox.service.resources import Resources
from shutbox.store.database import Connection
from shutbox.store.queries import usage_queries
from shutbox.store.queries.usage_queries import Totals


def totals(resources: Resources) -> Totals:
    return resources.database.read(usage_queries.totals)


def report(resources: Resources) -> dict[str, Any]:
    """The totals, the database's size, and each day with any play, oldest first."""

    def work(db: Connection) -> dict[str, Any]:
        size = resources.database.backend.size(db)
        return usage_queries.totals(db)._asdict() | {"bytes": size, "days": _days(db, resources)}

    return resources.database.read(work)


def _days(db: Connection, resources: Resources) -> list[dict[str, Any]]:
    def day_of(at: int) -> str:
        return str(datetime.fromtimestamp(at, resources.zone).date())

    def games_by_day(finished: bool) -> Counter[str]:
        counts = Counter[str]()
        for at, games in usage_queries.games_by_span(db, finished):
            counts[day_of(at)] += games
        return counts

    players = defaultdict[str, set[str]](set)
    for at, visitor_id in usage_queries.players_by_span(db):
        players[day_of(at)].add(visitor_id)
    begun, ended = games_by_day(finished=False), games_by_day(finished=True)
    return [
        {"day": day, **Totals(len(players[day]), begun[day], ended[day])._asdict()}
        for day in sorted(begun | ended)
    ]
