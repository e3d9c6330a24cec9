"""A club's nights as CSV, with a row for each box."""

from bisect import bisect_right
from collections.abc import Iterator
from functools import partial
from typing import Any

from shutbox.service.clubs.access import ClubRequest, SeenClub
from shutbox.service.spreadsheets import Spreadsheet, as_text
from shutbox.store.queries.clubs import night_queries

COLUMNS = ("date", "season", "round", "name", "penalty", "shut", "member")


def nights_as_csv(request: ClubRequest, language: str | None) -> Iterator[bytes]:
    """Any refusal comes at once. Each night is then read as the file is sent."""
    sheet = Spreadsheet.for_language(COLUMNS, language)
    dates = request.read(lambda seen: night_queries.dates(seen.db, seen.club.id))

    def pieces() -> Iterator[bytes]:
        yield sheet.heading()
        for night in dates:
            yield request.caller.compute(sheet.lines, request.read(partial(_boxes, night)))

    return pieces()


def _boxes(night: str, seen: SeenClub) -> list[dict[str, Any]]:
    season = bisect_right(night_queries.season_starts(seen.db, seen.club.id), night) + 1
    boxes = []
    for row in night_queries.of_night(seen.db, seen.club.id, night):
        name = as_text(seen.everyone[row.member_id].name)
        own = {"date": night, "season": season, "name": name, "member": row.member_id}
        boxes += [
            own | {"round": round, "penalty": penalty, "shut": penalty == 0}
            for round, penalty in enumerate(row.penalties, 1)
            if penalty is not None
        ]
    return boxes
