"""The real server in a process of its own."""

import re
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

NEVER_MET = 1_000_000  # the limiter is on, as it is in use, but refuses nothing


@contextmanager
def serving(
    db: str, port: int = 0, workers: int = 1, rate_limit: int = NEVER_MET
) -> Iterator[tuple["subprocess.Popen[str]", int]]:
    """Yields the process and its port, and ends it with kill -9."""
    flags = [
        "--db",
        db,
        "--port",
        str(port),
        "--workers",
        str(workers),
        "--rate-limit",
        str(rate_limit),
    ]
    command = [sys.executable, "-m", "tests.kit.with_empty_route", *flags]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    ) as server:
        try:
            ready = server.stdout and re.search(r":(\d+)", server.stdout.readline())
            if not ready:
                raise SystemExit("The server did not start.")
            yield server, int(ready[1])
        finally:
            server.kill()


def resident_kb(process: "subprocess.Popen[str]") -> int:
    return int(Path(f"/proc/{process.pid}/status").read_text().split("VmRSS:")[1].split()[0])
