"""Records that are refused, and the limits on uploads."""

import json
import socket
from contextlib import ExitStack
from dataclasses import replace

import pytest

from shutbox.engine.formats import Rounds
from shutbox.engine.plays import Leave
from shutbox.engine.rules import Rules
from shutbox.play.game import Game
from shutbox.play.setup import Seat, Setup
from shutbox.server.limits import request_body
from shutbox.server.limits.rate_limits import ALLOWANCES, AT_ONCE, RateLimits, TooFastError
from tests.kit.clients import client
from tests.kit.databases import on_both_databases
from tests.kit.device_records import MATCH, as_uploaded, device_record
from tests.kit.serving import Server
from tests.kit.visitor import Visitor, accepted, refused

MB = 2**20
PATIENCE = Setup(Rounds(1), Rules(), (Seat(),))


def with_seat(record, **changes):
    return record | {"seats": [record["seats"][0] | changes, *record["seats"][1:]]}


@on_both_databases
def test_a_bad_record_is_refused_for_its_cause_and_leaves_nothing(server, ann):
    match, table, stored = device_record(), device_record(PATIENCE), server.everything_stored()
    big_box = device_record(replace(PATIENCE, rules=Rules(tiles=13, dice=3)))
    unthrown = as_uploaded(Game.new(PATIENCE, bytes(32)).after([Leave(0, ())], 0))
    for record, code, cause in [
        ([], "not-a-record", "no version"),
        (match | {"version": 3}, "not-a-record", "newer release"),
        (match | {"seed": "zz"}, "not-a-record", "at seed"),
        (match | {"on_device": 1}, "not-a-record", "at on_device"),
        (match | {"events": [7]}, "not-a-record", "at events.0"),
        (match | {"format": "daily"}, "daily-record", "Daily"),
        (match | {"day": "2026-06-15"}, "daily-record", "Daily"),
        (match | {"result": None}, "unfinished-record", "not finished"),
        (match | {"seed": None}, "no-seed", "no seed"),
        (match | {"seed": "0" * 64}, "false-record", "commitment"),
        (match | {"rules_version": -(10**30)}, "false-record", "rules_version"),
        (match | {"events": match["events"][:-1]}, "false-record", "but play gives"),
        (match | {"events": match["events"][1:]}, "false-record", "Event 0"),
        (match | {"lesson": True}, "false-record", "one seat"),
        (table | {"rounds": 10**30}, "false-record", "rounds"),
        (table | {"seats": []}, "false-record", "settings"),
        (unthrown, "false-record", "real dice"),
        (device_record(replace(MATCH, rules=Rules(bust=3))), "false-record", "variant"),
        (with_seat(match, points=550), "false-record", "'points'"),
        (with_seat(match, computer="hard"), "false-record", "'computer'"),
        (with_seat(table, open=True), "open-seat", "still open"),
        (with_seat(table, name="a" * 25), "name-too-long", "24"),
        (with_seat(table, name="a\0"), "name-controls", "U+0000"),
        (with_seat(table, name="\ud800"), "name-controls", "U+D800"),
        (with_seat(table, name=" "), "name-empty", "empty"),
        (with_seat(big_box, hints=True), "odds-tiles", "12 tiles"),
    ]:
        refused(ann.post("/records", content=json.dumps(record)), 422, code, cause)
    for body, cause in [
        (b"", "not JSON"),
        (json.dumps(match).encode()[:-9], "not JSON"),
        (b'{"id": "\xff"}', "neither UTF-8"),
        (b"[" * 200_000, "nested"),
        (b'{"version": ' + b"9" * 9000 + b"}", "far too long"),
    ]:
        refused(ann.post("/records", content=body), 422, "not-a-record", cause)
    assert (server.everything_stored(), dict(ann.cookies)) == (stored, {})


def test_the_size_of_a_record(ann):
    record = device_record(PATIENCE)
    largest = json.dumps(record).ljust(4 * MB).encode()
    assert ann.post("/records", content=largest).status_code == 201
    for too_large in (largest + b" ", iter([largest, b" "])):
        refused(ann.post("/records", content=too_large), 413, "too-large", "4 MB")
    refused(ann.put("/records", content=largest), 413, "too-large", "64 KB")
    for count, cause in ((40_000, "at events.0"), (40_001, "over 40,000 events")):
        refused(
            ann.post("/records", json=record | {"events": [0] * count}), 422, "not-a-record", cause
        )


def test_a_slow_record_is_given_up_on_by_either_limit(server, monkeypatch):
    for whole, pause in [(None, 0), (0, None)]:
        monkeypatch.setattr(request_body, "UPLOAD_SECONDS", whole)
        monkeypatch.setattr(request_body, "BODY_SECONDS", pause)
        with socket.create_connection(("127.0.0.1", server.port)) as link:
            link.sendall(b"POST /api/records HTTP/1.1\r\nHost: localhost\r\n")
            link.sendall(b"Content-Length: 50\r\n\r\n{")
            assert link.recv(12) == b"HTTP/1.1 408"


def test_the_memory_that_uploads_hold():
    limits = RateLimits(600)

    def hold(number, size):
        sender = client(cookie=str(number), address=str(number // 2))
        under_way.enter_context(limits.holding(sender, "MB of uploads", size / MB))

    for _ in range(2):  # all of it is given back
        with ExitStack() as under_way:
            for number in range(4):
                hold(number, 16 * MB)
            with pytest.raises(TooFastError, match="server may have 64 MB"):
                hold(4, 1)
    with ExitStack() as under_way:
        hold(0, 16 * MB)
        with pytest.raises(TooFastError, match="visitor may have 16 MB"):
            hold(0, 1)
        hold(1, 16 * MB)
        with pytest.raises(TooFastError, match="address may have 32 MB"):
            under_way.enter_context(limits.holding(client("2", "0"), "MB of uploads"))


def test_with_no_room_left_only_a_big_record_must_wait(ann, monkeypatch):
    monkeypatch.setitem(AT_ONCE, "MB of uploads", {"server": 1})
    record = json.dumps(device_record(PATIENCE))
    for _ in range(2):
        waiting = ann.post("/records", content=record.ljust(MB + 2**16 + 1))
        refused(waiting, 429, "too-fast", "1 MB of uploads")
        assert waiting.headers["Retry-After"] == "10"
        accepted(ann.post("/records", content=record.ljust(MB + 2**16)))


def test_what_is_stored_is_rationed_but_a_repeat_is_free(tmp_path, monkeypatch):
    monkeypatch.setitem(ALLOWANCES, "requests", (60, {}))
    long = device_record(replace(PATIENCE, format=Rounds(50), seats=(Seat(), Seat())))
    short = [device_record(PATIENCE, number) for number in range(3)]
    with (
        Server(tmp_path / "db", rate_limit=2) as server,
        Visitor(server.url) as ann,
        Visitor(server.url) as bo,
    ):
        for visitor, records, cause in [
            (ann, [long, short[0]], "uploaded events for one visitor: 500"),
            (bo, short, "new games for one visitor: 2"),
        ]:
            visitor.post("/me")
            *kept, last = (visitor.post("/records", json=each) for each in records)
            assert {each.status_code for each in kept} == {201}
            refused(last, 429, "too-fast", cause)
            assert 0 < int(last.headers["Retry-After"]) <= 3600
            assert visitor.post("/records", json=records[0]).status_code == 200
