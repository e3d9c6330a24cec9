"""A box in the terminal: how it is drawn, what is asked, and how typed tiles are read.

People go by the numbers that tiles show, not by ids, so a back tile is written b3.
"""

import re

from rich.text import Text

from shutbox.cli import output
from shutbox.engine import box, rack
from shutbox.engine.dice import Dice
from shutbox.engine.operations import totals
from shutbox.engine.rules import Rules
from shutbox.engine.tiles import Mask, Tiles, mask_of, tiles_of
from shutbox.engine.typed import numbers

TILE_WIDTH = 6
LONGEST_LINE = 12
BACK_TILE = re.compile(r"b(?:ack)?\s*(\d{1,3})(?!\d)|(?<!\d)(\d{1,3})b(?!\w)", re.IGNORECASE)


def named(rules: Rules, tiles: Tiles, between: str = " ") -> str:
    return between.join(
        f"b{tile - rules.tiles}" if tile > rules.tiles else str(tile) for tile in tiles
    )


def drawn(rules: Rules, open: Mask, width: int) -> Text:
    """A row too long for a line carries on below."""
    at_once = max(1, min(LONGEST_LINE, width // TILE_WIDTH))
    lines = [
        Text(" ").join(_tile(rules, open, tile) for tile in row[start : start + at_once])
        for start in range(0, rules.tiles, at_once)
        for row in rack.rows_as_drawn(rules)
    ]
    return Text("\n").join([Text(), *lines])


def _tile(rules: Rules, open: Mask, tile: int) -> Text:
    mask, name = mask_of([tile]), named(rules, (tile,))
    if not open & mask:
        return Text("  _  ", style="dim")
    if open & rack.in_front_of(rules.tiles, mask):
        return Text(f"({name:^3})", style="dim")
    return Text(f"[{name:^3}]", style="bold #2a170a on #f1dba8")


def roll_question(rules: Rules, open: Mask) -> str:
    counts = box.counts(rules, open)
    if len(counts) > 1:
        return f"Roll {counts[0]} dice, or type 1 for one?"
    return "Roll?" if counts[0] == rules.dice else "Roll one die?"


def shut_question(rules: Rules, open: Mask, dice: Dice) -> str:
    made = list(dict.fromkeys(totals(rules.operations, dice).values()))
    if rules.cover == "single":
        question = f"Shut which one tile, for {_either(sorted({*made, *dice}))}"
    elif rules.cover == "faces":
        ways = [f"the {total}" for total in made]
        if len(set(dice)) == 2:
            ways.append(f"both {output.listed(sorted(dice), ' and ')}")
        question = f"Shut {_either(ways)}"
    else:
        which = "one or two tiles" if rules.cover == "two" else "tiles"
        question = f"Shut which {which} for {_either(made)}"
    return question + (f", taking the {rules.first}?" if box.required(rules, open) else "?")


def _either(choices: list[int] | list[str]) -> str:
    *others, last = map(str, choices)
    return f"{', '.join(others)} or {last}" if others else last


def read_move(rules: Rules, open: Mask, dice: Dice, typed: str) -> Tiles:
    """With two rows a wrong move is refused here, since the referee would name tiles by id."""
    if rules.rows == 1:
        return numbers(typed)
    tiles: list[int] = []
    for number in (int(before or after) for before, after in BACK_TILE.findall(typed)):
        tiles.append(_first_open(rules, open, tiles, number, in_front=False))
    for number in numbers(BACK_TILE.sub(" ", typed)):
        tiles.append(_first_open(rules, open, tiles, number, in_front=True))
    move, legal = mask_of(tiles), box.moves(rules, open, dice)
    if hiding := tiles_of(open & ~move & rack.in_front_of(rules.tiles, move)):
        hidden = rules.tiles + 1 - hiding[0]
        raise ValueError(f"b{hidden} is behind the {hiding[0]}, which must go first, or with it.")
    if move not in legal:
        fault = f"can't shut {named(rules, tiles_of(move), '+')}" if move else "must shut a tile"
        example = named(rules, tiles_of(legal[0]), "+")
        raise ValueError(
            f"A throw of {output.listed(dice, '+')} {fault}. It could shut {example}, for one."
        )
    return tiles_of(move)


def _first_open(rules: Rules, open: Mask, taken: list[int], number: int, in_front: bool) -> int:
    """A plain number is the front tile, and the back one once that has gone."""
    if not 1 <= number <= rules.tiles:
        raise ValueError(f"No tile shows {number}.")
    meant = (number, rules.tiles + number) if in_front else (rules.tiles + number,)
    standing = [tile for tile in meant if tile in tiles_of(open)]
    if free := [tile for tile in standing if tile not in taken]:
        return free[0]
    name = named(rules, meant[:1])
    raise ValueError(f"Tile {name} is {'named too often' if standing else 'already shut'}.")
