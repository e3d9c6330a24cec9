"""Chromium, for the benchmarks and the tests."""

import shutil
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, Playwright, Request

SPEED = 400

# Shortens the page's pauses, and leaves everything else as it is.
HURRY = f"""{{
  const wait = setTimeout;
  window.setTimeout = (then, time, ...rest) =>
    wait(then, time <= 4000 ? time / {SPEED} : time, ...rest);
}}"""

TAPPER = Path(__file__).with_name("tapper.js").read_text(encoding="utf-8")


def launch(playwright: Playwright, *flags: str) -> Browser:
    return playwright.chromium.launch(**how_to_launch(*flags))


def how_to_launch(*flags: str) -> dict[str, Any]:
    # The headless shell is Chromium without its windows, and starts three times as fast.
    names = ("chromium-headless-shell", "chromium", "chromium-browser")
    found = next(filter(None, map(shutil.which, names)), None)
    quiet = ["--disable-background-networking", "--disable-component-update", "--disable-gpu"]
    return {"executable_path": found, "args": [*quiet, *flags]}


def weight(requests: list[Request]) -> int:
    """Bytes on the wire, headers included."""
    sizes = [request.sizes() for request in requests]
    return sum(size["responseBodySize"] + size["responseHeadersSize"] for size in sizes)
