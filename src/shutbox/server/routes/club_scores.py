"""A club's weeks, nights and seasons."""

from fastapi import Response
from pydantic import Field

from shutbox.server.bodies import Body, Key, Number
from shutbox.server.context import api_router
from shutbox.server.downloads import COUNTED, CSV, Language, download
from shutbox.server.routes.clubs import TheClub
from shutbox.service.clubs import nights, seasons, weeks
from shutbox.service.clubs.nights import Entry, Night
from shutbox.service.clubs.seasons import Season
from shutbox.service.clubs.spreadsheet import nights_as_csv
from shutbox.service.clubs.weeks import PastWeek, Week

router = api_router()


class Cell(Body):
    penalty: Number | None = Field(description="Null empties the cell.")
    was: Number | None = Field(None, description="If given, what the cell must hold.")


class Presence(Body):
    present: bool


class NewSeason(Body):
    starts: str = Field("today", description="Its first day, as YYYY-MM-DD.")


@router.get("/clubs/{id}/weeks")
def read_past_weeks(club: TheClub) -> list[PastWeek]:
    """The winners of the latest weeks that have closed, newest first."""
    return club.read(weeks.past_weeks)


@router.get("/clubs/{id}/weeks/{day}")
def read_week(club: TheClub, day: str) -> Week:
    """`day` is any date in the week, or "this"."""
    return club.read(lambda seen: weeks.read_week(seen, day))


@router.get("/clubs/{id}/nights/{date}")
def read_night(club: TheClub, date: str) -> Night:
    return club.read(lambda seen: nights.read_night(seen, date))


@router.put("/clubs/{id}/nights/{date}/players/{member}")
def set_present(club: TheClub, date: str, member: str, body: Presence) -> Night:
    """Says whether someone has come. Entering a box of theirs says so too."""
    return club.write(lambda seen: nights.set_present(seen, date, member, body.present))


@router.put("/clubs/{id}/nights/{date}/boxes/{member}/{round}")
def enter_box(
    club: TheClub, date: str, member: str, round: int, body: Cell, idempotency_key: Key = None
) -> Night:
    was = (body.was,) if "was" in body.model_fields_set else None
    entry = Entry(body.penalty, was, idempotency_key)
    return club.write(lambda seen: nights.enter(seen, date, member, round, entry))


@router.get("/clubs/{id}/nights.csv", responses=CSV, dependencies=[COUNTED])
def export_nights(club: TheClub, language: Language = None) -> Response:
    """A row for each box."""
    return download(nights_as_csv(club, language), "nights.csv", "text/csv")


@router.get("/clubs/{id}/season")
def read_latest_season(club: TheClub) -> Season:
    return club.read(seasons.read_season)


@router.get("/clubs/{id}/seasons/{season}")
def read_season(club: TheClub, season: int) -> Season:
    """`season` is its number, from 1."""
    return club.read(lambda seen: seasons.read_season(seen, season))


@router.post("/clubs/{id}/seasons", status_code=201)
def start_season(club: TheClub, body: NewSeason) -> Season:
    return seasons.start_season(club, body.starts)


@router.delete("/clubs/{id}/seasons", status_code=204)
def remove_season(club: TheClub, starts: str) -> None:
    """Gives the nights of the season that `starts` on that day to the one before it."""
    club.write(lambda seen: seasons.remove_season(seen, starts))
