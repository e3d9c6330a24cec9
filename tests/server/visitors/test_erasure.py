"""Deleting one's data, where there is a lot of it, or someone else is at it too."""

import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import pairwise
from threading import Barrier, BrokenBarrierError

from sqlalchemy import event, func, select

from shutbox.server.pages.build import current_build
from shutbox.store import schema
from shutbox.store.errors import DatabaseAwayError
from shutbox.store.queries import erasure_queries
from tests.kit.databases import on_both_databases, on_postgres
from tests.kit.device_records import device_record
from tests.kit.visitor import accepted, refused

ANN, OPEN = {"name": "Ann"}, {"open": True}


def nothing_but_the_daily(server):
    return [name for name, rows in server.everything_stored().items() if rows] == ["challenges"]


@on_postgres
def test_a_table_goes_when_both_its_players_delete_their_data_at_once(server, ann, visit):
    bo, together = visit(), Barrier(2)
    game = ann.start("rounds", seats=[ANN, OPEN])
    accepted(bo.post(f"/games/{game['id']}/join", json={}))

    def wait_for_the_other(_connection):
        # Whoever has locked the game waits in vain, and goes on.
        with suppress(BrokenBarrierError):
            together.wait(0.5)

    engine = server.services.resources.database.backend.engine
    event.listen(engine, "commit", wait_for_the_other)
    with ThreadPoolExecutor(2) as pool:
        statuses = list(pool.map(lambda each: each.delete("/me").status_code, (ann, bo)))
    event.remove(engine, "commit", wait_for_the_other)
    assert statuses == [204, 204]
    assert nothing_but_the_daily(server)


@on_both_databases
def test_a_lot_is_deleted_a_little_at_a_time_and_an_erasure_can_be_resumed(
    server, ann, visit, monkeypatch
):
    def dither(game):
        for _ in range(6):
            game = ann.act(ann.act(game, type="roll", dice=[3, 4]), type="undo")
        return game

    monkeypatch.setattr(erasure_queries, "AT_A_TIME", 2)
    monkeypatch.setattr(erasure_queries, "ACTIONS_AT_A_TIME", 4)
    bo, left, erase_some = visit(), [], erasure_queries.erase_some
    shared = ann.start("rounds", seats=[ANN, OPEN], real_dice=True)
    shared = dither(accepted(bo.post(f"/games/{shared['id']}/join", json={})))
    own = [dither(ann.start("rounds", seats=[ANN], real_dice=True)) for _ in range(3)]

    def counting(db, visitor_id):
        left.append(db.scalar(select(func.count()).select_from(schema.actions)))
        if len(left) == 4:
            raise DatabaseAwayError("cut off")
        return erase_some(db, visitor_id)

    monkeypatch.setattr(erasure_queries, "erase_some", counting)
    refused(ann.delete("/me"), 503, "database-away")
    assert {bo.get(f"/games/{game['id']}").status_code for game in own} <= {200, 404}
    assert ann.delete("/me").status_code == 204
    assert max(before - after for before, after in pairwise(left)) <= 2 * (4 + 1)
    assert bo.read(shared)["events"] == shared["events"]
    assert bo.delete("/me").status_code == 204
    assert nothing_but_the_daily(server)


def files_with(server, word):
    files = server.db.parent.glob(f"{server.db.name}*")
    # In another process, since closing the database's file here would drop this one's locks on it.
    found = subprocess.run(["grep", "-la", word, *files], capture_output=True, text=True)
    return found.stdout.split()


def test_no_file_holds_a_deleted_name(server, visit):
    visitors = [visit() for _ in range(40)]
    for number, visitor in enumerate(visitors):
        name = f"Unmistakable {number:02}"
        visitor.patch("/me", json={"name": name})
        visitor.post("/challenges", json={"name": name})
        visitor.start("rounds", seats=[{"name": name}] * 12)
    for number, visitor in enumerate(visitors):
        assert files_with(server, f"Unmistakable {number:02}")
        assert visitor.delete("/me").status_code == 204
        assert files_with(server, f"Unmistakable {number:02}") == []


def test_a_name_that_a_backup_was_reading_goes_once_that_is_over(server, ann):
    def deleting_meanwhile(db):
        db.execute(schema.visitors.select())
        assert ann.delete("/me").status_code == 204
        assert files_with(server, "Unmistakable")

    ann.patch("/me", json={"name": "Unmistakable"})
    server.services.resources.database.read(deleting_meanwhile)
    server.services.tidy()
    assert files_with(server, "Unmistakable") == []


@on_both_databases
def test_a_device_that_was_signed_out_is_told_so(server, ann, visit):
    game, tablet, cy = ann.start(), visit(), visit()
    tablet.post("/me/devices", json=accepted(ann.post("/me/recovery")))
    ann.delete("/me/devices")
    cy.post("/me")
    accepted(ann.post("/me/devices", json=accepted(cy.post("/me/recovery")) | {"join": True}))
    refused(tablet.delete("/me"), 403, "signed-out")
    assert accepted(tablet.get("/me/games"))["signed_out"]
    assert ann.read(game) == game
    tablet.start()
    assert accepted(tablet.get("/me/games"))["signed_out"], "though it plays as somebody new"
    assert tablet.delete("/me").status_code == 204

    assert ann.delete("/me").status_code == 204
    assert not accepted(tablet.get("/me/games"))["signed_out"]
    assert tablet.delete("/me").status_code == 204
    assert nothing_but_the_daily(server)


def test_the_pages_upload_that_crosses_a_deletion_makes_no_identity(server, ann):
    ann.post("/me")
    headers = {"Cookie": ann.build_request("GET", "/me").headers["Cookie"]}
    headers["Shutbox-Page"] = current_build().name
    ann.delete("/me")
    refused(ann.post("/records", json=device_record(), headers=headers), 404, "no-identity")
    assert nothing_but_the_daily(server)
