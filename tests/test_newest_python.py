import subprocess
from pathlib import Path

import pytest

from tests.conftest import needs

ROOT = Path(__file__).parents[1]
NEWEST = ROOT / ".venv/newest-python"
# Between them: every command, the server as a process, SQLite, the library and the records.
QUICK = [
    "tests/cli/test_records.py",
    "tests/cli/test_serve.py",
    "tests/released/test_released.py",
    "tests/test_docs.py",
]


@pytest.mark.long
def test_a_quick_part_passes_on_the_newest_python(tmp_path):
    needs("The newest Python", (NEWEST / ".installed").exists())
    command = [NEWEST / "bin/python", "-m", "pytest", "-q", "-p", "no:cacheprovider"]
    ran = subprocess.run(
        [*command, f"--basetemp={tmp_path}", *QUICK], cwd=ROOT, capture_output=True, text=True
    )
    assert ran.returncode == 0, ran.stdout + ran.stderr
