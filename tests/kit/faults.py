"""Plays matches while things break, and then checks that nothing was lost or done twice.

It needs root, to mount a disk that it can fill.
"""

import os
import signal
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from random import Random

from tests.kit.postgres import PgBouncer, Postgres, execute, free_port
from tests.kit.server_process import pool_workers, serving
from tests.kit.small_disk import filled, small_disk
from tests.kit.steady_players import Players, players_at

MOST_ACTIONS_BETWEEN = 60


@dataclass
class Run:
    players: Players
    faults: Counter[str]
    kill_the_server: Callable[[], None]
    kill_a_worker: Callable[[], None]

    def suffer(self, times: Mapping[Callable[[], None], int]) -> None:
        """Each fault so many times, shuffled, and each at some moment in the midst of play."""
        random = Random(1)
        plan = list(Counter(times).elements())
        for fault in random.sample(plan, len(plan)):
            self.players.wait_for_play(random.randint(1, MOST_ACTIONS_BETWEEN))
            fault()
            self.faults[fault.__name__.replace("_", " ")] += 1
        self.players.wait_for_play(MOST_ACTIONS_BETWEEN)


@contextmanager
def playing_on(db: str, workers: int = 1) -> Iterator[Run]:
    port = free_port()
    with ExitStack() as server:

        def start() -> int:
            return server.enter_context(serving(db, port, workers, empty_route=False))[0].pid

        def kill_the_server() -> None:
            server.close()
            pids.append(start())

        def kill_a_worker() -> None:
            players.wait_for(lambda: pool_workers(pids[-1]))
            for pid in pool_workers(pids[-1])[:1]:
                os.kill(pid, signal.SIGKILL)

        pids = [start()]
        with players_at(port) as players:
            yield Run(players, Counter(), kill_the_server, kill_a_worker)


def on_sqlite(kills: int, worker_kills: int, full_disks: int) -> Run:
    with small_disk(100) as disk, playing_on(str(disk / "db")) as run:

        def fill_the_disk() -> None:
            with filled(disk):
                run.players.wait_for_refusals()

        run.suffer(
            {run.kill_the_server: kills, run.kill_a_worker: worker_kills, fill_the_disk: full_disks}
        )
    return run


def on_postgres(crashes: int, cuts: int, worker_kills: int, full_disks: int) -> Run:
    with (
        small_disk(250) as disk,
        Postgres(within=disk) as postgres,
        playing_on(url := postgres.new_database(), workers=2) as run,
    ):

        def crash_postgres() -> None:
            postgres.crash()
            run.players.wait_for_refusals()
            postgres.start()

        def cut_every_connection() -> None:
            others = "datname = current_database() AND pid <> pg_backend_pid()"
            execute(url, f"SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE {others}")

        def fill_the_disk() -> None:
            with filled(disk):
                run.players.wait_for_refusals()
            postgres.revive()

        run.suffer(
            {
                crash_postgres: crashes,
                cut_every_connection: cuts,
                run.kill_a_worker: worker_kills,
                fill_the_disk: full_disks,
            }
        )
    return run


def behind_pgbouncer(postgres: Postgres, kills: int, pooler_kills: int, crashes: int) -> Run:
    with PgBouncer(postgres.new_database()) as pooler, playing_on(pooler.url) as run:

        def kill_pgbouncer() -> None:
            pooler.crash()
            run.players.wait_for_refusals()
            pooler.start()

        def crash_postgres() -> None:
            postgres.crash()
            postgres.start()

        run.suffer(
            {run.kill_the_server: kills, kill_pgbouncer: pooler_kills, crash_postgres: crashes}
        )
    return run
