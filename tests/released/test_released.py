"""What each release stored and served must keep working. Never change a release's folder."""

import json
import shutil
from pathlib import Path

import pytest

from tests.kit.commands import shutbox
from tests.kit.serving import Server
from tests.kit.visitor import Visitor, accepted
from tests.released.breaks import breaks, http_surface, lost
from tests.released.surface import surface

pytestmark = pytest.mark.parametrize(
    "release", sorted(Path(__file__).parent.glob("*.*.*/")), ids=lambda path: path.name
)


def test_the_database_opens_whole_and_its_game_goes_on(release, tmp_path):
    kept = json.loads((release / "answers.json").read_text())
    with (
        Server(shutil.copy(release / "shutbox.sqlite", tmp_path)) as server,
        Visitor(server.url) as ann,
    ):
        server.set_time("2026-06-23T12:00Z")
        ann.headers["Cookie"] = f"shutbox={kept['cookie']}"
        answers = {path: accepted(ann.get(path)) for path in kept["answers"]}
        # No release promised an order here, and tables that await the visitor come first.
        for each in (kept["answers"], answers):
            each["/me/games"]["unfinished"].sort(key=lambda game: game["id"])
        assert list(lost(kept["answers"], answers)) == []
        assert ann.play(answers[f"/games/{kept['unfinished']}"])["status"] == "finished"


def test_the_records_verify(release):
    statuses = {path.stem: shutbox("verify", path).status for path in release.glob("*.record")}
    assert len(statuses) >= 7
    assert statuses == {name: 3 if name in ("online", "unfinished") else 0 for name in statuses}


def test_no_route_is_lost_and_no_request_needs_more(release, server, ann):
    then = http_surface(json.loads((release / "openapi.json").read_text()))
    assert breaks(then, http_surface(ann.get(f"{server.url}/openapi.json").json())) == []


def test_no_command_flag_or_python_name_is_lost_and_no_call_needs_more(release):
    assert breaks(json.loads((release / "surface.json").read_text()), surface()) == []
