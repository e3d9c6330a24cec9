"""Real workers, made slow or broken by a script that each runs as it starts."""

import os
import re
import signal
import subprocess
import sys
from contextlib import contextmanager
from multiprocessing import Pipe
from types import SimpleNamespace

from shutbox.server import workers
from tests.kit.visitor import Visitor

SCRIPT = """
import os, sys, time
from pathlib import Path
here = Path(__file__).parent
if __name__ == "__main__":
    from shutbox.cli import main
    from shutbox.server import workers
    {in_the_parent}
    main()
else:
    {in_a_worker}
"""
WAITS = 'while not (here / "go").exists(): time.sleep(0.02)'


@contextmanager
def serving(folder, in_a_worker, in_the_parent=""):
    script = folder / "serve.py"
    script.write_text(SCRIPT.format(in_a_worker=in_a_worker, in_the_parent=in_the_parent))
    command = [sys.executable, script, "--port", "0", "--db", folder / "db", "--workers", "2"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, **pipes) as server:
        try:
            yield server
        finally:
            (folder / "go").touch()
            server.terminate()


def test_a_slow_start_is_reported_and_waited_for_and_a_lost_worker_is_replaced(tmp_path):
    with serving(tmp_path, WAITS, "workers.SLOW_SECONDS = 0") as server:
        lost, _ = (
            int(re.search(r"Worker (\d+) is still starting", server.stderr.readline())[1])
            for _ in range(2)
        )
        (tmp_path / "go").touch()
        with Visitor(re.search(r"http://\S+", server.stdout.readline())[0]) as ann:
            ann.headers["Connection"] = "close"
            assert ann.get("/health").status_code == 200
            os.kill(lost, signal.SIGKILL)
            assert re.search(f"Worker {lost} .*-9.* Starting another", server.stderr.readline())
            assert ann.get("/health").status_code == 200


def test_a_worker_that_cannot_start_stops_the_server_and_says_why(tmp_path):
    spoils = 'own = here / str(os.getpid()); own.write_text("Dear diary"); own.replace(here / "db")'
    with serving(tmp_path, spoils) as server:
        out, err = server.communicate()
    assert (server.returncode, out) == (1, "")
    assert "is not a Shutbox database" in err
    assert "could not start" in err.splitlines()[-1]
    assert "Traceback" not in err


def test_a_start_that_never_ends_is_given_up(tmp_path):
    with serving(tmp_path, WAITS, "workers.START_SECONDS = 0") as server:
        _, err = server.communicate()
    assert (server.returncode, "did not start within" in err) == (1, True)


def test_a_worker_is_hung_only_once_it_has_started_and_then_stays_silent(monkeypatch):
    ours, its = Pipe()
    worker = SimpleNamespace(pid=1, exitcode=None, parent_conn=ours)
    life = workers.Life(began=1)

    def fault_at(seconds):
        monkeypatch.setattr(workers, "monotonic", lambda: seconds)
        return workers.fault_of(worker, life)

    with ours, its:
        assert [fault_at(seconds) for seconds in (1, 6, 200)] == [None] * 3
        its.recv()
        assert not its.poll()
        its.send(True)
        assert [fault_at(seconds) for seconds in (201, 400, 409)] == [None] * 3
        assert fault_at(411) == "gave no answer for 10 s"
