"""The real server in a process of its own."""

import re
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

NEVER_MET = 1_000_000  # the limiter is on, as it is in use, but refuses nothing


@contextmanager
def serving(
    db: str,
    port: int = 0,
    workers: int = 1,
    rate_limit: int = NEVER_MET,
    source: str | None = None,
    empty_route: bool = True,
) -> Iterator[tuple["subprocess.Popen[str]", int]]:
    """Yields the process and its port, and ends it with kill -9. `source` holds another version."""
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
    # With the empty route, each of the pool's workers loads the whole server as it starts.
    module = "tests.kit.with_empty_route" if empty_route and not source else "shutbox"
    command = [sys.executable, "-m", module, *flags]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True, cwd=source
    ) as server:
        try:
            ready = server.stdout and re.search(r":(\d+)", server.stdout.readline())
            if not ready:
                raise SystemExit("The server did not start.")
            yield server, int(ready[1])
        finally:
            server.kill()


def source_at(commit: str, folder: str) -> str:
    """Unpacks another version there, from git. It must be one with no page to build."""
    archive = subprocess.check_output(["git", "archive", f"{commit}:src"])
    subprocess.run(["tar", "-x"], input=archive, cwd=folder, check=True)
    return folder


def descendants(pid: int) -> list[int]:
    found = []
    for listing in Path(f"/proc/{pid}/task").glob("*/children"):
        with suppress(OSError):  # the thread has just ended
            found += [int(child) for child in listing.read_text().split()]
    return found + [each for child in found for each in descendants(child)]


def pool_workers(pid: int) -> list[int]:
    """Not uvicorn's own, which load its parser, nor Python's tracker of resources."""
    found = []
    for each in descendants(pid):
        with suppress(OSError):
            if b"spawn_main" in Path(f"/proc/{each}/cmdline").read_bytes():
                found += [] if Path(f"/proc/{each}/maps").read_text().count("httptools") else [each]
    return found


def resident_kb(process: "subprocess.Popen[str]") -> int:
    """With its workers. Pages that they share are counted for each."""
    total = 0
    for pid in (process.pid, *descendants(process.pid)):
        with suppress(OSError, IndexError):
            total += int(Path(f"/proc/{pid}/status").read_text().split("VmRSS:")[1].split()[0])
    return total
