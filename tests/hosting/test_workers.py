"""Real servers, whose processes are killed."""

import json
import os
import re
import signal
import socket
import subprocess
import sys
import time
from contextlib import ExitStack
from pathlib import Path

import pytest

from tests.kit.server_process import descendants, pool_workers
from tests.kit.serving import SHUTBOX, process
from tests.kit.visitor import PATIENCE_SECONDS, Visitor, accepted

# Its advice never comes. Each worker runs this script too, as it starts.
STUCK = """
import sys, time
from pathlib import Path
from shutbox.odds.analysis import advice
def stuck(*_):
    Path(__file__).with_name("begun").touch()
    time.sleep(600)
advice.fits = stuck
if __name__ == "__main__":
    from shutbox.cli import main
    main()"""


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def is_running(pid):
    try:
        return "zombie" not in Path(f"/proc/{pid}/status").read_text()
    except OSError:
        return False


@pytest.mark.parametrize("workers", [1, 2])
@pytest.mark.parametrize("stop", [signal.SIGKILL, signal.SIGTERM])
def test_no_process_outlives_the_server_even_in_the_middle_of_a_job(tmp_path, workers, stop):
    (script := tmp_path / "serve.py").write_text(STUCK)
    flags = ("--port", 0, "--db", tmp_path / "db", "--workers", workers)
    with (
        process(*flags, command=[sys.executable, script]) as (server, url),
        socket.create_connection(("127.0.0.1", int(url.rpartition(":")[2]))) as link,
    ):
        link.sendall(b'GET /api/advice?question={"open":[1]} HTTP/1.1\r\nHost: localhost\r\n\r\n')
        wait_until((tmp_path / "begun").exists)
        family = [server.pid, *descendants(server.pid)]
        assert pool_workers(server.pid)
        server.send_signal(stop)
        wait_until(lambda: not any(map(is_running, family)))


def test_a_lost_server_process_is_logged_and_replaced(tmp_path):
    flags = ("--port", 0, "--db", tmp_path / "db", "--workers", 2)
    with process(*flags, stderr=subprocess.PIPE) as (server, url), Visitor(url) as ann:
        ann.headers["Connection"] = "close"
        game = ann.start()
        commands = {
            pid: Path(f"/proc/{pid}/cmdline").read_text() for pid in descendants(server.pid)
        }
        lost = [pid for pid, command in commands.items() if "spawn_main" in command]
        # Until one answers from a thread of its own, uvicorn would wait a minute for it to start.
        wait_until(lambda: all(len(list(Path(f"/proc/{pid}/task").iterdir())) > 1 for pid in lost))
        for pid in lost:
            os.kill(pid, signal.SIGKILL)
        assert any(re.search(rf"\[({lost[0]}|{lost[1]})\] died", line) for line in server.stderr)
        assert ann.act(game, type="roll")["seq"] == 1


def test_more_connections_are_held_than_the_shell_allows(tmp_path):
    limited = ["sh", "-c", 'ulimit -Sn 256; exec "$@"', "sh", *SHUTBOX]
    with (
        process("--port", 0, "--db", tmp_path / "db", command=limited) as (_, url),
        Visitor(url) as ann,
        ExitStack() as links,
    ):
        for _ in range(300):
            link = socket.create_connection(("127.0.0.1", ann.base_url.port), PATIENCE_SECONDS)
            links.enter_context(link).sendall(
                b"GET /api/variants HTTP/1.1\r\nHost: localhost\r\n\r\n"
            )
            assert link.recv(12) == b"HTTP/1.1 200"
        assert accepted(ann.get("/advice", params={"question": json.dumps({"open": [1]})}))["fits"]
