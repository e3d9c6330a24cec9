"""What is to be written, worked out in full before any transaction begins.

The log's key is the game and its seq. So if the game has moved on meanwhile, the write loses.
"""

from dataclasses import dataclass, replace
from typing import Any

from shutbox.play import dealer
from shutbox.play.actions import Action
from shutbox.play.game import Game
from shutbox.play.setup import Setup
from shutbox.service.endings import TableEnding, table_ending
from shutbox.service.history import Ended, ended
from shutbox.service.ids import new_id
from shutbox.service.lobby import LOBBY_ACTIONS, Reseating
from shutbox.service.sight import Sight
from shutbox.service.world import World
from shutbox.store import Connection, game_queries, log_queries, visitor_queries
from shutbox.store.database_errors import LostRaceError
from shutbox.store.game_queries import Listing
from shutbox.store.log_queries import LogRow


@dataclass(frozen=True, slots=True)
class Opening:
    """A new game, after any computers that play first."""

    id: str
    game: Game
    row: LogRow

    def store(self, db: Connection, listing: Listing, key: str | None = None) -> None:
        game_queries.add(db, self.id, self.game, listing, key, self.row.at)
        log_queries.append(db, [self.row])


@dataclass(frozen=True, slots=True)
class Change:
    """All that follows from one action."""

    sight: Sight  # afterwards
    row: LogRow
    listed: dict[str, Any]  # what changes in the game's own row
    rematch: tuple[Opening, Listing] | None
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
            opening, listing = self.rematch
            opening.store(db, listing)
        if self.listed:
            game_queries.change(db, self.sight.id, **self.listed)
        if self.ended:
            self.ended.store(db, self.sight.visitor_id or "")
        if self.reseating:
            self.reseating.store(db, self.sight.id, self.sight.listing)

    def _check_same_player(self, db: Connection) -> None:
        """A join may have changed whose the game is, and whether it counts, since it was read."""
        visitor_queries.lock(db, self.sight.visitor_id or "")
        then, now = self.sight.listing, game_queries.listing(db, self.sight.id)
        if not now or (now.owners, now.set_aside) != (then.owners, then.set_aside):
            raise LostRaceError("two histories were joined")


def opening_of(setup: Setup, seed: bytes, now: int) -> Opening:
    game_id, game = new_id(), dealer.deal(setup, seed)
    return Opening(game_id, game, log_queries.row_for(game_id, game, now))


def change_by(world: World, sight: Sight, action: Action, seat: int) -> Change:
    before, game = sight.game, dealer.act(sight.game, action, seat)
    # A repeat is known by a chair that is its sender's afterwards.
    kept = sight.mine - {seat} if action.type == "vacate" else sight.mine
    chair = before.table.chairs[min(kept, default=seat)]
    row = log_queries.row_for(
        sight.id, game, sight.now, first_step=len(before.steps), chair=chair, action=action
    )
    rematch = _rematch(world, sight) if action.type == "rematch" else None

    listed: dict[str, Any] = {}
    if game.position.result != before.position.result:
        listed["finished_at"] = sight.now if game.position.result else None
    # Handing other seats back and forth must not keep an idle one safe.
    if game.setup.online and (game.position is not before.position or before.table.waiting):
        listed["moved_at"] = sight.now
    if rematch:
        listed["rematch_id"] = rematch[0].id
    elif action.type == "undo" and sight.listing.rematch_id:
        listed["rematch_id"] = None

    listing = replace(sight.listing, **listed) if listed else sight.listing
    reseating = Reseating(seat, action.name) if action.type in LOBBY_ACTIONS else None
    listing = reseating.applied_to(listing) if reseating else listing
    after = Sight(sight.id, game, listing, sight.visitor_id, sight.now)
    return Change(after, row, listed, rematch, ended(after) or table_ending(after), reseating)


def _rematch(world: World, sight: Sight) -> tuple[Opening, Listing]:
    """The same table with new dice. Whoever is away, or has deleted their data, is stood in for."""
    old = sight.listing
    chairs = enumerate(sight.game.table.chairs)
    staying = {seat: chair for seat, chair in chairs if chair in old.owners}
    owners = {seat: old.owners[chair] for seat, chair in staying.items()}
    names = {seat: old.names[chair] for seat, chair in staying.items()}
    opening = opening_of(sight.game.rematch_setup(staying, sight.mine), world.new_seed(), sight.now)
    return opening, Listing(owners, names, sight.visitor_id)
