"""A box as an array of pixels, for the environment's videos."""

import numpy as np
from numpy.typing import NDArray

from shutbox.engine import rack
from shutbox.engine.dice import Dice
from shutbox.engine.rules import Rules
from shutbox.engine.tiles import Mask

Pixels = NDArray[np.uint8]

FELT, WOOD, SHADOW, IVORY, INK = (
    (23, 69, 47),
    (236, 211, 160),
    (60, 44, 24),
    (253, 247, 231),
    (42, 23, 10),
)
CELL, SCALE = 12, 4
# Each digit is five rows of three dots, and a row is one octal figure.
DIGITS = (0o75557, 0o26227, 0o71747, 0o71717, 0o55711, 0o74717, 0o74757, 0o71111, 0o75757, 0o75717)


def picture(rules: Rules, open: Mask, dice: Dice) -> Pixels:
    """By [row, column, colour]. The dice are below the tiles."""
    cells = rules.rows + 1, max(rules.tiles, rules.dice)
    pixels = np.full((cells[0] * CELL, cells[1] * CELL, 3), FELT, np.uint8)
    for line, row in enumerate(rack.rows_as_drawn(rules)):
        for place, tile in enumerate(row):
            colour = WOOD if open >> (tile - 1) & 1 else SHADOW
            _draw(pixels[line * CELL :, place * CELL :], rack.shown(rules.tiles, tile), colour)
    for place, face in enumerate(dice):
        _draw(pixels[rules.rows * CELL :, place * CELL :], face, IVORY)
    return pixels.repeat(SCALE, axis=0).repeat(SCALE, axis=1)


def _draw(corner: Pixels, number: int, colour: tuple[int, int, int]) -> None:
    corner[1:CELL, 1:CELL] = colour
    for place, digit in enumerate(text := str(number)):
        dots = np.array(list(f"{DIGITS[int(digit)]:015b}")).reshape(5, 3) == "1"
        left = 7 - 2 * len(text) + 4 * place
        corner[4:9, left : left + 3][dots] = INK
