import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import func, inspect, select, text

from shutbox.store import migrate, schema, visitors
from shutbox.store.database import Database


@pytest.fixture
def database(tmp_path):
    with closing(Database(str(tmp_path / "new folder" / "100% ours?.db"))) as opened:
        yield opened


def test_the_migrations_build_the_schema(database):
    def differences(connection):
        options = {"version_table": migrate.VERSION_TABLE}
        return compare_metadata(
            MigrationContext.configure(connection, opts=options), schema.metadata
        )

    assert database.read(differences) == []


def test_a_failed_write_leaves_nothing_not_even_a_table(database):
    def work(connection):
        visitors.add(connection, "someone", "Ann", 0)
        connection.execute(text("CREATE TABLE half_done (x)"))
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


def test_an_empty_file_becomes_a_database(tmp_path):
    path = tmp_path / "empty.db"
    path.touch()
    Database(str(path)).close()
    with closing(sqlite3.connect(path)) as connection:
        assert connection.execute("SELECT count(*) FROM games").fetchone() == (0,)
