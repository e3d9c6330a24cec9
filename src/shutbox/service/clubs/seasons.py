"""A club's nights added up, from a date that a keeper sets until the next."""

from dataclasses import dataclass
from itertools import groupby

from shutbox.service.clubs.access import ClubRequest, SeenClub
from shutbox.service.clubs.nights import date_of
from shutbox.service.clubs.standings import by_rank, ranks
from shutbox.service.errors import ConflictError, NotFoundError
from shutbox.store.queries.clubs import night_queries

MOST_SEASONS = 200
LISTED_WINNERS = 200


@dataclass(frozen=True, slots=True)
class SeasonStanding:
    member: str
    name: str
    rank: int | None
    points: int
    nights: int
    wins: int
    mean: float
    shut: int


@dataclass(frozen=True, slots=True)
class PastNight:
    date: str
    winners: list[str]  # members' ids


@dataclass(frozen=True, slots=True)
class Season:
    number: int
    seasons: int
    starts: str | None  # none for the first, which has every night before the second
    next_starts: str | None
    standings: list[SeasonStanding]
    nights: list[PastNight]  # the latest, newest first


def read_season(seen: SeenClub, asked: int | None = None) -> Season:
    """The latest, unless another is asked for. They are numbered from 1."""
    db, club_id = seen.db, seen.club.id
    bounds = [None, *night_queries.season_starts(db, club_id), None]
    number = len(bounds) - 1 if asked is None else asked
    if not 1 <= number < len(bounds):
        raise NotFoundError("no-such-season", "The club has no such season.")
    starts, next_starts = bounds[number - 1], bounds[number]
    totals = night_queries.totals(db, club_id, starts, next_starts)
    totals.sort(key=lambda row: seen.everyone[row.member_id].added)
    standings = [
        SeasonStanding(
            member=row.member_id,
            name=seen.everyone[row.member_id].name,
            rank=rank,
            points=row.points,
            nights=row.nights,
            wins=row.wins,
            mean=row.total / row.boxes,
            shut=row.shut,
        )
        for row, rank in zip(totals, ranks([(-t.points, -t.wins) for t in totals]), strict=True)
    ]
    won = night_queries.winners(db, club_id, starts, next_starts, LISTED_WINNERS)
    nights = [
        PastNight(night, [member for _, member in rows])
        for night, rows in groupby(won, lambda row: row[0])
    ]
    if len(won) == LISTED_WINNERS:
        nights.pop()  # it may lack some of its winners
    return Season(
        number, len(bounds) - 1, starts, next_starts, sorted(standings, key=by_rank), nights
    )


def start_season(club: ClubRequest, asked: str) -> Season:
    """The season is read afterwards, since adding it up would hold up every other writer."""
    number = club.write(lambda seen: _add_season(seen, asked))
    return club.read(lambda seen: read_season(seen, number))


def _add_season(seen: SeenClub, asked: str) -> int:
    """Gives its number."""
    seen.keeper()
    starts, known = date_of(seen, asked), night_queries.season_starts(seen.db, seen.club.id)
    if starts not in known:
        if len(known) + 1 >= MOST_SEASONS:
            raise ConflictError("too-many-seasons", f"A club has {MOST_SEASONS} seasons at most.")
        night_queries.add_season(seen.db, seen.club.id, starts)
    return sum(each < starts for each in known) + 2


def remove_season(seen: SeenClub, asked: str) -> None:
    """Its nights go to the season before."""
    seen.keeper()
    night_queries.remove_season(seen.db, seen.club.id, date_of(seen, asked))
