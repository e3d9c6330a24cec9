from contextlib import ExitStack
from types import SimpleNamespace

import pytest

from shutbox.server.limits.rate_limits import ALLOWANCES, RateLimits, TooFastError
from tests.kit.clients import client
from tests.kit.serving import Server
from tests.kit.visitor import Visitor, refused


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    """The rate limits' time, which stands still until a test moves it."""
    still = SimpleNamespace(now=1_000_000)
    monkeypatch.setattr("shutbox.server.limits.rate_limits.monotonic", lambda: still.now)
    return still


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


def test_new_games_are_limited(tmp_path, monkeypatch, clock):
    monkeypatch.setitem(ALLOWANCES, "requests", (60, {}))
    with Server(tmp_path / "db", rate_limit=1) as server, Visitor(server.url) as ann:
        ann.post("/me")
        ann.start()
        clock.now += 3599
        refused(ann.post("/challenges", json={}), 429, "too-fast", "new games for one visitor")
        token = ann.token

        def under_another_name(number):
            return ann.post("/challenges", json={}, headers={"Cookie": f"shutbox={number}.{token}"})

        assert {under_another_name(number).status_code for number in range(49)} == {201}
        refused(under_another_name(49), 429, "too-fast", "new games for one address")
        clock.now += 1
        ann.start()


def test_open_streams_are_limited(tmp_path):
    with Server(tmp_path / "db", rate_limit=600) as server, Visitor(server.url) as ann:
        stream = f"/games/{ann.start()['id']}/stream"
        with ExitStack() as streams:
            for _ in range(20):
                assert streams.enter_context(ann.stream("GET", stream)).status_code == 200
            refused(ann.get(stream), 429, "too-fast", "20 streams")


@pytest.mark.parametrize(
    ("rate_limit", "most", "whose"), [(1, 1000, "address"), (0, 10_000, "server")]
)
def test_streams_are_limited_for_an_address_and_for_the_server(rate_limit, most, whose):
    limits = RateLimits(rate_limit)
    with ExitStack() as streams:
        for _ in range(most):
            streams.enter_context(limits.holding(client(), "streams"))
        with pytest.raises(TooFastError, match=f"One {whose}"):
            streams.enter_context(limits.holding(client(), "streams"))
    with limits.holding(client(), "streams"):
        pass


def test_the_longest_silent_is_forgotten_to_make_room():
    limits = RateLimits(1)
    for number in range(200_000):
        limits.spend(client(address=str(number)), "new identities")
    with pytest.raises(TooFastError):
        limits.spend(client(address="0"), "new identities")
    for forgotten in ("newcomer", "1"):
        limits.spend(client(address=forgotten), "new identities")
