"""A throwaway PostgreSQL on loopback, for the benchmarks and the tests."""

import os
import shutil
import socket
import subprocess
import time
from contextlib import suppress
from itertools import count
from pathlib import Path
from tempfile import mkdtemp
from typing import Self
from urllib.parse import urlsplit

import psycopg

USER = "nobody" if os.geteuid() == 0 else None  # neither program will run as root


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


def programs() -> Path | None:
    on_path = shutil.which("initdb")
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    return Path(on_path).parent if on_path else debian[-1].parent if debian else None


class Postgres:
    def __init__(self, durable: bool = True, within: Path | None = None) -> None:
        self._folder, self._port, self._names = Path(mkdtemp(dir=within)), free_port(), count()
        self._options = f"-h 127.0.0.1 -p {self._port} -k {self._folder} -c fsync={durable}"

    def __enter__(self) -> Self:
        if USER:
            shutil.chown(self._folder, USER)
        self._run(
            "initdb",
            "--auth=trust",
            "--username=shutbox",
            "--encoding=UTF8",
            "--locale=C",
            "--no-sync",
        )
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.crash()
        shutil.rmtree(self._folder)

    def start(self) -> None:
        self._run(
            "pg_ctl", "start", "--wait", "--log", str(self._folder / "log"), "-o", self._options
        )

    def revive(self) -> None:
        """With no room for its log, it may have stopped."""
        with suppress(subprocess.CalledProcessError):
            self.crash()
        self.start()

    def crash(self) -> None:
        self._run("pg_ctl", "stop", "--mode=immediate")

    def new_database(self, encoding: str = "UTF8") -> str:
        name, server = f"db{next(self._names)}", f"postgresql://shutbox@127.0.0.1:{self._port}"
        execute(
            f"{server}/postgres", f"CREATE DATABASE {name} TEMPLATE template0 ENCODING {encoding}"
        )
        return f"{server}/{name}"

    def _run(self, program: str, *args: str) -> None:
        command = [str((programs() or Path()) / program), "-D", str(self._folder / "data"), *args]
        subprocess.run(command, check=True, user=USER, cwd="/", stdout=subprocess.DEVNULL)


def pgbouncer_program() -> str | None:
    return shutil.which("pgbouncer", path=f"{os.environ['PATH']}:/usr/sbin")


class PgBouncer:
    """In front of one database, at its strictest: a connection is lent for one transaction."""

    def __init__(self, url: str) -> None:
        behind, self._port = urlsplit(url), free_port()
        self.url = url.replace(f":{behind.port}/", f":{self._port}/")
        self._settings = Path(mkdtemp(), "pgbouncer.ini")
        self._settings.parent.chmod(0o755)
        self._settings.write_text(
            f"[databases]\n* = host=127.0.0.1 port={behind.port} user=shutbox\n"
            f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {self._port}\n"
            "unix_socket_dir =\nauth_type = any\npool_mode = transaction\n"
            "default_pool_size = 3\nserver_round_robin = 1\nserver_login_retry = 0.1\n"
        )

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.crash()
        shutil.rmtree(self._settings.parent)

    def start(self) -> None:
        command = [pgbouncer_program() or "pgbouncer", "--quiet", str(self._settings)]
        self._process = subprocess.Popen(command, user=USER, cwd="/")
        while self._process.poll() is None:
            with suppress(ConnectionError), socket.create_connection(("127.0.0.1", self._port)):
                return
            time.sleep(0.01)
        raise RuntimeError("PgBouncer did not start.")

    def crash(self) -> None:
        self._process.kill()
        self._process.wait()


def execute(url: str, statements: str) -> None:
    with psycopg.connect(url, autocommit=True) as connection:
        connection.execute(statements.encode())
