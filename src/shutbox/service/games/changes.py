"""All that follows from an action, worked out before any transaction begins.

These are pure functions, which a worker process can run. The log's key is the game and its seq, so
if the game has moved on meanwhile, the write loses.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from shutbox.play import dealer
from shutbox.play.actions import Action
from shutbox.play.endings import GameEnding, ending_of
from shutbox.play.setup import Setup
from shutbox.play.stored import StoredGame
from shutbox.service.errors import ConflictError
from shutbox.service.games.access import SeenGame
from shutbox.service.games.lobby import LOBBY_ACTIONS, reseated
from shutbox.service.games.permissions import acting_seat
from shutbox.service.ids import new_id
from shutbox.store.rows import GameInfo


@dataclass(frozen=True, slots=True)
class Opening:
    stored: StoredGame
    ending: GameEnding | None  # a computer may win before a person has thrown


@dataclass(frozen=True, slots=True)
class Change:
    seat: int
    chair: int  # one that is the sender's afterwards, by which a repeat is known
    events: str  # the log's new row
    info: GameInfo  # afterwards
    listed: dict[str, Any]  # what changes in the game's own row
    rematch: tuple[Opening, GameInfo] | None
    ending: GameEnding | None
    view: bytes


def opening_of(setup: Callable[[], Setup], seed: bytes) -> Opening:
    """A new game, after any computers that play first. Even its defaults may need a solver."""
    game = dealer.deal(setup(), seed)
    return Opening(StoredGame.of(new_id(), game), ending_of(game))


def change_by(seen: SeenGame, action: Action, after: int, rematch_seed: bytes = b"") -> Change:
    """`after` leaves so many events out of the answer."""
    seat = _vacant_seat(seen) if action.type == "join" else acting_seat(seen, action)
    before, game = seen.game, dealer.act(seen.game, action, seat)
    kept = seen.mine - {seat} if action.type == "vacate" else seen.mine
    rematch = _rematch(seen, rematch_seed) if action.type == "rematch" else None

    listed: dict[str, Any] = {}
    if game.position.result != before.position.result:
        listed["finished_at"] = seen.now if game.position.result else None
    # Handing other seats back and forth must not keep an idle one safe.
    if game.setup.online and (game.position is not before.position or before.table.waiting):
        listed["moved_at"] = seen.now
    if rematch:
        listed["rematch_id"] = rematch[0].stored.id
    elif action.type == "undo" and seen.info.rematch_id:
        listed["rematch_id"] = None

    info = replace(seen.info, **listed) if listed else seen.info
    info = reseated(info, seat, action.name) if action.type in LOBBY_ACTIONS else info
    stored = seen.stored.up_to(game, len(before.steps))
    view = SeenGame(stored, info, seen.visitor_id, seen.now).view_json(after)
    chair = before.table.chairs[min(kept, default=seat)]
    return Change(seat, chair, stored.log[-1], info, listed, rematch, ending_of(game), view)


def _vacant_seat(seen: SeenGame) -> int:
    for number, seat in enumerate(seen.game.table.seats):
        if seat.vacant:
            return number
    raise ConflictError("table-full", "This table has no open seat.")


def _rematch(seen: SeenGame, seed: bytes) -> tuple[Opening, GameInfo]:
    """The same table with new dice. Whoever is away, or has deleted their data, is stood in for."""
    old, chairs = seen.info, enumerate(seen.game.table.chairs)
    staying = {seat: chair for seat, chair in chairs if chair in old.owners}
    owners = {seat: old.owners[chair] for seat, chair in staying.items()}
    names = {seat: old.names[chair] for seat, chair in staying.items()}
    opening = opening_of(lambda: seen.game.rematch_setup(staying, seen.mine), seed)
    return opening, GameInfo(owners, names, seen.visitor_id, created_at=seen.now)
