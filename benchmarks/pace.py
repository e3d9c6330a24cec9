"""Taps and seconds for a medium match at each pace, and the weight of the first screen."""

import json
from pathlib import Path
from statistics import fmean, stdev
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, Request, sync_playwright

from tests.kit.chromium import HURRY, TAPPER, launch, weight
from tests.kit.server_process import serving

# Taps are counted over many matches with the pauses cut out, and seconds over a few in real time.
COUNTED, TIMED = 40, 4

# Each pace's settings, and its targets.
PACES = {
    "Usual": ({}, "at most 80 taps, in about 60 s"),
    "Quick play": ({"speed": "quick"}, "at most 35 taps"),
}


def play(browser: Browser, url: str, settings: dict[str, str], hurry: bool) -> dict[str, float]:
    with browser.new_context(viewport={"width": 360, "height": 640}) as context:
        context.add_init_script(f"localStorage.shutbox ??= '{json.dumps(settings)}'")
        if hurry:
            context.add_init_script(HURRY)
        page = context.new_page()
        page.goto(url)
        played: dict[str, float] = page.evaluate(
            TAPPER, {"quick": "speed" in settings, "until": "You scored"}
        )
        return played


def mean(values: list[float]) -> str:
    """With its standard error."""
    return f"{fmean(values):.1f} ± {stdev(values) / len(values) ** 0.5:.1f}"


def first_screen(browser: Browser, url: str) -> str:
    requests: list[Request] = []
    with browser.new_context(service_workers="block") as context:
        context.on("request", lambda request: requests.append(request))
        context.new_page().goto(url, wait_until="networkidle")
        return f"{weight(requests) / 1000:.1f} KB in {len(requests)} requests"


def main() -> None:
    with (
        TemporaryDirectory() as folder,
        serving(str(Path(folder, "db"))) as (_, port),
        sync_playwright() as playwright,
        launch(playwright) as browser,
    ):
        url = f"http://127.0.0.1:{port}/"
        print(f"First screen: {first_screen(browser, url)} (target 40 KB at most)")
        for name, (settings, target) in PACES.items():
            taps = [play(browser, url, settings, hurry=True)["taps"] for _ in range(COUNTED)]
            seconds = [play(browser, url, settings, hurry=False)["seconds"] for _ in range(TIMED)]
            print(f"{name}: {mean(taps)} taps and {mean(seconds)} s a match (target {target})")


if __name__ == "__main__":
    main()
