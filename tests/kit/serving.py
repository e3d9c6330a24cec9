"""Real servers on loopback: in a thread with a clock and seeds of the test's, or as a process."""

import asyncio
import hashlib
import os
import re
import socket
import subprocess
import sys
import threading
from concurrent.futures import Future
from contextlib import contextmanager
from datetime import UTC, datetime
from itertools import count
from math import inf

import uvicorn
from pydantic_core import from_json

from shutbox.play.actions import Action
from shutbox.server.app import create_app
from shutbox.server.config import Config
from shutbox.server.context import Context
from shutbox.server.process.run import settings
from shutbox.server.process.work_pool import WorkPool
from shutbox.service.resources import Resources
from shutbox.service.services import Services
from shutbox.service.visitors.callers import Caller
from shutbox.store.database import Database
from shutbox.store.schema import metadata
from tests.kit.visitor import first_choice


def seed_number(number):
    return hashlib.sha256(str(number).encode()).digest()


class Uvicorn(uvicorn.Server):
    """Says when it has started, and stops as soon as it is told to, with no polling."""

    def __init__(self, config):
        super().__init__(config)
        self.settled, self.stopping = threading.Event(), Future()

    def run(self, sockets):
        try:
            super().run(sockets)
        finally:
            self.settled.set()  # even if it never started

    async def main_loop(self):
        await self.on_tick(0)  # which makes the default headers
        self.loop = asyncio.get_running_loop()
        self.settled.set()
        await asyncio.wrap_future(self.stopping)


class SharedPool(WorkPool):
    """Its jobs are pure, so it can outlive a server, and save the next the wait for a worker."""

    def close(self):
        pass


class Server:
    pool = SharedPool()

    def __init__(self, db, **config):
        self.db, self.config = db, config
        self.port, self.zone = 0, UTC
        self.stops = 0
        self._rewind()

    def _rewind(self):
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
        resources = Resources(
            Database(str(self.db)), lambda: self.now, lambda: next(self._seeds), self.zone
        )
        self.services = Services(resources)
        # Repairs on a timer would race with any test that cuts a join or a deletion off.
        config = Config(db=str(self.db), **{"tidy_seconds": inf, **self.config})
        self.context = Context(self.services, config, self.pool)
        app, self.streams = create_app(self.context), self.context.streams
        self._uvicorn = Uvicorn(settings(lambda: app, config))
        self._thread = threading.Thread(target=self._uvicorn.run, args=([listener],), daemon=True)
        self._thread.start()
        self._uvicorn.settled.wait()
        return self

    def stop(self):
        self.stops += 1
        self.streams.close()
        if not self._uvicorn.stopping.done():
            self._uvicorn.stopping.set_result(None)
        self._thread.join()

    def play(self, visitor, game, choose=first_choice, until=lambda game: False):
        """As `Visitor.play`, but below HTTP: quicker, for a game that only sets a test's scene."""

        async def playing(game):
            while game["turn"] and not until(game):
                given = {k: tuple(v) if isinstance(v, list) else v for k, v in choose(game).items()}
                asked = game["id"], game["seq"], Action(**given), 10**9
                game = from_json(await self.services.actions.act(Caller([visitor.token]), *asked))

        self.run(playing(game))
        return visitor.read(game)

    def run(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self._uvicorn.loop).result()

    def wipe(self):
        """Leaves it as it was when it first started."""

        def empty(db):
            for table in reversed(metadata.sorted_tables):
                db.execute(table.delete())

        self.services.resources.database.write(empty)
        self.services.resources.database.write_failed_at = -inf
        self._rewind()
        self.services.challenges.daily()

    def everything_stored(self):
        def rows(db):
            return {
                table.name: sorted(map(repr, db.execute(table.select())))
                for table in metadata.sorted_tables
            }

        return self.services.resources.database.read(rows)

    def restart(self):
        self.stop()
        self.start()

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()


SHUTBOX = [sys.executable, "-m", "shutbox"]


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
