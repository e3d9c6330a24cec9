"""The size of the device's engine, and its speed in Chromium with the processor slowed."""

from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from tests.kit.chromium import launch
from tests.kit.page_files import bundled, engine_size

TIMER = Path(__file__).with_name("_device.js").read_text(encoding="utf-8")
SLOWED = 4
GAMES = 20

SEATS = [{"name": "Ann"}, {"computer": "hard"}]
TABLES = {
    "A hard match": {"format": "match", "level": "hard"},
    "Twelve tiles, multiplying too": {
        "format": "rounds",
        "rules": {"tiles": 12, "operations": ["add", "multiply"]},
        "seats": SEATS,
    },
    "Two rows of nine": {"format": "rounds", "rules": {"rows": 2}, "seats": SEATS},
    "Two rows of nine, multiplying too": {
        "format": "rounds",
        "rules": {"rows": 2, "operations": ["add", "multiply"]},
        "seats": SEATS,
    },
    "The long game on twelve tiles": {"format": "long", "rules": {"tiles": 12}, "seats": SEATS},
}


def timed(browser: Browser, settings: object) -> dict[str, float]:
    """Slowing doesn't reach a worker, so the engine runs on the page's thread."""
    with browser.new_context() as context:
        page = context.new_page()
        page.add_script_tag(content=f"const engine = {bundled('device/api.js')}")
        context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWED})
        times: dict[str, float] = page.evaluate(TIMER, {"settings": settings, "games": GAMES})
        return times


def main() -> None:
    print(f"The device's engine: {engine_size():,} bytes (target 14,000 at most)")
    with sync_playwright() as playwright, launch(playwright) as browser:
        for name, settings in TABLES.items():
            times = timed(browser, settings)
            print(
                f"{name}: first solve {times['first']:.0f} ms, a game's last answer "
                f"{times['last']:.0f} ms, the worst answer {times['worst']:.0f} ms (target 100)"
            )


if __name__ == "__main__":
    main()
