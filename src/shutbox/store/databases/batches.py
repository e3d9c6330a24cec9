"""SQLite has one writer at a time, and a sync costs the same for one action as for thirty.

So one thread does all the writing. It takes whatever is waiting, gives each piece of work a
savepoint of its own, and commits them together. Nobody is answered before that commit.
"""

from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from queue import SimpleQueue
from threading import Thread
from typing import Any

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import DBAPIError, OperationalError

from shutbox.store import Work
from shutbox.store.databases.driver_errors import translated

LARGEST_BATCH = 100

Job = tuple[Work[Any], Future[Any]]


class Batches:
    def __init__(self, engine: Engine, afterwards: Callable[[], None]) -> None:
        self._engine, self._afterwards = engine, afterwards
        self._waiting: SimpleQueue[Job | None] = SimpleQueue()
        self._thread = Thread(target=self._run, name="shutbox-writer", daemon=True)
        self._thread.start()

    def submit(self, work: Work[Any]) -> Future[Any]:
        answer: Future[Any] = Future()
        self._waiting.put((work, answer))
        return answer

    def shutdown(self) -> None:
        self._waiting.put(None)
        self._thread.join()

    def _run(self) -> None:
        while True:
            taken = [self._waiting.get()]
            while len(taken) < LARGEST_BATCH and not self._waiting.empty():
                taken.append(self._waiting.get())
            if batch := [job for job in taken if job and job[1].set_running_or_notify_cancel()]:
                self._commit(batch)
                with suppress(DBAPIError, OSError):  # it is tried again after the next batch
                    self._afterwards()
            if None in taken:
                return

    def _commit(self, batch: list[Job]) -> None:
        try:
            with self._engine.begin() as connection:
                # A read that later turns into a write fails at once, whatever the busy timeout.
                connection.exec_driver_sql("BEGIN IMMEDIATE")
                outcomes = [_attempt(connection, work) for work, _ in batch]
        except Exception as error:
            outcomes = [(None, translated(error))] * len(batch)
        for (_, answer), (result, fault) in zip(batch, outcomes, strict=True):
            if fault:
                answer.set_exception(fault)
            else:
                answer.set_result(result)


def _attempt(connection: Connection, work: Work[Any]) -> tuple[Any, Exception | None]:
    connection.exec_driver_sql("SAVEPOINT work")
    try:
        return work(connection), None
    except OperationalError:
        raise  # SQLite may have rolled the whole batch back
    except Exception as error:
        connection.exec_driver_sql("ROLLBACK TO work")
        return None, translated(error)
