"""Keeps several workers running.

uvicorn's own supervisor takes a worker that is slow to start for one that has hung, and replaces
either without a word.
"""

import logging
import socket
from collections.abc import Callable
from dataclasses import dataclass
from time import monotonic
from weakref import WeakKeyDictionary

import uvicorn
from uvicorn.supervisors.multiprocess import Multiprocess, Process

from shutbox.server.process.start_errors import CannotServeError

SLOW_SECONDS = 10  # a start that takes longer is reported,
START_SECONDS = 300  # and one that takes longer than this is given up
HUNG_SECONDS = 10
GLANCE_SECONDS = 0.01

log = logging.getLogger("uvicorn.error")


@dataclass
class Life:
    began: float
    asked_at: float | None = None  # while a health check waits for its answer
    serving: bool = False
    reported: bool = False


class Workers(Multiprocess):
    def __init__(
        self, config: uvicorn.Config, sockets: list[socket.socket], on_ready: Callable[[], None]
    ) -> None:
        config.timeout_worker_healthcheck = START_SECONDS  # for the restart at a SIGHUP
        super().__init__(config, sockets)
        self._on_ready, self._has_served = on_ready, False
        self._lives = WeakKeyDictionary[Process, Life]()

    def run(self) -> None:
        try:
            super().run()
        except BaseException:
            for worker in self.processes:
                worker.kill()
            self.join_all()
            raise

    def keep_subprocess_alive(self) -> None:
        for place, worker in enumerate(self.processes):
            life = self._lives.setdefault(worker, Life(monotonic()))
            fault = fault_of(worker, life)
            # A signal to stop may have reached the workers too.
            if self.signal_queue or self.should_exit.is_set():
                return
            if life.serving and not self._has_served:
                self._has_served = True
                self._on_ready()
            if not fault:
                continue
            if not self._has_served:
                raise CannotServeError(f"Worker {worker.pid} {fault}, so the server has stopped.")
            # The cause may pass, as when the database is away, and the others are still serving.
            log.warning("Worker %s %s. Starting another.", worker.pid, fault)
            worker.kill()
            worker.join()
            self.processes[place] = Process(self.config, self.sockets)
            self.processes[place].start()


def fault_of(worker: Process, life: Life) -> str | None:
    if (status := worker.exitcode) is not None:
        return f"{'stopped' if life.serving else 'could not start'} (status {status})"
    if not life.asked_at:
        # One question at a time: unread ones would fill the pipe, and late answers hide a hang.
        worker.parent_conn.send(b"ping")
        life.asked_at = monotonic()
    if worker.parent_conn.poll(GLANCE_SECONDS):
        life.asked_at = None
        life.serving = worker.parent_conn.recv()
    elif life.serving and monotonic() - life.asked_at > HUNG_SECONDS:
        return f"gave no answer for {HUNG_SECONDS} s"
    return None if life.serving else _start_fault(worker, life)


def _start_fault(worker: Process, life: Life) -> str | None:
    waited = monotonic() - life.began
    if waited > START_SECONDS:
        return f"did not start within {START_SECONDS} s"
    if waited > SLOW_SECONDS and not life.reported:
        log.warning("Worker %s is still starting after %s s.", worker.pid, SLOW_SECONDS)
        life.reported = True
    return None
