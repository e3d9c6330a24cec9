"""How long a newcomer on a phone waits until Roll answers. Given a commit, beside that version."""

import sys
from contextlib import ExitStack
from statistics import median
from tempfile import TemporaryDirectory, mkdtemp

from playwright.sync_api import Browser, sync_playwright

from tests.kit.chromium import launch, weight
from tests.kit.server_process import serving, source_at

TURNS = 9
SLOWED = 4
# As Chrome's own tools have them: milliseconds a request, and bytes a second.
LINES: dict[str, dict[str, float]] = {
    "Slow 4G": {"latency": 562.5, "downloadThroughput": 180_000, "uploadThroughput": 84_375},
    "Fast 4G": {"latency": 165, "downloadThroughput": 1_012_500, "uploadThroughput": 168_750},
}

# Taps Roll from the moment that it is drawn, until a tap sends a request.
TAPPING = """window.answered = new Promise((done) => {
  const tapping = setInterval(() => document.getElementById("main")?.click(), 10);
  window.fetch = (_, { method } = {}) => {
    if (method === "POST") done(performance.now(), clearInterval(tapping));
    return new Promise(() => {});
  };
})"""


def first_visit(browser: Browser, port: int, line: dict[str, float]) -> tuple[float, int]:
    """Milliseconds and bytes."""
    with browser.new_context(service_workers="block") as context:
        context.add_init_script(TAPPING)
        page = context.new_page()
        devtools = context.new_cdp_session(page)
        devtools.send("Network.enable")
        devtools.send("Network.emulateNetworkConditions", {"offline": False, **line})
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWED})
        page.goto(f"http://127.0.0.1:{port}/")
        return page.evaluate("answered"), weight(page.requests())


def main(*commits: str) -> None:
    with TemporaryDirectory() as folder, sync_playwright() as playwright, ExitStack() as stack:
        browser = stack.enter_context(launch(playwright))
        sources = {"now": None} | {each: source_at(each, mkdtemp(dir=folder)) for each in commits}
        ports = [
            stack.enter_context(serving(f"{folder}/{name}.db", source=source))[1]
            for name, source in sources.items()
        ]
        for name, line in LINES.items():
            turns = [[first_visit(browser, port, line) for port in ports] for _ in range(TURNS)]
            for version, visits in zip(sources, zip(*turns, strict=True), strict=True):
                time, size = map(median, zip(*visits, strict=True))
                print(f"{name}, {version}: {time:,.0f} ms, {size:,} bytes")


if __name__ == "__main__":
    main(*sys.argv[1:])
