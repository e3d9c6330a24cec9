import os
import shutil
import signal
import socket
import sqlite3
import subprocess
import sys
from contextlib import closing
from importlib.metadata import version
from pathlib import Path
from unittest.mock import patch

import pytest

from shutbox.store.database import Database
from tests.kit.commands import shutbox
from tests.kit.serving import process
from tests.kit.visitor import Visitor


def one_line(ran, status, cause):
    assert (ran.status, ran.out) == (status, "")
    assert ran.err.count("\n") == 1, ran.err
    assert cause in ran.err


def test_version():
    assert shutbox("--version").out == f"shutbox {version('shutbox')}\n"


def test_a_wrong_call():
    one_line(shutbox("serve", "--port", "99999"), 2, "0<=x<=65535")
    one_line(shutbox("srve"), 2, "srve")


def test_bare_shutbox_serves_from_the_data_folder_and_stops_quietly(tmp_path):
    env = {"SHUTBOX_PORT": "0", "HOME": str(tmp_path), "XDG_DATA_HOME": str(tmp_path)}
    with process(env=env, stderr=subprocess.PIPE) as (server, url), Visitor(url) as ann:
        assert url.startswith("http://127.0.0.1:")
        assert ann.get("/health").status_code == 200
        server.send_signal(signal.SIGINT)
        assert (server.wait(30), server.stderr.read()) == (0, "")
    assert [file.name for file in tmp_path.rglob("*.db*")] == ["shutbox.db"]


def opening(db):
    """What the server says of its database, just before it would begin to serve."""
    with patch("uvicorn.Server"):
        ready, said = shutbox("--port", 0, "--db", db).out.splitlines()
    assert "http://127.0.0.1:" in ready
    return said.removeprefix(f"Shutbox {version('shutbox')} ")


def test_it_says_what_became_of_its_database(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copy(Path(__file__).parents[1] / "released/0.2.0/shutbox.sqlite", "old")
    there = f"the SQLite database {tmp_path}"
    assert opening("new") == f"created {there}/new, which is new and has no games."
    assert opening("old") == f"migrated {there}/old from an earlier version."
    assert opening("old") == f"opened {there}/old."


def test_it_names_a_postgres_database_without_the_password(postgres):
    url = postgres.new_database()
    place, name = url.partition("@")[2].split("/")
    there = f"the PostgreSQL database {name} on {place}"
    assert opening(url.replace("@", ":hunter%402@")).startswith(f"created {there}, which")
    assert opening(f"{url}?password=hunter@2") == f"opened {there}."


@pytest.mark.parametrize(
    "db",
    [
        "postgresql://me:x@hunter2@127.0.0.1/db",
        "postgresql://localhost:x/hunter2@127.0.0.1/db",
        "host=127.0.0.1 password=hunter2",
    ],
)
def test_a_password_that_would_be_taken_for_a_name_is_not_shown(db, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    ran = shutbox("--port", 0, "--db", db)
    assert (ran.status, "hunter2" in ran.out + ran.err) == (1, False)


def test_a_busy_port(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        one_line(
            shutbox("--port", port, "--db", tmp_path / "db"), 1, f"Port {port} on 127.0.0.1 is"
        )
    assert list(tmp_path.iterdir()) == []


def test_a_folder_that_cannot_be_written(tmp_path):
    # Root may write in any ordinary folder.
    folder = "/proc" if os.geteuid() == 0 else tmp_path
    tmp_path.chmod(0o500)
    one_line(shutbox("--port", 0, "--db", f"{folder}/games/db"), 1, "Can't keep games in")


def test_a_folder_where_the_file_should_be(tmp_path):
    one_line(shutbox("--port", 0, "--db", tmp_path), 1, "Is a directory")


def execute(path, script):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)


def newer(path):
    Database(str(path)).close()
    execute(path, "UPDATE shutbox_version SET version_num = '9999'")


def damaged(path):
    Database(str(path)).close()
    path.write_bytes(path.read_bytes()[:200])


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda path: path.write_text("Dear diary"), "not a Shutbox database"),
        (lambda path: path.write_text("\n"), "not a Shutbox database"),
        (lambda path: execute(path, "CREATE TABLE games (x)"), "another program's"),
        (lambda path: execute(path, "PRAGMA journal_mode=WAL; CREATE TABLE t (x)"), "another"),
        (newer, "newer release"),
        (damaged, "Can't read"),
    ],
)
def test_a_file_that_is_not_ours_to_open_is_left_as_it_was(tmp_path, make, cause):
    path = tmp_path / "file"
    make(path)
    before = path.read_bytes()
    one_line(shutbox("--port", 0, "--db", path), 1, cause)
    assert path.read_bytes() == before
    assert list(tmp_path.iterdir()) == [path]


def test_lan_prints_the_address_and_a_qr_code_and_shares_links_to_it(tmp_path):
    # The interfaces and routes are made up, and the server stays on loopback.
    script = """import ifaddr, shutbox.cli
shutbox.cli.lan.default_routes = lambda: ["wlan0"]
ifaddr.get_adapters = lambda: [
    ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in
    [("lo", "127.0.0.1"), ("docker0", "192.168.99.1"), ("wlan0", "192.0.2.7")]]
shutbox.cli.main()"""
    flags = ("--lan", "--host", "127.0.0.1", "--port", 0, "--db", tmp_path / "db")
    with (
        process(*flags, command=[sys.executable, "-c", script]) as (server, url),
        Visitor(url) as ann,
    ):
        shared = url.replace("127.0.0.1", "192.0.2.7")
        assert "database" in server.stdout.readline()
        assert shared in server.stdout.readline()
        assert "█" in server.stdout.readline()
        assert f'data-origin="{shared}"' in ann.get(url).text


def test_an_unknown_zone():
    one_line(shutbox("--timezone", "new york"), 2, "Did you mean America/New_York?")
    one_line(shutbox("--timezone", "../etc"), 2, "not a known time zone")
