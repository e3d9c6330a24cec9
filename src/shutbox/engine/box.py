"""One box: how many dice may be thrown, what a throw may shut, and what is left."""

from functools import lru_cache, partial
from typing import Any, NamedTuple, TypeVar

from shutbox.engine import rack
from shutbox.engine.dice import Dice
from shutbox.engine.operations import totals
from shutbox.engine.rules import Rules
from shutbox.engine.tiles import Mask, mask_of, tiles_of, up_to

# Under these, the face of each die matters as well as the total.
COVERS_BY_FACES = ("faces", "single")

Penalty = TypeVar("Penalty", bound=Any)


class Covers(NamedTuple):
    """Every set of tiles that a throw could shut, highest tiles first.

    A move fits a position if, of the tiles that it `reads`, just its own are open. It reads its own
    tiles, and any that stand in front of them.
    """

    moves: tuple[Mask, ...]
    reads: tuple[Mask, ...]


def low_numbers(rules: Rules) -> range:
    """No rule allows one die while any other number is in sight."""
    return range(1, rules.highest_face + 1)


def counts(rules: Rules, open: Mask) -> tuple[int, ...]:
    """The numbers of dice that may be thrown, the full throw first."""
    in_sight = rack.numbers_in_sight(rules, open)
    if rules.dice == 1 or max(in_sight, default=0) > rules.highest_face:
        return (rules.dice,)
    total = sum(in_sight)
    match rules.one_die:
        case "never":
            allowed, compulsory = False, False
        case "high-shut":
            allowed, compulsory = True, False
        case "high-shut-forced":
            allowed, compulsory = True, True
        case "forced":
            allowed, compulsory = True, total < rules.highest_face
        case "low-total":
            allowed, compulsory = total <= rules.highest_face, False
        case "low-total-forced":
            allowed, compulsory = total <= rules.highest_face, True
        case "lone-one":
            allowed, compulsory = total == 1, True
    if not allowed:
        return (rules.dice,)
    return (1,) if compulsory else (rules.dice, 1)


@lru_cache(maxsize=512)
def covers(rules: Rules, dice: Dice) -> Covers:
    if sum(dice) == rules.bust:
        return Covers((), ())
    made = frozenset(totals(rules.operations, dice).values())
    faces = tuple(sorted(dice)) if rules.cover in COVERS_BY_FACES else ()
    return _covers(rules.tiles, rules.rows, rules.cover, made, faces)


def moves(rules: Rules, open: Mask, dice: Dice) -> tuple[Mask, ...]:
    """The legal moves, highest tiles first. With none, the throw is a miss."""
    needed = required(rules, open)
    return tuple(
        move
        for move, reads in zip(*covers(rules, dice), strict=True)
        if open & reads == move and move & needed == needed
    )


def required(rules: Rules, open: Mask) -> Mask:
    """The tile, if any, that the next move must include."""
    return mask_of([rules.first]) if rules.first and open == rules.fresh else 0


def penalty(rules: Rules, open: Mask) -> int:
    left = 0
    for tile in tiles_of(open):
        left = with_tile(rules, left, tile)
    return left


def with_tile(rules: Rules, lower: Penalty, tile: int) -> Penalty:
    """The penalty once a higher tile is left open too. Works on a whole array of them as well."""
    # Of two rows, the front one counts double.
    worth = rack.shown(rules.tiles, tile) * (rules.rows if tile <= rules.tiles else 1)
    scale, step = {"sum": (1, worth), "count": (1, 1), "digits": (10 ** len(str(tile)), tile)}[
        rules.scoring
    ]
    higher: Penalty = lower * scale + step
    return higher


@lru_cache(maxsize=512)
def _covers(tiles: int, rows: int, cover: str, made: frozenset[int], faces: Dice) -> Covers:
    most_tiles = {"any": tiles * rows, "two": 2, "faces": 1, "single": 1}[cover]
    wanted = made.union(faces) if cover == "single" else made
    found = {split for total in wanted for split in _splits(total, tiles, tiles * rows, most_tiles)}
    if cover == "faces" and len(set(faces)) == len(faces) and mask_of(faces) <= up_to(tiles):
        found.add(mask_of(faces))
    in_order = tuple(sorted(found, key=partial(rack.height, tiles), reverse=True))
    return Covers(in_order, tuple(move | rack.in_front_of(tiles, move) for move in in_order))


@lru_cache(maxsize=4096)
def _splits(total: int, tiles: int, highest: int, most: int) -> tuple[Mask, ...]:
    """The sets of at most `most` tiles, with ids up to `highest`, whose numbers make `total`."""
    if total == 0:
        return (0,)
    if total > most * tiles:
        return ()
    return tuple(
        mask_of([tile]) | rest
        for tile in range(highest, 0, -1)
        if (number := rack.shown(tiles, tile)) <= total
        # No more tiles can be taken than are left, and saying so lets equal calls share the cache.
        for rest in _splits(total - number, tiles, tile - 1, min(most, tile) - 1)
    )
