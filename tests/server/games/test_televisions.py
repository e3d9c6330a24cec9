"""A television is given its table by a short code, which never leads back to the table."""

from shutbox.service.televisions import CODE_SECONDS
from tests.kit.databases import on_both_databases
from tests.kit.serving import Server
from tests.kit.visitor import Visitor, accepted, refused


def table_of(visitor):
    return visitor.start("rounds", seats=[{"name": "Ann"}, {"open": True}])["id"]


def switch_on(screen):
    return accepted(screen.post("/televisions"))


def enter(visitor, game_id, code):
    return visitor.post(f"/games/{game_id}/television", json={"code": code})


def look(screen, television):
    return screen.get(f"/televisions/{television['id']}")


@on_both_databases
def test_a_code_takes_one_table_to_its_television_through_any_process(server, ann, visit):
    screen, stranger, table = visit(), visit(), table_of(ann)
    television = switch_on(screen)
    code = television["code"]
    assert (look(screen, television).json()["game"], dict(screen.cookies)) == (None, {})
    refused(enter(ann, ann.start()["id"], code), 422, "tables-only")
    refused(enter(ann, "b" * 20, code), 404, "no-such-game")
    for wrong in ("", "AAAAAA", f"{code}B", "\0"):
        refused(enter(ann, table, wrong), 404, "no-such-code")

    with Server(server.db) as other, Visitor(other.url) as watcher:
        for typed in (f" {code[:3].lower()}-{code[3:]}", code):
            assert enter(watcher, table, typed).status_code == 204
    refused(enter(stranger, table_of(stranger), code), 404, "no-such-code")
    refused(stranger.get(f"/televisions/{code}"), 404, "no-such-television")
    assert look(screen, television).json() == television | {"game": table}

    assert ann.delete("/me").is_success
    assert server.everything_stored()["televisions"] == []


@on_both_databases
def test_a_code_expires_unless_it_was_entered_in_time_and_is_then_cleared_away(server, ann):
    table, early, late = table_of(ann), switch_on(ann), switch_on(ann)
    server.now += CODE_SECONDS - 1
    assert enter(ann, table, early["code"]).is_success
    server.now += 1
    refused(enter(ann, table, late["code"]), 404, "no-such-code")
    refused(look(ann, late), 404, "no-such-television")
    assert look(ann, early).json()["game"] == table
    server.now += CODE_SECONDS
    switch_on(ann)
    assert len(server.everything_stored()["televisions"]) == 1


@on_both_databases
def test_no_two_televisions_show_the_same_code(ann, monkeypatch):
    drawn = iter(["BBBBBB", "BBBBBB", "CCCCCC"])
    monkeypatch.setattr("shutbox.service.televisions.new_code", lambda: next(drawn))
    assert [switch_on(ann)["code"] for _ in range(2)] == ["BBBBBB", "CCCCCC"]


def test_new_codes_and_tries_are_limited(tmp_path):
    with Server(tmp_path / "db", rate_limit=600) as server, Visitor(server.url) as ann:
        table, codes = table_of(ann), [switch_on(ann)["code"] for _ in range(120)]
        refused(ann.post("/televisions"), 429, "too-fast", "codes for one address: 120 an hour")
        for _ in range(30):
            refused(enter(ann, table, "AAAAAA"), 404, "no-such-code")
        refused(enter(ann, table, codes[0]), 429, "too-fast", "for one visitor: 30 an hour")
