"""The caller's past games, as lists and as files."""

from typing import Annotated

from fastapi import Depends, Response

from shutbox.server.bodies import Page
from shutbox.server.context import TheCaller, TheServices, api_router
from shutbox.server.downloads import COUNTED, CSV, Language, download
from shutbox.service.history.export import Export
from shutbox.service.history.lists import History, PageOfGames, read_history, read_page
from shutbox.service.history.spreadsheet import COLUMNS
from shutbox.service.spreadsheets import Spreadsheet

router = api_router()


@router.get("/me/games")
def my_games(services: TheServices, caller: TheCaller) -> History:
    return read_history(services.resources, caller)


@router.get("/me/history")
def all_my_games(services: TheServices, caller: TheCaller, page: Page = 1) -> PageOfGames:
    """The caller's games of every kind, newest first."""
    return read_page(services.resources, caller, page)


def _export(services: TheServices, caller: TheCaller, _: Annotated[None, COUNTED]) -> Export:
    return Export(services.resources, services.identity_changes, caller)


@router.get("/me/export")
def export_everything(export: Annotated[Export, Depends(_export)]) -> Response:
    """All that is kept of the caller, with a record of each game, and no seed that is secret."""
    return download(export.as_json(), "shutbox.json", "application/json")


@router.get("/me/export.csv", responses=CSV)
def export_results(
    export: Annotated[Export, Depends(_export)], language: Language = None
) -> Response:
    """A row for each of the caller's games."""
    sheet = Spreadsheet.for_language(COLUMNS, language)
    return download(export.as_csv(sheet), "shutbox.csv", "text/csv")
