"""What each release stored and served must keep working. Never change the files beside this one."""

import json
import shutil
from pathlib import Path

import pytest

from tests.kit.commands import shutbox
from tests.kit.serving import Server
from tests.kit.visitor import Visitor, accepted

pytestmark = pytest.mark.parametrize(
    "release", sorted(Path(__file__).parent.glob("*.*.*/")), ids=lambda path: path.name
)

WORDING = {"description", "summary", "title", "version"}


def lost(old, new, where=""):
    """Whatever is in `old`, and is missing or different in `new`."""
    if isinstance(old, dict) and isinstance(new, dict):
        for key, value in old.items():
            yield from lost(value, new[key], f"{where}/{key}") if key in new else [f"{where}/{key}"]
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for index, pair in enumerate(zip(old, new, strict=True)):
            yield from lost(*pair, f"{where}/{index}")
    elif old != new:
        yield where


def promises(node, inside=""):
    """An API description without its wording, and with its lists as sets that may grow."""
    if isinstance(node, list):
        return {json.dumps(promises(each), sort_keys=True): True for each in node}
    if isinstance(node, dict):
        keep = (key for key in node if inside == "properties" or key not in WORDING)
        return {key: promises(node[key], key) for key in keep}
    return node


def test_the_database_opens_whole_and_its_game_goes_on(release, tmp_path):
    kept = json.loads((release / "answers.json").read_text())
    with (
        Server(shutil.copy(release / "shutbox.sqlite", tmp_path)) as server,
        Visitor(server.url) as ann,
    ):
        server.set_time("2026-06-23T12:00Z")
        ann.headers["Cookie"] = f"shutbox={kept['cookie']}"
        answers = {path: accepted(ann.get(path)) for path in kept["answers"]}
        assert list(lost(kept["answers"], answers)) == []
        assert ann.play(answers[f"/games/{kept['unfinished']}"])["status"] == "finished"


def test_the_records_verify(release):
    statuses = {path.stem: shutbox("verify", path).status for path in release.glob("*.record")}
    assert len(statuses) >= 7
    assert statuses == {name: 3 if name in ("online", "unfinished") else 0 for name in statuses}


def test_no_route_or_field_has_gone_missing(release, server, ann):
    then = promises(json.loads((release / "openapi.json").read_text()))
    now = promises(ann.get(f"{server.url}/openapi.json").json())
    assert list(lost(then, now)) == []
    del now["components"]["schemas"]["GameView"]["properties"]["seq"]
    assert list(lost(then, now)) == ["/components/schemas/GameView/properties/seq"]
