import os
import signal
import time
from contextlib import closing
from functools import partial
from pathlib import Path

import pytest

from shutbox.engine.rule_errors import SettingsError
from shutbox.engine.rules import Rules
from shutbox.server.process import work_pool
from shutbox.server.process.work_pool import WorkerLostError, WorkPool


@pytest.fixture
def run():
    with closing(WorkPool()) as pool:
        yield lambda *call, **named: pool.submit(partial(*call, **named)).result()


def test_a_job_runs_elsewhere_and_its_error_comes_back_whole(run):
    assert run(os.getpid).result not in (None, os.getpid())
    error = run(Rules, tiles=13).error
    assert (type(error), error.code, str(error)[:7]) == (SettingsError, "tile-too-high", "Tile 13")
    assert run(sum, range(10**6)).seconds > 0


def test_a_worker_that_dies_idle_or_at_work_is_replaced(run, tmp_path):
    os.kill(first := run(os.getpid).result, signal.SIGKILL)
    assert run(os.getpid).result not in (None, first)
    folder = repr(str(tmp_path))
    dies_once = f"import os\nif os.path.exists({folder}): os.rmdir({folder}); os._exit(1)"
    assert run(exec, dies_once).error is None
    assert not tmp_path.exists()
    assert isinstance(run(os._exit, 1).error, WorkerLostError)
    assert run(abs, -1).result == 1


def test_a_frozen_worker_is_killed_even_if_its_job_is_too_big_to_send(run, monkeypatch):
    os.kill(run(os.getpid).result, signal.SIGSTOP)
    with monkeypatch.context() as patch:
        patch.setattr(work_pool, "LONGEST_JOB_SECONDS", 0.05)
        assert isinstance(run(len, bytes(4 << 20)).error, WorkerLostError)
    assert run(abs, -1).result == 1


def test_a_worker_that_overruns_is_killed_and_its_time_is_charged(run, monkeypatch):
    stuck = run(os.getpid).result
    with monkeypatch.context() as patch:
        patch.setattr(work_pool, "LONGEST_JOB_SECONDS", 0.05)
        done = run(time.sleep, 600)
    assert (type(done.error), done.seconds >= 0.05) == (WorkerLostError, True)
    assert not Path(f"/proc/{stuck}").exists()
    assert run(abs, -1).result == 1
