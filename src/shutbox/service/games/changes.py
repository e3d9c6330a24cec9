"""What is to be written, worked out in full before any transaction begins.

The log's key is the game and its seq. So if the game has moved on meanwhile, the write loses.
"""

from dataclasses import dataclass, replace
from typing import Any

from shutbox.play import dealer
from shutbox.play.actions import Action
from shutbox.play.game import Game
from shutbox.play.setup import Setup
from shutbox.service.games.access import SeenGame
from shutbox.service.games.lobby import LOBBY_ACTIONS, Reseating
from shutbox.service.history.endings import TableEnding, table_ending
from shutbox.service.history.overview import Ended, ended
from shutbox.service.ids import new_id
from shutbox.service.resources import Resources
from shutbox.store import Connection
from shutbox.store.errors import LostRaceError
from shutbox.store.queries import game_queries, log_queries, visitor_queries
from shutbox.store.queries.game_queries import GameInfo
from shutbox.store.queries.log_queries import LogRow


@dataclass(frozen=True, slots=True)
class Opening:
    """A new game, after any computers that play first."""

    id: str
    game: Game
    row: LogRow

    def store(self, db: Connection, info: GameInfo, key: str | None = None) -> None:
        game_queries.add(db, self.id, self.game, info, key, self.row.at)
        log_queries.append(db, [self.row])


@dataclass(frozen=True, slots=True)
class Change:
    """All that follows from one action."""

    seen: SeenGame  # afterwards
    row: LogRow
    listed: dict[str, Any]  # what changes in the game's own row
    rematch: tuple[Opening, GameInfo] | None
    ended: Ended | TableEnding | None
    reseating: Reseating | None

    @property
    def only_the_log(self) -> bool:
        return not (self.listed or self.rematch or self.ended or self.reseating)

    def store(self, db: Connection) -> None:
        if self.ended:
            self._check_same_player(db)
        log_queries.append(db, [self.row])
        if self.rematch:
            opening, info = self.rematch
            opening.store(db, info)
        if self.listed:
            game_queries.change(db, self.seen.id, **self.listed)
        if self.ended:
            self.ended.store(db, self.seen.visitor_id or "")
        if self.reseating:
            self.reseating.store(db, self.seen.id, self.seen.info)

    def _check_same_player(self, db: Connection) -> None:
        """A join may have changed whose the game is, and whether it counts, since it was read."""
        visitor_queries.lock(db, self.seen.visitor_id or "")
        then, now = self.seen.info, game_queries.info(db, self.seen.id)
        if not now or (now.owners, now.set_aside) != (then.owners, then.set_aside):
            raise LostRaceError("two histories were joined")


def opening_of(setup: Setup, seed: bytes, now: int) -> Opening:
    game_id, game = new_id(), dealer.deal(setup, seed)
    return Opening(game_id, game, log_queries.row_for(game_id, game, now))


def change_by(resources: Resources, seen: SeenGame, action: Action, seat: int) -> Change:
    before, game = seen.game, dealer.act(seen.game, action, seat)
    # A repeat is known by a chair that is its sender's afterwards.
    kept = seen.mine - {seat} if action.type == "vacate" else seen.mine
    chair = before.table.chairs[min(kept, default=seat)]
    row = log_queries.row_for(
        seen.id, game, seen.now, first_step=len(before.steps), chair=chair, action=action
    )
    rematch = _rematch(resources, seen) if action.type == "rematch" else None

    listed: dict[str, Any] = {}
    if game.position.result != before.position.result:
        listed["finished_at"] = seen.now if game.position.result else None
    # Handing other seats back and forth must not keep an idle one safe.
    if game.setup.online and (game.position is not before.position or before.table.waiting):
        listed["moved_at"] = seen.now
    if rematch:
        listed["rematch_id"] = rematch[0].id
    elif action.type == "undo" and seen.info.rematch_id:
        listed["rematch_id"] = None

    info = replace(seen.info, **listed) if listed else seen.info
    reseating = Reseating(seat, action.name) if action.type in LOBBY_ACTIONS else None
    info = reseating.applied_to(info) if reseating else info
    after = SeenGame(seen.id, game, info, seen.visitor_id, seen.now)
    return Change(after, row, listed, rematch, ended(after) or table_ending(after), reseating)


def _rematch(resources: Resources, seen: SeenGame) -> tuple[Opening, GameInfo]:
    """The same table with new dice. Whoever is away, or has deleted their data, is stood in for."""
    old = seen.info
    chairs = enumerate(seen.game.table.chairs)
    staying = {seat: chair for seat, chair in chairs if chair in old.owners}
    owners = {seat: old.owners[chair] for seat, chair in staying.items()}
    names = {seat: old.names[chair] for seat, chair in staying.items()}
    opening = opening_of(
        seen.game.rematch_setup(staying, seen.mine), resources.new_seed(), seen.now
    )
    return opening, GameInfo(owners, names, seen.visitor_id)
