"""What the benchmarks share."""

from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from shutbox.service.resources import Resources
from shutbox.service.services import Services
from shutbox.store.database import Database


def medians(runs: int, *jobs: Callable[[], object]) -> list[float]:
    """Milliseconds for each job. They take turns, so that a busy moment slows them all."""
    times: list[list[float]] = [[] for _ in jobs]
    for _ in range(runs):
        for job, taken in zip(jobs, times, strict=True):
            began = perf_counter()
            job()
            taken.append((perf_counter() - began) * 1000)
    return [median(taken) for taken in times]


@contextmanager
def scratch_services() -> Iterator[Services]:
    """Its database is patient, since filling it may take longer than a request is given."""
    with TemporaryDirectory() as folder:
        path = str(Path(folder, "db"))
        with closing(Database(path, patient=True)) as database:
            yield Services(Resources(database))
