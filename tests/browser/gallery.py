"""Photographs every screen at four sizes: python -m tests.browser.gallery FOLDER [TOUR...]

SIZES="sideways phone" takes fewer. A language code, in place of a tour, takes every screen in it.
"""

import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from tests.browser.player import SIZES, Player
from tests.browser.tours import addresses, every_tour
from tests.kit.chromium import launch
from tests.kit.serving import Server


def photograph(player, folder, state):
    for size in os.environ.get("SIZES", "desktop tablet sideways phone").split():
        width, height = SIZES[size]
        player.page.set_viewport_size({"width": width, "height": height})
        player.at_rest()
        player.page.screenshot(path=folder / size / f"{state}.png", full_page=True)


def by_address(player, server):
    for name, address in addresses(player, server).items():
        player.visit(address)
        yield name


def main(folder, *names):
    tours = {tour.__name__: tour for tour in every_tour()}
    with sync_playwright() as playwright, launch(playwright) as browser:
        for name in names or [*tours, "de"]:
            with TemporaryDirectory() as scratch, Server(Path(scratch, "db")) as server:
                locale, prefix = ("en-US", "") if name in tours else (name, f"{name}-")
                player = Player(
                    browser, server.url, painted=True, device_scale_factor=2, locale=locale
                )
                for state in tours.get(name, by_address)(player, server):
                    photograph(player, Path(folder), prefix + state)
                player.context.close()
                print(name, *player.unexcused_errors())


if __name__ == "__main__":
    main(*sys.argv[1:])
