import select
import socket
import sqlite3
from contextlib import ExitStack, closing
from types import SimpleNamespace

import pytest

from shutbox.server.rate_limits import ALLOWANCES
from shutbox.store import sqlite
from tests.kit.serving import Server
from tests.kit.visitor import Visitor, refused


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    """The rate limits' time, which stands still until a test moves it."""
    still = SimpleNamespace(now=1_000_000)
    monkeypatch.setattr("shutbox.server.rate_limits.monotonic", lambda: still.now)
    return still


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


def test_a_visitor_who_is_too_fast_does_not_hold_up_the_next(tmp_path, clock):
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
        assert response.headers["Retry-After"] == "60"
        assert bo.get("/me").status_code == 200
        clock.now += 60
        assert ann.get("/me").status_code == 200


def test_made_up_cookies_meet_the_limit_on_an_address(tmp_path):
    with Server(tmp_path / "db", rate_limit=1) as server, Visitor(server.url) as ann:
        statuses = [
            ann.get("/health", headers={"Cookie": f"shutbox={number}"}).status_code
            for number in range(50 + 1)
        ]
    assert statuses == [200] * 50 + [429]


def test_a_locked_database_is_a_503_and_play_goes_on_after_it(server, ann, monkeypatch):
    monkeypatch.setattr(sqlite, "BUSY_SECONDS", 0)
    server.restart()
    game = ann.start()
    with closing(sqlite3.connect(server.db)) as other:
        other.execute("BEGIN IMMEDIATE")
        response = ann.attempt(game, type="roll", count=2)
    refused(response, 503, "database-away")
    assert "Retry-After" in response.headers
    assert ann.act(game, type="roll", count=2)["seq"] == 1


def test_on_loopback_only_our_own_names_are_answered(server, ann):
    refused(ann.get(f"{server.url}/static/x", headers={"Host": "evil.example"}), 403, "wrong-host")
    for host in ("evil.example", "localhost.evil.example", "127.0.0.1.evil.example"):
        refused(ann.get("/health", headers={"Host": host}), 403, "wrong-host")
    for host in ("localhost:1", "[::1]:8000"):
        assert ann.get("/health", headers={"Host": host}).status_code == 200


def test_thirty_pupils_behind_one_address_play_freely(tmp_path):
    """Together they ask for three times what one visitor may."""
    with Server(tmp_path / "db", rate_limit=30) as server:
        for _ in range(30):
            with Visitor(server.url) as pupil:
                game = pupil.play(pupil.start("daily"), until=lambda game: game["seq"] == 2)
                assert game["ranked"]


def test_new_identities_are_limited_by_an_address_that_only_a_proxy_may_give(tmp_path):
    def statuses(**config):
        with Server(tmp_path / "db", rate_limit=2, **config) as server, Visitor(server.url) as ann:
            headers = [
                {"X-Forwarded-For": f"2001:db8:{n // 3}::{n}", "Cookie": ""} for n in range(4)
            ]
            return [ann.post("/me", headers=each).status_code for each in headers]

    assert statuses() == [200, 200, 429, 429]
    assert statuses(trusted_proxies=("127.0.0.0/8",)) == [200, 200, 429, 200]


def test_new_games_and_open_streams_are_limited(tmp_path, monkeypatch):
    monkeypatch.setitem(ALLOWANCES, "requests", (ALLOWANCES["requests"][0], {}))
    with Server(tmp_path / "db", rate_limit=2) as server, Visitor(server.url) as ann:
        ann.post("/me")
        stream, _ = (f"/games/{ann.start()['id']}/stream" for _ in range(2))
        refused(ann.post("/challenges", json={}), 429, "too-fast", "new games")
        with ExitStack() as streams:
            for _ in range(20):
                assert streams.enter_context(ann.stream("GET", stream)).status_code == 200
            refused(ann.get(stream), 429, "too-fast", "20 streams")


def test_slow_requests_hold_up_nobody_and_are_given_up_on(server, ann, monkeypatch):
    def dawdle():
        link = slow.enter_context(socket.create_connection(("127.0.0.1", server.port)))
        link.sendall(b"POST /api/games HTTP/1.1\r\nHost: localhost\r\nContent-Length: 50\r\n\r\n{")
        return link

    monkeypatch.setattr("shutbox.server.guards.BODY_SECONDS", None)
    with ExitStack() as slow:
        waiting = [dawdle() for _ in range(100)]
        assert ann.act(ann.start(), type="roll")["seq"] == 1
        assert select.select(waiting, [], [], 0)[0] == []
        monkeypatch.setattr("shutbox.server.guards.BODY_SECONDS", 0)
        assert dawdle().recv(12) == b"HTTP/1.1 408"
