"""The nightly backup and the commands in the docs, with only their paths and names changed."""

import os
import re
import shlex
import subprocess
from contextlib import closing
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from shutbox.store.database import Database
from tests.kit.commands import answer, shutbox
from tests.kit.postgres import execute, programs
from tests.kit.serving import SHUTBOX, Server
from tests.kit.visitor import Visitor

ROOT = Path(__file__).parents[2]
NIGHTLY = (ROOT / "deploy/shutbox-backup").read_text()


def steps(heading):
    page = (ROOT / "docs/hosting.md").read_text(encoding="utf-8")
    return re.search(rf"# {heading}\n.*?```sh\n(.*?)```", page, re.S)[1]


@pytest.fixture
def run(tmp_path):
    (tmp_path / "shutbox.env").touch()

    def running(script, **env):
        script = re.sub(r"(?m)^(apt-get|systemctl) .*\n|runuser -u postgres -- ", "", script)
        places = {
            "/opt/shutbox/bin/shutbox": shlex.join(SHUTBOX),
            "/var/backups/shutbox": f"{tmp_path}/backups",
            "/var/lib/shutbox": str(tmp_path),
            "/etc/shutbox.env": f"{tmp_path}/shutbox.env",
        }
        script = re.sub("|".join(places), lambda found: places[found[0]], script)
        return subprocess.run(["sh", "-c", script], env=os.environ | env, cwd=tmp_path).returncode

    return running


def start_a_game(db):
    with Server(db) as server, Visitor(server.url) as ann:
        ann.start()


def check_a_backup_is_restored(run, db, backups, restoring):
    start_a_game(db)
    assert run(NIGHTLY) == 0
    (backup,) = backups.iterdir()
    assert backup.stat().st_mode & 0o777 == 0o600
    start_a_game(db)
    for name, games in (("mistyped", 2), (backup.name, 1)):
        status = run(restoring.replace("2026-06-15.backup", name))
        assert (status == 0, answer("admin", "stats", "--db", db)["games"]) == (games == 1, games)


def test_sqlite_is_backed_up_and_restored_and_only_a_new_backup_clears_old_ones(run, tmp_path):
    old = tmp_path / "backups/2020-01-01.backup"
    old.parent.mkdir()
    old.touch()
    os.utime(old, (0, 0))
    assert run(NIGHTLY) != 0
    assert list(old.parent.glob("*.backup")) == [old]
    check_a_backup_is_restored(run, tmp_path / "shutbox.db", old.parent, steps("Restoring SQLite"))


def test_postgres_is_created_backed_up_and_restored(run, postgres, tmp_path):
    port = urlsplit(postgres.new_database()).port
    superuser = {"PGUSER": "shutbox", "PGDATABASE": "postgres", "PGHOST": "127.0.0.1"}

    def as_another_role(script):
        """Here, "shutbox" is the superuser."""
        script = re.sub(r"(?<= )shutbox\b|(?<=//)shutbox", "evening", script)
        script = script.replace("127.0.0.1/shutbox", f"127.0.0.1:{port}/evening")
        return run(script, PATH=f"{programs()}:{os.environ['PATH']}", PGPORT=str(port), **superuser)

    assert as_another_role(steps("Creating the database")) == 0
    url = (tmp_path / "shutbox.env").read_text().strip().removeprefix("SHUTBOX_DB=")
    restoring = steps("Restoring PostgreSQL")
    check_a_backup_is_restored(as_another_role, url, tmp_path / "backups", restoring)


@pytest.mark.parametrize("revoked", ["CREATE", "ALL"])
def test_the_error_after_the_usual_grant_names_a_cure_that_works(postgres, revoked):
    owners, role = postgres.new_database(), f"may-not-{revoked}"
    execute(
        owners,
        f"""CREATE ROLE "{role}" LOGIN; REVOKE {revoked} ON SCHEMA public FROM PUBLIC;
        GRANT ALL ON DATABASE {owners.rpartition("/")[2]} TO "{role}";""",
    )
    url = owners.replace("shutbox@", f"{role}:hunter2@")
    ran = shutbox("--port", 0, "--db", url)
    assert (ran.status, "hunter2" in ran.err) == (1, False)
    execute(owners, ran.err.partition("and run: ")[2])
    with closing(Database(url)) as database:
        assert database.found == "empty"
