"""The three computer players. Each sees only the position and the throw it has made."""

from dataclasses import dataclass
from typing import Protocol

from shutbox.engine import box, rack
from shutbox.engine.dice import Dice
from shutbox.engine.format import Format
from shutbox.engine.levels import Level
from shutbox.engine.position import Position, Turn
from shutbox.engine.rules import Rules
from shutbox.engine.tiles import Mask
from shutbox.odds.solver.best_play import best_play
from shutbox.odds.solver.goals import FASTEST, beating
from shutbox.odds.solver.long_game import LongPlayer, long_game


class Player(Protocol):
    def count(self, open: Mask) -> int:
        """How many dice to throw."""

    def move(self, open: Mask, dice: Dice) -> Mask:
        """What to shut, for a throw that can be played."""


@dataclass(frozen=True)
class Easy:
    """Shuts the two tiles that the dice show, and takes one die only when it must."""

    rules: Rules

    def count(self, open: Mask) -> int:
        return max(box.counts(self.rules, open))

    def move(self, open: Mask, dice: Dice) -> Mask:
        moves = box.moves(self.rules, open, dice)
        showing = (move for move in moves if rack.numbers(self.rules, move) == sorted(dice))
        return next(showing, moves[0]) if len(dice) == 2 else moves[0]


@dataclass(frozen=True)
class Medium:
    """Highest tiles first, and one die once one die could clear the box."""

    rules: Rules

    def count(self, open: Mask) -> int:
        allowed = box.counts(self.rules, open)
        in_sight = sum(rack.numbers_in_sight(self.rules, open))
        return min(allowed) if in_sight <= self.rules.highest_face else max(allowed)

    def move(self, open: Mask, dice: Dice) -> Mask:
        return box.moves(self.rules, open, dice)[0]


def computer(level: Level, rules: Rules, to_beat: int | None = None) -> Player:
    """`to_beat` is the penalty that would draw the game, when this box settles it."""
    if level == "easy":
        return Easy(rules)
    if level == "medium":
        return Medium(rules)
    return best_play(rules) if to_beat is None else best_play(rules, beating(to_beat))


def player_for(level: Level, format: Format, position: Position, turn: Turn) -> Player:
    """Hard plays as the hints advise, until it has a score to beat."""
    to_beat = format.to_beat(position, turn)
    if level == "hard" and to_beat is None:
        return adviser(format, position, turn)
    return computer(level, position.rules, to_beat)


def adviser(format: Format, position: Position, turn: Turn) -> Player:
    """Best play for this turn, towards whatever the format is played for."""
    match format.objective:
        case "lowest-penalty":
            return best_play(position.rules)
        case "fewest-throws":
            return best_play(position.rules, (FASTEST,))
        case "turn-every-tile":
            return LongPlayer(long_game(position.rules), turn.doubled)
