"""The checks of what was released can fail: each kind of break is made here, and must be found."""

import json
from pathlib import Path

import click
import pytest

import shutbox
from shutbox import cli
from shutbox.odds.library.solution import Solution
from tests.released.breaks import breaks, http_surface
from tests.released.surface import surface

SOLVE = cli.shutbox.commands["solve"]


@pytest.fixture
def api():
    return json.loads(Path(__file__).with_name("0.1.0").joinpath("openapi.json").read_text())


@pytest.fixture
def api_breaks(api):
    then = http_surface(json.loads(json.dumps(api)))
    return lambda: breaks(then, http_surface(api))


@pytest.fixture
def surface_breaks():
    then = surface()
    return lambda: breaks(then, surface())


def test_a_lost_route(api, api_breaks):
    del api["paths"]["/api/health"]
    assert api_breaks() == ["lost /GET /api/health"]


def test_a_new_parameter_or_body_breaks_only_if_it_is_required(api, api_breaks):
    route, parameter = (
        api["paths"]["/api/me"]["post"],
        {"name": "key", "in": "query", "required": False},
    )
    route |= {"parameters": [parameter], "requestBody": {}}
    assert api_breaks() == []
    parameter["required"] = route["requestBody"]["required"] = True
    assert api_breaks() == ["POST /api/me demands a body", "POST /api/me demands key"]


def test_a_lost_command_flag_or_choice(surface_breaks, monkeypatch):
    flags = {param.name: param for param in SOLVE.params}
    monkeypatch.delitem(cli.shutbox.commands["admin"].commands, "prune")
    monkeypatch.setattr(flags["exact"], "opts", ["--fraction"])
    monkeypatch.setattr(flags["format"], "type", click.Choice(["short"]))
    assert surface_breaks() == [
        "lost /$ shutbox solve/--format/choices/long",
        "lost /$ shutbox solve/--exact",
        "lost /$ shutbox admin prune",
    ]


def test_a_new_flag_breaks_only_if_it_is_required(surface_breaks, monkeypatch):
    colour = click.Option(["--colour"])
    monkeypatch.setattr(SOLVE, "params", [*SOLVE.params, colour])
    assert surface_breaks() == []
    colour.required = True
    assert surface_breaks() == ["$ shutbox solve demands --colour"]


def test_a_lost_python_name(surface_breaks, monkeypatch):
    monkeypatch.setattr(shutbox, "__all__", [name for name in shutbox.__all__ if name != "duel"])
    monkeypatch.delattr(Solution, "value")
    assert {"lost /duel()", "lost /solve().value"} <= set(surface_breaks())


@pytest.mark.parametrize(
    ("counts", "expected"),
    [
        (lambda self, open, more=1: [], []),
        (lambda self, open, more: [], ["solve().counts() demands more"]),
        (lambda self, *, open: [], ["lost /solve().counts()/open/place"]),
        (lambda self, tiles=(): [], ["lost /solve().counts()/open"]),
    ],
)
def test_changed_python_arguments(surface_breaks, monkeypatch, counts, expected):
    counts.__annotations__["return"] = Solution.counts.__annotations__["return"]
    monkeypatch.setattr(Solution, "counts", counts)
    # A contest gives a solution too.
    in_a_contest = [each.replace("solve()", "contest().playing()") for each in expected]
    assert surface_breaks() == in_a_contest + expected
