"""RHEL 9 has SQLite 3.34, the oldest that Shutbox runs on."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.conftest import needs

ROOT = Path(__file__).parents[1]
LIBRARY = ROOT / ".venv/oldest-sqlite/lib/libsqlite3.so.0"
TESTS = [
    "visitors/test_erasure.py",
    "visitors/test_joining_histories.py",
    "visitors/test_export.py",
    "visitors/test_past_games.py",
    "games/test_uploads.py",
    "daily/test_boards.py",
    "daily/test_puzzles.py",
    "clubs/test_with_everything_else.py",
    "test_classes.py",
]
# Python was built for a newer SQLite, and must not look for functions that it never calls.
RUN = """
import os, sys
sys.setdlopenflags(os.RTLD_LAZY)
import sqlite3, pytest
assert sqlite3.sqlite_version == "3.34.0"
sys.exit(pytest.main(sys.argv[1:]))"""


@pytest.mark.long
def test_the_queries_run_on_the_oldest_sqlite(tmp_path):
    needs("SQLite 3.34", LIBRARY.exists())
    files = [f"tests/server/{name}" for name in TESTS]
    options = ["-q", "-p", "no:cacheprovider", f"--basetemp={tmp_path}", "-k", "not postgres"]
    ran = subprocess.run(
        [sys.executable, "-c", RUN, *options, *files],
        cwd=ROOT,
        env=os.environ | {"LD_PRELOAD": str(LIBRARY)},
        capture_output=True,
        text=True,
    )
    assert ran.returncode == 0, ran.stdout + ran.stderr
