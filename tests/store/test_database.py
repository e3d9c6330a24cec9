import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial
from threading import Barrier, Event, Semaphore

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import event, func, inspect, select, text

from shutbox.store import migrate, schema
from shutbox.store.database import Database
from shutbox.store.databases.postgres import CONNECTIONS
from shutbox.store.errors import DatabaseAwayError, UnusableDatabaseError
from shutbox.store.queries import visitor_queries
from tests.kit.databases import on_both_databases, on_postgres
from tests.kit.postgres import execute


@pytest.fixture
def database(new_db):
    with closing(Database(str(new_db()))) as opened:
        yield opened


@on_both_databases
def test_the_migrations_build_the_schema(database):
    def differences(connection):
        options = {"version_table": migrate.VERSION_TABLE}
        return compare_metadata(
            MigrationContext.configure(connection, opts=options), schema.metadata
        )

    assert database.read(differences) == []


@on_both_databases
def test_a_failed_write_leaves_nothing_not_even_a_table(database):
    def work(connection):
        visitor_queries.add(connection, "someone", "Ann", 0)
        connection.execute(text("CREATE TABLE half_done (x integer)"))
        raise ZeroDivisionError

    with pytest.raises(ZeroDivisionError):
        database.write(work)
    assert (
        database.read(lambda db: db.scalar(select(func.count()).select_from(schema.visitors))) == 0
    )
    assert "half_done" not in database.read(lambda db: inspect(db).get_table_names())


def test_commits_are_synced_to_the_disk(database):
    full = 2
    assert database.write(lambda db: db.scalar(text("PRAGMA synchronous"))) == full
    assert database.write(lambda db: db.scalar(text("PRAGMA fullfsync")))


def test_a_checkpoint_never_runs_beside_a_write(database, tmp_path):
    """That is when SQLite before 3.51.3 can corrupt a database."""
    others_could_write, log_sizes = [], []

    def try_to_write(_connection, _cursor, statement, *_):
        if "wal_checkpoint" in statement:
            try:
                other.execute("BEGIN IMMEDIATE").execute("ROLLBACK")
                others_could_write.append(True)
            except sqlite3.OperationalError:
                others_could_write.append(False)

    event.listen(database.backend.engine, "before_cursor_execute", try_to_write)
    with closing(sqlite3.connect(tmp_path / "0.db", timeout=0, check_same_thread=False)) as other:
        for number in range(30):
            database.write(partial(visitor_queries.add, visitor_id=number, name="x" * 2**19, now=0))
            log_sizes.append((tmp_path / "0.db-wal").stat().st_size)
        assert database.write(lambda db: db.scalar(text("PRAGMA wal_autocheckpoint"))) == 0
    assert others_could_write[:3] == [False] * 3
    assert not any(others_could_write)
    assert max(log_sizes) < 5 * 2**20


def test_an_empty_file_becomes_a_database(tmp_path):
    path = tmp_path / "100% ours?.db"
    path.touch()
    Database(str(path)).close()
    with closing(sqlite3.connect(path)) as connection:
        assert connection.execute("SELECT count(*) FROM games").fetchone() == (0,)


@on_both_databases
def test_work_that_fails_does_not_take_its_neighbours_with_it(database):
    def add(number, connection):
        visitor_queries.add(connection, str(number), "Ann", 0)
        return 1 / (number % 3)

    answers = [database.backend.write(partial(add, number)) for number in range(60)]
    assert [bool(answer.exception()) for answer in answers] == [n % 3 == 0 for n in range(60)]
    kept = database.read(lambda db: db.scalars(select(schema.visitors.c.id)).all())
    assert sorted(map(int, kept)) == [number for number in range(60) if number % 3]


@on_postgres
def test_servers_that_start_together_migrate_once(new_db):
    url, together = new_db(), Barrier(4)

    def start(_):
        together.wait()
        with closing(Database(url)) as opened:
            return opened.up_to_date

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(start, range(4))) == [True] * 4


@on_postgres
def test_a_postgres_database_that_is_not_ours_or_not_there(new_db):
    url = new_db()
    execute(url, "CREATE TABLE customers (name text)")
    for location, cause in [(url, "another program's"), (url + "x", "does not exist")]:
        with pytest.raises(UnusableDatabaseError, match=cause) as refusal:
            Database(location.replace("shutbox@", "shutbox:hunter2@"))
        assert "hunter2" not in str(refusal.value)


@on_both_databases
def test_work_behind_a_frozen_database_is_given_up_on_and_never_done(new_db, monkeypatch):
    database, thaw, frozen = Database(str(new_db())), Event(), Semaphore(0)
    monkeypatch.setattr(database, "_deadline", 0)
    with closing(database):
        for _ in range(CONNECTIONS):
            database.backend.write(lambda _: (frozen.release(), thaw.wait()))
        frozen.acquire()
        with pytest.raises(DatabaseAwayError):
            database.write(lambda db: visitor_queries.add(db, "late", "Ann", 0))
        thaw.set()
        assert (
            database.backend.write(
                lambda db: db.scalars(select(schema.visitors.c.id)).all()
            ).result()
            == []
        )


def test_a_mistyped_url_is_not_taken_for_a_file():
    with pytest.raises(UnusableDatabaseError, match="postgresql://"):
        Database("postgresql:/user:secret@localhost/games")
