"""The default routes, read from the system's own table, so that nothing is sent to find them."""

import re
import subprocess
import sys
from pathlib import Path

# For each system, how to list the table, and the row of a default route.
COMMANDS = {"win32": ("route", "print", "-4"), "darwin": ("netstat", "-rn", "-f", "inet")}
ROWS = {
    "linux": r"^(?P<way>\S+)\s+0{8}\s+(?:\w+\s+){4}(?P<metric>\d+)\s+0{8}\s",
    "win32": r"^ *0\.0\.0\.0 +0\.0\.0\.0 +\S.*? +(?P<way>[\d.]+) +(?P<metric>\d+)\s*$",
    # Only those with a gateway, since a virtual machine's bridge has one without.
    "darwin": r"^default +[\d.]+ +\w+ +(?:\d+ +\d+ +)?(?P<way>\w+)(?P<metric>)",
}


def default_routes() -> list[str]:
    try:
        if command := COMMANDS.get(sys.platform):
            table = subprocess.run(command, capture_output=True, timeout=5).stdout
        else:
            table = Path("/proc/net/route").read_bytes()
    except (OSError, subprocess.TimeoutExpired):
        return []
    return defaults_in(table.decode("ascii", "replace"), sys.platform)


def defaults_in(table: str, platform: str) -> list[str]:
    """Each one's adapter, the preferred one first: by its name, or on Windows by its address."""
    rows = re.finditer(ROWS.get(platform, ROWS["linux"]), table, re.MULTILINE)
    return [row["way"] for row in sorted(rows, key=lambda row: int(row["metric"] or 0))]
