"""A set of tiles is a bitmask, with tile n at bit n - 1."""

from collections.abc import Iterable
from functools import lru_cache

Mask = int
Tiles = tuple[int, ...]


def mask_of(tiles: Iterable[int]) -> Mask:
    return sum(1 << (tile - 1) for tile in set(tiles))


@lru_cache(maxsize=1 << 13)  # twice every position of twelve tiles
def tiles_of(mask: Mask) -> Tiles:
    """The tiles in a mask, lowest first."""
    return tuple(bit + 1 for bit in range(mask.bit_length()) if mask >> bit & 1)


def up_to(tile: int) -> Mask:
    return (1 << tile) - 1
