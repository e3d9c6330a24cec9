"""PostgreSQL as people have set it up."""

from contextlib import closing

import pytest
from sqlalchemy import text

from shutbox.store.database import Database
from tests.kit.postgres import execute, free_port
from tests.kit.serving import Server
from tests.kit.visitor import Visitor, accepted, refused


def setting(database, name):
    return database.read(lambda db: db.scalar(text(f"SHOW {name}")))


def of_the_driver(database, name):
    return database.read(lambda db: db.connection.driver_connection.info.get_parameters()[name])


@pytest.mark.parametrize("encoding", ["SQL_ASCII", "LATIN1"])
def test_a_database_that_is_not_in_utf_8(postgres, encoding):
    with Server(postgres.new_database(encoding)) as server, Visitor(server.url) as ann:
        game = ann.play(ann.start("rounds", rounds=1, seats=[{"name": "Zoë"}]))
        server.restart()
        assert (ann.read(game), game["seats"][0]["name"]) == (game, "Zoë")
        renamed = ann.patch("/me", json={"name": "Łucja"})
        if encoding == "SQL_ASCII":
            assert accepted(renamed)["name"] == "Łucja"
        else:
            refused(renamed, 422, "unstorable-text", "UTF-8")


def test_the_urls_own_settings_stand(postgres):
    url = postgres.new_database()
    with closing(Database(url)) as usual:
        assert of_the_driver(usual, "connect_timeout") == "2"
        assert setting(usual, "statement_timeout") == "5s"
        assert setting(usual, "transaction_isolation") == "repeatable read"
    with closing(Database(f"{url}?connect_timeout=30&options=-cstatement_timeout%3D9s")) as own:
        assert of_the_driver(own, "connect_timeout") == "30"
        assert setting(own, "statement_timeout") == "9s"


def test_a_connection_that_died_while_idle_fails_no_request(postgres):
    url = postgres.new_database()
    with closing(Database(url)) as database:
        others = "datname = current_database() AND pid <> pg_backend_pid()"
        execute(
            url, f"SELECT pg_terminate_backend(pid, 30000) FROM pg_stat_activity WHERE {others}"
        )
        assert database.write(lambda db: db.scalar(text("SHOW statement_timeout"))) == "5s"


def test_a_url_may_name_several_hosts(postgres):
    url = postgres.new_database().replace("@", f"@127.0.0.1:{free_port()},")
    with closing(Database(f"{url}?target_session_attrs=read-write")) as database:
        assert database.up_to_date
