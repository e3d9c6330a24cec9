from fastapi import APIRouter, Request, Response

from shutbox.server.context import services
from shutbox.server.cookies import caller_of
from shutbox.server.downloads import Download
from shutbox.server.limits.work_pool import in_workshop_for_free
from shutbox.service.history.export import Export
from shutbox.service.history.spreadsheet import as_csv

router = APIRouter()


@router.get("/me/export")
@in_workshop_for_free  # the download waits for its allowance, and is never refused for it
def export_everything(request: Request) -> Response:
    """All that is kept of the caller, with a record of each game, and no seed that is secret."""
    pieces = _export(request).as_json()
    return Download(request, pieces, "shutbox.json", "application/json")


@router.get("/me/export.csv", responses={200: {"content": {"text/csv": {}}}})
@in_workshop_for_free
def export_results(request: Request) -> Response:
    """A row for each of the caller's games."""
    pieces = as_csv(_export(request))
    return Download(request, pieces, "shutbox.csv", "text/csv")


def _export(request: Request) -> Export:
    return Export(
        services(request).resources, services(request).identity_changes, caller_of(request)
    )
