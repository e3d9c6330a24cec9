import select
import socket
from contextlib import ExitStack

import pytest

from tests.kit.visitor import accepted, refused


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


def test_on_loopback_only_our_own_names_are_answered(server, ann):
    refused(ann.get(f"{server.url}/static/x", headers={"Host": "evil.example"}), 403, "wrong-host")
    for host in ("evil.example", "localhost.evil.example", "127.0.0.1.evil.example"):
        refused(ann.get("/health", headers={"Host": host}), 403, "wrong-host")
    for host in ("localhost:1", "[::1]:8000"):
        assert ann.get("/health", headers={"Host": host}).status_code == 200


def test_slow_requests_hold_up_nobody_and_are_given_up_on(server, ann, monkeypatch):
    def dawdle():
        link = slow.enter_context(socket.create_connection(("127.0.0.1", server.port)))
        link.sendall(b"POST /api/games HTTP/1.1\r\nHost: localhost\r\nContent-Length: 50\r\n\r\n{")
        return link

    monkeypatch.setattr("shutbox.server.limits.request_body.BODY_SECONDS", None)
    with ExitStack() as slow:
        waiting = [dawdle() for _ in range(100)]
        assert ann.act(ann.start(), type="roll")["seq"] == 1
        assert select.select(waiting, [], [], 0)[0] == []
        monkeypatch.setattr("shutbox.server.limits.request_body.BODY_SECONDS", 0)
        assert dawdle().recv(12) == b"HTTP/1.1 408"


def test_head_works_wherever_get_does_but_for_streams_and_exports(server, ann):
    game = server.play(ann, ann.start("daily"))["id"]
    challenge = accepted(ann.post("/challenges", json={}))["id"]
    club = accepted(ann.post("/clubs", json={"name": "Club"}))["id"]
    described = ann.get(f"{server.url}/openapi.json").json()["paths"]
    for path in (path for path, methods in described.items() if "get" in methods):
        own = {"challenges": challenge, "clubs": club}.get(path.split("/")[2], game)
        url = server.url + path.format(
            id=own, day="2026-06-15", date="2026-06-15", season=1, code="123456"
        )
        head = ann.head(url)
        if path.endswith(("stream", "export", ".csv")):
            assert head.status_code == 405
        else:
            got = ann.get(url)
            assert (head.status_code, head.content) == (got.status_code, b"")
            assert head.headers["Content-Type"] == got.headers["Content-Type"]
            assert got.headers["Cache-Control"] == "no-store"
