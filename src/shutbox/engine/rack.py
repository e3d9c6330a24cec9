"""How a box's tiles stand: in one row, or in two, with a back tile hidden behind each front one.

A tile is named by its id. A front tile's id is the number that it shows, and a back tile's is that
number plus the length of a row. The back row runs the other way, so 9 stands behind 1.
Here `tiles` is always the length of a row.
"""

from collections.abc import Container, Iterator, Sequence
from functools import cache
from itertools import product

from shutbox.engine.rules import Rules
from shutbox.engine.tiles import Mask, mask_of, tiles_of, up_to


def shown(tiles: int, tile: int) -> int:
    return (tile - 1) % tiles + 1


def numbers(rules: Rules, mask: Mask) -> list[int]:
    """What some tiles show, lowest first."""
    return sorted(shown(rules.tiles, tile) for tile in tiles_of(mask))


def total(rules: Rules, mask: Mask) -> int:
    """What some tiles add up to."""
    return sum(tiles_of(mask)) - rules.tiles * (mask >> rules.tiles).bit_count()


def numbers_in_sight(rules: Rules, open: Mask) -> Sequence[int]:
    if rules.rows == 1:
        return tiles_of(open)
    front, back = open & up_to(rules.tiles), open >> rules.tiles
    return tiles_of(front) + tiles_of(back & ~_mirrored(rules.tiles, front))


def in_front_of(tiles: int, mask: Mask) -> Mask:
    """The front tiles that hide any of these."""
    return _mirrored(tiles, mask >> tiles)


def height(tiles: int, move: Mask) -> tuple[int, Mask]:
    """The order "highest tiles first": by the numbers shown, and then front tiles before back."""
    front, back = move & up_to(tiles), move >> tiles
    # In base 4, each number outweighs all the lower ones, even if they are shown twice.
    return int(f"{front:b}", 4) + int(f"{back:b}", 4), front


@cache
def _mirrored(tiles: int, row: Mask) -> Mask:
    """The numbers that stand at the same places in the other row."""
    return mask_of(tiles + 1 - number for number in tiles_of(row))


@cache
def columns(tiles: int, rows: int) -> list[dict[Mask, int]]:
    """For each place along the rod, the ways that it can be open, and the number then in sight."""
    if rows == 1:
        return [{mask_of([number]): number} for number in range(1, tiles + 1)]
    pairs = ((front, tiles + 1 - front) for front in range(1, tiles + 1))
    return [
        {mask_of([tiles + back]): back, mask_of([front, tiles + back]): front}
        for front, back in pairs
    ]


def rows_as_drawn(rules: Rules) -> list[range]:
    """Each row's ids from left to right, with any back row above the front one."""
    return [range(2 * rules.tiles, rules.tiles, -1), range(1, rules.tiles + 1)][-rules.rows :]


def position_count(rules: Rules) -> int:
    """As if every tile began open."""
    count: int = (rules.rows + 1) ** rules.tiles
    return count


def positions(rules: Rules) -> list[Mask]:
    """All that have no tile open that begins shut, in order from the shut box."""
    return sorted(positions_showing(rules, set(numbers(rules, rules.fresh))))


def positions_showing(rules: Rules, only: Container[int]) -> Iterator[Mask]:
    """Every position with no other number in sight, the shut box among them."""
    ways = (
        [0, *(open for open, number in column.items() if number in only)]
        for column in columns(rules.tiles, rules.rows)
    )
    return map(sum, product(*ways))
