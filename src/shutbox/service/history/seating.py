"""Who sits at a table, and whose turn it is, from its log."""

import logging
from dataclasses import dataclass, replace

from shutbox.play.setup import Seat
from shutbox.play.stored import StoredGame


@dataclass(frozen=True, slots=True)
class Seating:
    seats: dict[int, Seat]  # by chair, in the order of play
    turn: int | None  # a seat's number; none while a seat is vacant, or if it was not replayed


def replay_seatings(games: list[StoredGame]) -> list[Seating]:
    """A job for a worker."""
    return [_seating(stored) for stored in games]


def _seating(stored: StoredGame) -> Seating:
    try:
        table = stored.replay().table
    except (ValueError, LookupError, TypeError) as error:
        if not stored.log:
            raise
        # One damaged log must not hide all of a visitor's games.
        logging.getLogger("shutbox").warning("Game %s doesn't replay: %s", stored.id, error)
        return _seating(replace(stored, log=()))
    turn = table.position.turn if stored.log and not table.waiting else None
    return Seating(dict(zip(table.chairs, table.seats, strict=True)), turn.seat if turn else None)
