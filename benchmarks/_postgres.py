"""A throwaway PostgreSQL on loopback, for the benchmarks and the tests."""

import os
import shutil
import socket
import subprocess
from itertools import count
from pathlib import Path
from tempfile import mkdtemp
from typing import Self

import psycopg


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


def programs() -> Path | None:
    on_path = shutil.which("initdb")
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    return Path(on_path).parent if on_path else debian[-1].parent if debian else None


class Postgres:
    def __init__(self, durable: bool = True) -> None:
        self._folder, self._port, self._names = Path(mkdtemp()), free_port(), count()
        self._user = "nobody" if os.geteuid() == 0 else None  # it refuses to run as root
        self._options = f"-h 127.0.0.1 -p {self._port} -k {self._folder} -c fsync={durable}"

    def __enter__(self) -> Self:
        if self._user:
            shutil.chown(self._folder, self._user)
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

    def crash(self) -> None:
        self._run("pg_ctl", "stop", "--mode=immediate")

    def new_database(self) -> str:
        name, server = f"db{next(self._names)}", f"postgresql://shutbox@127.0.0.1:{self._port}"
        execute(f"{server}/postgres", f"CREATE DATABASE {name}")
        return f"{server}/{name}"

    def _run(self, program: str, *args: str) -> None:
        command = [str((programs() or Path()) / program), "-D", str(self._folder / "data"), *args]
        subprocess.run(command, check=True, user=self._user, cwd="/", stdout=subprocess.DEVNULL)


def execute(url: str, statements: str) -> None:
    with psycopg.connect(url, autocommit=True) as connection:
        connection.execute(statements.encode())
