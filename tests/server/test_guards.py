import sqlite3
from contextlib import closing

import pytest

from shutbox.server.guards import VISITORS_TO_AN_ADDRESS
from shutbox.store import sqlite
from tests.kit.serving import Server
from tests.kit.visitor import Visitor, refused


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "http://elsewhere.example"},
        {"Origin": "null"},
        {"Origin": "http://["},
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site"},
    ],
)
def test_another_site_cannot_write(server, ann, headers):
    refused(ann.post("/me", headers=headers), 403, "another-site")
    assert ann.get("/health", headers=headers).status_code == 200
    assert ann.post("/me", headers={"Origin": server.url}).status_code == 200


def test_a_visitor_who_is_too_fast_does_not_hold_up_the_next(tmp_path):
    with (
        Server(tmp_path / "db", rate_limit=3) as server,
        Visitor(server.url) as ann,
        Visitor(server.url) as bo,
    ):
        for visitor in (ann, bo):
            visitor.post("/me")
        assert [ann.get("/me").status_code for _ in range(3)] == [200] * 3
        response = ann.get("/me")
        refused(response, 429, "too-fast")
        assert 1 <= int(response.headers["Retry-After"]) <= 60
        assert bo.get("/me").status_code == 200


def test_made_up_cookies_meet_the_limit_on_an_address(tmp_path):
    with Server(tmp_path / "db", rate_limit=1) as server, Visitor(server.url) as ann:
        statuses = [
            ann.get("/health", headers={"Cookie": f"shutbox={number}"}).status_code
            for number in range(VISITORS_TO_AN_ADDRESS + 1)
        ]
    assert statuses == [200] * VISITORS_TO_AN_ADDRESS + [429]


def test_a_locked_database_is_a_503_and_play_goes_on_after_it(server, ann, monkeypatch):
    monkeypatch.setattr(sqlite, "BUSY_SECONDS", 0.05)
    server.restart()
    game = ann.start()
    with closing(sqlite3.connect(server.db)) as other:
        other.execute("BEGIN IMMEDIATE")
        response = ann.attempt(game, type="roll", count=2)
    refused(response, 503, "database-away")
    assert "Retry-After" in response.headers
    assert ann.act(game, type="roll", count=2)["seq"] == 1
