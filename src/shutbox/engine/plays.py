"""What can happen at a box, and what came of it."""

from dataclasses import dataclass
from typing import Literal

from shutbox.engine.dice import Dice
from shutbox.engine.position import Score
from shutbox.engine.tiles import Tiles

EndReason = Literal["shut", "reopened", "no-move", "bust", "left"]


@dataclass(frozen=True, slots=True)
class Roll:
    seat: int
    dice: Dice


@dataclass(frozen=True, slots=True)
class Shut:
    """In the long game, the second seat reopens tiles by this too."""

    seat: int
    tiles: Tiles


@dataclass(frozen=True, slots=True)
class Leave:
    """A real box, told only by what was left open at its end."""

    seat: int
    tiles: Tiles


Play = Roll | Shut | Leave


@dataclass(frozen=True, slots=True)
class Ending:
    reason: EndReason
    penalty: int | None
    scores: tuple[Score, ...]
