"""What can happen in a game, and what came of it."""

from dataclasses import dataclass
from typing import Literal

from shutbox.engine.dice import Dice
from shutbox.engine.tiles import Mask, Tiles

EndReason = Literal["shut", "no-move", "bust"]


@dataclass(frozen=True, slots=True)
class Roll:
    seat: int
    dice: Dice


@dataclass(frozen=True, slots=True)
class Shut:
    seat: int
    tiles: Tiles


Event = Roll | Shut


@dataclass(frozen=True, slots=True)
class Ending:
    reason: EndReason
    penalty: int


@dataclass(frozen=True, slots=True)
class Step:
    """An event with its consequences, so that it can be shown without knowing a rule."""

    event: Event
    round: int
    open: Mask
    ended: Ending | None = None
