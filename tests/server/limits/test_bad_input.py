import json

import pytest

from tests.kit.databases import on_both_databases
from tests.kit.visitor import refused

JSON = {"Content-Type": "application/json"}


@pytest.fixture
def thrown(server, ann):
    """A match in which a 7 has been thrown. Whatever the test sends must leave it so."""
    server.deal_from(4)
    game = ann.act(ann.start(), type="roll", count=2)
    yield game
    assert ann.read(game) == game


def test_bad_actions(ann, thrown):
    for action, code, cause in [
        ({"type": "shut", "tiles": [2, 4]}, "wrong-tiles", "2+5 can't shut 2+4"),
        ({"type": "shut", "tiles": []}, "wrong-tiles", "at least one tile"),
        ({"type": "shut", "tiles": [7, 7]}, "repeated-tile", "twice"),
        ({"type": "shut", "tiles": [0, 7]}, "no-such-tile", "no tile 0"),
        ({"type": "shut", "tiles": [2**53 - 1]}, "no-such-tile", "no tile"),
        ({"type": "shut", "tiles": [10**400]}, "bad-input", "'tiles'"),
        ({"type": "shut", "tiles": [True, 6]}, "bad-input", "'tiles' should be a valid integer"),
        ({"type": "shut", "tiles": [7.0]}, "bad-input", "'tiles'"),
        ({"type": "shut", "tiles": "7"}, "bad-input", "'tiles' should be a valid list"),
        ({"type": "shut", "tiles": [1] * 1000}, "bad-input", "at most 24"),
        ({"type": "shut"}, "bad-input", "'tiles' is missing"),
        ({"type": "shut", "tile": [7]}, "bad-input", "'tile' doesn't belong"),
        ({"type": "shut", "tiles": [7], "points": 550}, "bad-input", "'points'"),
        ({"type": "shut", "tiles": [7], "seq": "1"}, "bad-input", "'seq'"),
        ({"type": "roll", "count": 2}, "must-shut", "must be played"),
        ({"type": "cheat"}, "bad-input", "'type' must be one of"),
        ({"type": ["roll"]}, "bad-input", "'type' must be one of"),
        ({}, "bad-input", "'type' is missing"),
    ]:
        refused(ann.attempt(thrown, **action), 422, code, cause)


def test_the_server_throws_the_dice(ann):
    game = ann.start()
    assert ann.attempt(game, type="roll", dice=[6, 3]).status_code == 422
    for count in (0, 1, 3, 10**15):
        refused(ann.attempt(game, type="roll", count=count), 422, "wrong-count", "must be 2")
    assert ann.read(game) == game


def test_bodies_that_are_not_our_json(ann, thrown):
    for body, code, cause in [
        (b'{"seq": 1,', "bad-json", "not valid JSON"),
        (b"[" * 30_000 + b"]" * 30_000, "bad-json", "nested too deeply"),
        (b'{"seq": ' + b"9" * 50_000 + b"}", "bad-json", "too many digits"),
        (b'{"type": "\xff"}', "bad-json", "not UTF-8"),
        (b'{"seq": NaN, "type": "roll"}', "bad-input", "'seq'"),
        (b'{"seq": 1, "type": "roll", "\\ud800": 1}', "bad-input", "unicode"),
        (b'{"seq": 1, "type": "\\ud800"}', "bad-input", ""),
        (b'{"type": ' + b"[" * 900 + b"]" * 900 + b"}", "bad-input", "'type'"),
        (b"[]", "bad-input", "JSON object"),
        (b"", "bad-input", "The body is missing"),
    ]:
        response = ann.post(f"/games/{thrown['id']}/actions", content=body, headers=JSON)
        refused(response, 422, code, cause)
    refused(ann.post("/games", data={"format": "match"}), 422, "bad-json", "Content-Type")


@pytest.mark.parametrize("chunked", [False, True])
def test_the_limit_on_a_body(ann, chunked):
    def send(size):
        body = json.dumps({"format": "match"}).ljust(size).encode()
        pieces = (body[at : at + 1000] for at in range(0, size, 1000))
        return ann.post("/games", content=pieces if chunked else body, headers=JSON)

    refused(send(64 * 1024 + 1), 413, "too-large", "64 KB")
    refused(send(3_000_000), 413, "too-large")
    assert not ann.cookies
    assert send(64 * 1024).status_code == 201


def test_a_refused_game_makes_no_identity(ann):
    for body, cause in [
        ({"format": "match", "level": "brutal"}, "'easy', 'medium' or 'hard'"),
        ({"format": "poker"}, "'format'"),
        ({"format": "match", "level": "easy", "challenge": "x"}, "The body can't have both"),
        ({"format": "daily", "level": "easy"}, "'level'"),
        ({"format": "match", "rules": {"tiles": 3}}, "'rules'"),
        ({"format": "match", "seed": "00" * 32}, "'seed'"),
    ]:
        refused(ann.post("/games", json=body), 422, "bad-input", cause)
    assert not ann.cookies


@on_both_databases
def test_wrong_addresses(ann, thrown):
    for game_id in ("b" * 20, "nope", "%00", "%ff", "x" * 5000):
        refused(ann.get(f"/games/{game_id}"), 404, "no-such-game")
    refused(ann.get("/nothing"), 404, "no-such-route")
    refused(ann.put("/games"), 405, "wrong-method", "PUT")
    for after in ("-1", "x", "9" * 30):
        refused(ann.get(f"/games/{thrown['id']}?after={after}"), 422, "bad-input", "'after'")
