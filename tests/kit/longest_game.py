"""The longest game that a server can make.

`python -m tests.kit.longest_game FILE` writes its record, indented. The tests scale up one round.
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


if __name__ == "__main__":
    Path(sys.argv[1]).write_text(json.dumps(longest_record(MOST_ROUNDS, MOST_EVENTS), indent=4))
