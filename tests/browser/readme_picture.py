"""Renews the README's picture of four phones: python -m tests.browser.readme_picture"""

import struct
import zlib
from base64 import b64decode, b64encode
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from playwright.sync_api import sync_playwright

from tests.browser.player import Player
from tests.browser.tours.lesson import a_pair
from tests.browser.tours.match import a_match
from tests.browser.tours.review import a_mistake_explained
from tests.browser.tours.table import races
from tests.kit.chromium import launch
from tests.kit.serving import Server

PICTURE = Path(__file__).parents[2] / "docs/shutbox.png"
STOPS = {
    "complete": a_match,
    "race-thrown": races,
    "lesson-line": a_pair,
    "review": a_mistake_explained,
}
WIDTH, HEIGHT, MARGIN = 450, 800, 8

PIXELS = """async ([png, width, height]) => {
  const image = Object.assign(new Image(), { src: `data:image/png;base64,${png}` });
  await image.decode();
  const canvas = new OffscreenCanvas(width, height).getContext("2d");
  canvas.imageSmoothingQuality = "high";
  canvas.drawImage(image, 0, 0, width, height);
  const { data } = canvas.getImageData(0, 0, width, height);
  return btoa(Array.from(data, (byte) => String.fromCharCode(byte)).join(""));
}"""


def photograph(browser, stop, tour):
    with TemporaryDirectory() as scratch, Server(Path(scratch, "db")) as server:
        player = Player(browser, server.url, painted=True, device_scale_factor=2.5, locale="en-US")
        next(each for each in tour(player, server) if each == stop)
        player.at_rest()
        png = b64encode(player.page.screenshot()).decode()
        rgba = b64decode(player.context.new_page().evaluate(PIXELS, [png, WIDTH, HEIGHT]))
        player.context.close()
    rgb = np.frombuffer(rgba, np.uint8).reshape(HEIGHT, WIDTH, 4)[..., :3]
    return np.pad(rgb, [(0, 0), (MARGIN, MARGIN), (0, 0)], constant_values=255)


def in_256_colours(pixels):
    """The palette, and each pixel's place in it. It keeps halving the most varied group."""

    def group(members):
        spread = pixels[members].var(axis=0) * len(members) ** 0.6  # or buttons would show bands
        return spread.sum(), spread.argmax(), members

    groups = [group(np.arange(len(pixels)))]
    while len(groups) < 256:
        groups.sort(key=lambda each: each[0])
        _, channel, members = groups.pop()
        low = pixels[members, channel] <= pixels[members, channel].mean()
        groups += [group(members[low]), group(members[~low])]
    places = np.empty(len(pixels), np.uint8)
    for place, (*_, members) in enumerate(groups):
        places[members] = place
    return np.uint8([pixels[members].mean(axis=0).round() for *_, members in groups]), places


def as_png(image):
    """With a palette, since the browser's own files are several times as heavy."""
    height, width, _ = image.shape
    palette, places = in_256_colours(image.reshape(-1, 3))
    rows = np.pad(places.reshape(height, width), [(0, 0), (1, 0)])  # each begins with its filter
    chunks = [
        b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 3, 0, 0, 0),
        b"PLTE" + palette.tobytes(),
        b"IDAT" + zlib.compress(rows.tobytes(), 9),
        b"IEND",
    ]
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
        for chunk in chunks
    )


if __name__ == "__main__":
    with sync_playwright() as playwright, launch(playwright) as browser:
        phones = [photograph(browser, stop, tour) for stop, tour in STOPS.items()]
    PICTURE.write_bytes(as_png(np.hstack(phones)))
