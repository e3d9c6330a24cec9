"""Leaving, freeing and renaming a seat, while a table waits."""

from dataclasses import dataclass, replace

from shutbox.engine.rule_errors import IllegalPlayError
from shutbox.play.actions import Action
from shutbox.service.errors import ForbiddenError
from shutbox.service.games.access import SeenGame
from shutbox.store import Connection
from shutbox.store.queries import game_queries, visitor_queries
from shutbox.store.queries.game_queries import GameInfo

LOBBY_ACTIONS = ("vacate", "rename")


@dataclass(frozen=True, slots=True)
class Reseating:
    """No seat is dropped before play begins, so here a seat's number is its chair's."""

    seat: int
    name: str | None  # or else it is vacated

    def applied_to(self, old: GameInfo) -> GameInfo:
        if self.name is not None:
            return replace(old, names=old.names | {self.seat: self.name})
        owners = {seat: owner for seat, owner in old.owners.items() if seat != self.seat}
        # Only someone with a seat can start the game.
        host_id = old.host_id if old.host_id in owners.values() else owners[min(owners)]
        names = {seat: old.names[seat] for seat in owners}
        return replace(old, owners=owners, names=names, host_id=host_id)

    def store(self, db: Connection, game_id: str, info: GameInfo) -> None:
        """`info` is as it stands afterwards."""
        if self.name is None:
            game_queries.free_seat(db, game_id, self.seat, info.host_id)
        elif visitor_queries.name_is_locked(db, info.owners[self.seat]):
            raise ForbiddenError("name-locked", "Whoever runs this server has set your name.")
        else:
            game_queries.rename_seat(db, game_id, self.seat, self.name)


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
