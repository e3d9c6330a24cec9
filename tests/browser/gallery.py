"""Photographs every screen at four sizes: python -m tests.browser.gallery FOLDER [TOUR...]

SIZES="sideways phone" takes fewer.
"""

import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from tests.browser.player import SIZES, Player, launch
from tests.browser.tours import TOURS
from tests.kit.serving import Server


def photograph(player, folder, state):
    for size in os.environ.get("SIZES", "desktop tablet sideways phone").split():
        width, height = SIZES[size]
        player.page.set_viewport_size({"width": width, "height": height})
        player.at_rest()
        player.page.screenshot(path=folder / size / f"{state}.png", full_page=True)


def main(folder, *names):
    with sync_playwright() as playwright, launch(playwright) as browser:
        for tour in TOURS:
            if names and tour.__name__ not in names:
                continue
            with TemporaryDirectory() as scratch, Server(Path(scratch, "db")) as server:
                player = Player(browser, server.url, device_scale_factor=2)
                for state in tour(player, server):
                    photograph(player, Path(folder), state)
                player.context.close()
                print(tour.__name__, *player.errors)


if __name__ == "__main__":
    main(*sys.argv[1:])
