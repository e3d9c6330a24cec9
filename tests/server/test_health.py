import sqlite3
from contextlib import closing
from math import inf

import pytest

from shutbox.service import health
from shutbox.store.databases import sqlite
from tests.kit.databases import on_both_databases, on_postgres
from tests.kit.postgres import execute
from tests.kit.visitor import refused


@pytest.fixture(autouse=True)
def failures_soon_forgotten(monkeypatch):
    monkeypatch.setattr(health, "UNWELL_SECONDS", 0)


@on_both_databases
def test_get_and_head_answer_and_leave_nothing_behind(server, ann):
    before = server.everything_stored()
    got, head = ann.get("/health"), ann.head("/health")
    assert (got.status_code, got.json()) == (200, {"status": "ok"})
    assert (head.status_code, head.content) == (200, b"")
    assert server.everything_stored() == before


def test_a_locked_database_is_a_503_and_play_goes_on_after_it(server, ann, monkeypatch):
    monkeypatch.setattr(sqlite, "BUSY_SECONDS", 0)
    server.restart()
    game = ann.start()
    with closing(sqlite3.connect(server.db)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert ann.head("/health").status_code == 503, "though no player has tried to write"
        response = ann.attempt(game, type="roll", count=2)
    refused(response, 503, "database-away")
    assert "Retry-After" in response.headers
    assert ann.get("/health").status_code == 200, "though no player has written since"
    assert ann.act(game, type="roll", count=2)["seq"] == 1


@on_postgres
def test_players_failed_writes_count_though_a_small_one_would_succeed(server, ann, monkeypatch):
    server.restart()  # so that no other test gets this database
    monkeypatch.setattr(health, "UNWELL_SECONDS", inf)
    game = ann.start()
    execute(
        server.db,
        "CREATE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql "
        "AS $$BEGIN RAISE disk_full; END$$;"
        "CREATE TRIGGER no_room AFTER INSERT ON actions EXECUTE FUNCTION no_room()",
    )
    assert ann.get("/health").status_code == 200
    refused(ann.attempt(game, type="roll"), 503, "database-away")
    refused(ann.get("/health"), 503, "database-away")
