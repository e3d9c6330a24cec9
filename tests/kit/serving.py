"""Real servers on loopback: in a thread with a clock and seeds of the test's, or as a process."""

import hashlib
import os
import re
import socket
import subprocess
import sys
import threading
import time
from contextlib import contextmanager
from datetime import UTC, datetime
from itertools import count

import uvicorn

from shutbox.server.app import create_app
from shutbox.server.config import Config
from shutbox.server.run import settings
from shutbox.service.house import House
from shutbox.service.world import World
from shutbox.store.database import Database
from shutbox.store.schema import metadata


def seed_number(number):
    return hashlib.sha256(str(number).encode()).digest()


class Server:
    def __init__(self, db, **config):
        self.db, self.config = db, config
        self.port, self.zone = 0, UTC
        self.set_time("2026-06-15T12:00Z")
        self.deal_from(0)

    def set_time(self, moment):
        self.now = int(datetime.fromisoformat(moment).timestamp())

    def deal_from(self, number):
        """The next game gets this seed, and the games after it the seeds that follow."""
        self._seeds = map(seed_number, count(number))

    def start(self):
        listener = socket.create_server(("127.0.0.1", self.port))
        self.port = listener.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"
        world = World(
            Database(str(self.db)), lambda: self.now, lambda: next(self._seeds), self.zone
        )
        self.house = House(world)
        config = Config(db=str(self.db), **self.config)
        app = create_app(self.house, config)
        self._uvicorn, self.streams = (
            uvicorn.Server(settings(lambda: app, config)),
            app.state.streams,
        )
        self._thread = threading.Thread(target=self._uvicorn.run, args=([listener],), daemon=True)
        self._thread.start()
        while not self._uvicorn.started and self._thread.is_alive():
            time.sleep(0.005)
        return self

    def stop(self):
        self._uvicorn.should_exit = True
        self.streams.close()
        self._thread.join()

    def everything_stored(self):
        def rows(db):
            return {
                table.name: sorted(map(repr, db.execute(table.select())))
                for table in metadata.sorted_tables
            }

        return self.house.world.database.read(rows)

    def restart(self):
        self.stop()
        self.start()

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()


SHUTBOX = [sys.executable, "-m", "shutbox"]


def run(*args, **options):
    command = [*SHUTBOX, *map(str, args)]
    return subprocess.run(command, capture_output=True, text=True, timeout=120, **options)


@contextmanager
def process(*args, command=SHUTBOX, env=None, **options):
    """Yields the running server and the address that it printed."""
    with subprocess.Popen(
        [*command, *map(str, args)],
        stdout=subprocess.PIPE,
        text=True,
        env=os.environ | (env or {}),
        **options,
    ) as server:
        try:
            yield server, re.search(r"http://\S+", server.stdout.readline())[0]
        finally:
            server.kill()
