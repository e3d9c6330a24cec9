"""The best choice, for a seat that has hints."""

from typing_extensions import TypedDict

from shutbox.engine.referee import legal_counts
from shutbox.engine.tiles import Tiles, tiles_of
from shutbox.odds.computers import adviser
from shutbox.play.table import Table


class HintView(TypedDict, total=False):
    tiles: Tiles
    count: int


def hint(table: Table) -> HintView | None:
    """For the seat in play: the tiles after a throw, and before one the dice, given a choice."""
    position, turn = table.position, table.position.turn
    if turn is None or not table.seats[turn.seat].hints:
        return None
    if not turn.dice and len(legal_counts(position.rules, turn)) == 1:
        return None
    best, targets = adviser(table.format, position, turn), turn.targets(position.rules)
    if turn.dice:
        return {"tiles": tiles_of(best.move(targets, turn.dice))}
    return {"count": best.count(targets)}
