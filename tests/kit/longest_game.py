"""The longest game that a server can make, and its record as Windows PowerShell saves it.

`python -m tests.kit.longest_game FILE` writes the whole of it. The tests scale up one round.
"""

import json
import sys
from pathlib import Path

from shutbox.engine.format import MOST_ROUNDS, MOST_SEATS
from shutbox.engine.formats import Stake
from shutbox.engine.plays import Roll, Shut
from shutbox.engine.rules import FACES, Rules
from shutbox.play.events import Undo
from shutbox.play.game import MOST_EVENTS, Game
from shutbox.play.records.record import record_of
from shutbox.play.setup import Seat, Setup
from shutbox.play.views import Viewpoint


def longest_record(rounds, undone=0, tiles=24):
    """Every box shuts one tile a throw and leaves the 1, so every play-off is tied too."""
    rules = Rules(tiles=tiles, dice=max(2, tiles // FACES))
    game = Game.new(Setup(Stake(rounds), rules, (Seat(),) * MOST_SEATS, real_dice=True), bytes(32))
    game = game.after([Roll(0, _faces(tiles, rules.dice)), Undo(0)] * (undone // 2), 0)
    while turn := game.position.turn:
        box = []
        for tile in (*range(rules.dice, tiles + 1), *range(2, rules.dice)):
            count = rules.dice if tile >= rules.dice else 1
            box += [Roll(turn.seat, _faces(tile, count)), Shut(turn.seat, (tile,))]
        game = game.after([*box, Roll(turn.seat, (FACES,) * rules.dice)], 0)
    return record_of(game, Viewpoint(seed_revealed=True))


def _faces(total, count):
    return tuple((total + die) // count for die in range(count))


def as_powershell(value, column=0):
    """In pieces. ConvertTo-Json indents from each opening bracket, wherever that stands."""
    if not (isinstance(value, dict | list | tuple) and value):
        yield json.dumps(value)
        return
    is_object = isinstance(value, dict)
    yield "{" if is_object else "["
    for number, each in enumerate(value):
        lead = " " * (column + 4) + (f'"{each}":  ' if is_object else "")
        yield f"{',' if number else ''}\r\n{lead}"
        yield from as_powershell(value[each] if is_object else each, len(lead))
    yield f"\r\n{' ' * column}{'}' if is_object else ']'}"


if __name__ == "__main__":
    with Path(sys.argv[1]).open("w", encoding="utf-16", newline="") as file:
        file.writelines(as_powershell(longest_record(MOST_ROUNDS, undone=MOST_EVENTS)))
