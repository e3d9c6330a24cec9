"""Leaving, freeing and renaming seats, and what is kept of a table afterwards."""

import pytest

from shutbox.play.records.record import read_record
from shutbox.play.records.verify import verify
from tests.kit.commands import shutbox
from tests.kit.databases import on_both_databases
from tests.kit.visitor import accepted, refused

ANN, OPEN = {"name": "Ann"}, {"open": True}


def join(visitor, game, name):
    return accepted(visitor.post(f"/games/{game['id']}/join", json={"name": name}))


def names(game):
    return [seat["name"] for seat in game["seats"]]


@pytest.fixture
def lobby(ann, visit):
    bo, cy = visit(), visit()
    game = ann.start("rounds", rounds=1, seats=[ANN, OPEN, OPEN, OPEN], rules={"start": [9]})
    join(bo, game, "Bo")
    return join(cy, game, "Cy"), bo, cy


@on_both_databases
def test_a_seat_is_left_freed_renamed_and_taken_again(server, ann, lobby):
    game, bo, cy = lobby
    renamed = cy.act(game, type="rename", name=" Cyril ")
    assert names(renamed) == names(ann.read(game)) == ["Ann", "Bo", "Cyril", ""]
    assert cy.act(game, type="rename", name="Cyril") == renamed, "a repeat"
    refused(cy.attempt(game, type="rename", name="Cyrus"), 409, "wrong-seq")

    game = bo.act(renamed, type="vacate")
    assert [(seat["open"], seat["mine"]) for seat in game["seats"]][1] == (True, False)
    assert accepted(bo.get("/me/games"))["unfinished"] == []
    game = ann.act(before := game, type="vacate", seat=2)
    assert ann.act(before, type="vacate", seat=2) == game, "a repeat"
    assert "Cyril" not in str(server.everything_stored())
    assert names(join(cy, game, "Cy again")) == ["Ann", "Cy again", "", ""]


def test_who_may_change_a_seat_and_when(server, ann, lobby):
    game, bo, cy = lobby
    refused(bo.attempt(game, type="vacate", seat=2), 403, "not-host")
    refused(ann.attempt(game, type="rename", seat=1, name="Rude"), 403, "not-your-seat")
    for seat in (3, 4, -1):
        refused(ann.attempt(game, type="vacate", seat=seat), 422, "not-a-person")
    refused(bo.attempt(game, type="rename", name=""), 422, "name-empty")
    cy.patch("/me", json={"name": "Cy"})
    shutbox("admin", "hide-name", "--db", server.db, "Cy")
    refused(cy.attempt(game, type="rename", name="Cy"), 403, "name-locked")
    game = ann.act(game, type="start")
    for action in ({"type": "vacate"}, {"type": "rename", "name": "Late"}):
        refused(bo.attempt(game, **action), 422, "already-started")


@on_both_databases
def test_a_host_who_leaves_passes_the_table_on_but_not_to_nobody(ann, lobby):
    game, bo, cy = lobby
    game = ann.act(game, type="vacate")
    assert [each.read(game)["hosting"] for each in (ann, bo, cy)] == [False, True, False]
    game = bo.act(game, type="vacate", seat=2)
    refused(bo.attempt(game, type="vacate"), 422, "last-person")
    assert names(bo.act(game, type="start")) == ["Bo"]


@on_both_databases
def test_the_finished_table_verifies_and_stays_in_my_games(server, ann, lobby):
    game, bo, cy = lobby
    game = ann.act(bo.act(game, type="vacate"), type="start")
    game = cy.play(ann.play(game, until=lambda game: game["turn"]["seat"] == 1))
    server.play(cy, cy.start("rounds", rounds=1, lesson=True, seats=[ANN]))
    server.play(cy, cy.start())
    server.restart()
    record = read_record(ann.get(f"/games/{game['id']}/record").content)
    assert (record["version"], len(verify(record).game.table.seats)) == (2, 2)
    (kept,) = accepted(cy.get("/me/games"))["tables"]
    assert kept == {"finished_at": "2026-06-15T12:00:00Z", "game": game | {"events": []}}
    assert accepted(bo.get("/me/games"))["tables"] == []
