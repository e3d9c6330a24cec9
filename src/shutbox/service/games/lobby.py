"""Leaving, freeing and renaming a seat, while a table waits."""

from dataclasses import replace

from shutbox.engine.rule_errors import IllegalPlayError
from shutbox.play.actions import Action
from shutbox.service.errors import ForbiddenError
from shutbox.service.games.access import SeenGame
from shutbox.store.rows import GameInfo

LOBBY_ACTIONS = ("vacate", "rename")


def reseated(old: GameInfo, seat: int, name: str | None) -> GameInfo:
    """With no name, the seat is vacated. Before play begins, a seat's number is its chair's."""
    if name is not None:
        return replace(old, names=old.names | {seat: name})
    owners = {chair: owner for chair, owner in old.owners.items() if chair != seat}
    # Only someone with a seat can start the game.
    host_id = old.host_id if old.host_id in owners.values() else owners[min(owners)]
    return replace(
        old, owners=owners, names={each: old.names[each] for each in owners}, host_id=host_id
    )


def seat_to_change(seen: SeenGame, action: Action) -> int:
    table, seat = seen.game.table, min(seen.mine) if action.seat is None else action.seat
    if not table.waiting:
        raise IllegalPlayError("already-started", "The game has already started.")
    if seat not in seen.mine:
        if action.type == "rename":
            raise ForbiddenError("not-your-seat", "Only its owner can rename a seat.")
        if not seen.hosting:
            raise ForbiddenError("not-host", "Only its owner or the host can free a seat.")
    taken = [
        number for number, each in enumerate(table.seats) if not (each.vacant or each.computer)
    ]
    if seat not in taken:
        raise IllegalPlayError("not-a-person", f"No person has seat {seat}.")
    if action.type == "vacate" and seen.info.owners.keys() == {seat}:
        detail = "That is the last seat that a person has. It can be left once another has joined."
        raise IllegalPlayError("last-person", detail)
    return seat
