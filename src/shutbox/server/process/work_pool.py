"""Worker processes for slow work, among which the operating system shares out the time.

Each has a pipe of its own. In the usual pools they share a queue and its lock, so that one that is
killed takes the others with it. A worker imports this module, so it imports little itself.
"""

import logging
import multiprocessing
import os
import signal
import time
import traceback
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from queue import LifoQueue
from threading import Thread, Timer
from typing import Any, NamedTuple

from pydantic_core import to_json

WORKERS = 3
LONGEST_JOB_SECONDS = 60

Job = Callable[[], Any]

_spawning = multiprocessing.get_context("spawn")


class Done(NamedTuple):
    seconds: float  # of processor time
    result: Any = None
    error: Exception | None = None


class WorkerLostError(Exception):
    pass


class WorkPool:
    """A worker starts when it is first needed. The one used last is used next, since it is warm."""

    def __init__(self) -> None:
        self._threads = ThreadPoolExecutor(WORKERS, "shutbox-pool")
        self._workers, self._closed = [Worker() for _ in range(WORKERS)], False
        self._idle = LifoQueue[Worker]()
        for worker in self._workers:
            self._idle.put(worker)

    def submit(self, job: Job) -> Future[Done]:
        return self._threads.submit(self._run, job)

    def close(self) -> None:
        self._closed = True
        for worker in self._workers:
            worker.kill()
        self._threads.shutdown(cancel_futures=True)

    def _run(self, job: Job) -> Done:
        worker, began, tries = self._idle.get(), time.monotonic(), 2
        try:
            # A job is pure, so it is tried again if its worker has died, but not if it overran.
            while tries and not self._closed:
                try:
                    return worker.run(job)
                except (EOFError, OSError) as error:
                    worker.kill()
                    tries = 0 if time.monotonic() - began >= LONGEST_JOB_SECONDS else tries - 1
                    if not self._closed:
                        logging.getLogger("shutbox").warning("Replacing a worker: %r", error)
            return Done(time.monotonic() - began, error=WorkerLostError())
        finally:
            self._idle.put(worker)


class Worker:
    _process: multiprocessing.process.BaseProcess | None = None

    def run(self, job: Job) -> Done:
        if not (self._process and self._process.is_alive()):
            self._pipe, its_end = _spawning.Pipe()
            with its_end:
                process = _spawning.Process(target=_work, args=[its_end], daemon=True)
                process.start()
            self._process = process
        # Killing it breaks the pipe, which ends a send that is stuck as well as a wait.
        deadline = Timer(LONGEST_JOB_SECONDS, self._process.kill)
        deadline.start()
        try:
            self._pipe.send(job)
            done: Done = self._pipe.recv()
        finally:
            deadline.cancel()
        return done

    def kill(self) -> None:
        if self._process:
            self._process.kill()
            self._process.join()


def as_json(job: Job) -> bytes:
    """Bytes come back from a worker far more quickly than objects do."""
    return to_json(job())


def stop_with_parent(stop: Callable[[], object]) -> None:
    """Even if that is killed."""

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            stop()

    Thread(target=watch, daemon=True).start()


def _work(pipe: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the server's to hear
    stop_with_parent(lambda: os._exit(0))
    try:
        while True:
            pipe.send(_do(pipe.recv()))
    except (EOFError, OSError):
        return


def _do(job: Job) -> Done:
    began = time.process_time()
    try:
        result = job()
    except Exception as error:
        error.add_note(traceback.format_exc())  # the traceback itself can't be sent
        return Done(time.process_time() - began, error=error)
    return Done(time.process_time() - began, result)
