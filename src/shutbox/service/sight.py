"""The one place that decides what a caller may see of a game."""

from dataclasses import dataclass

from shutbox.engine.referee import legal_counts
from shutbox.engine.tiles import tiles_of
from shutbox.odds.computers import adviser
from shutbox.play.game import Game
from shutbox.play.par import par
from shutbox.service.refusals import ForbiddenError
from shutbox.store.game_queries import Listing

IDLE_SECONDS = 90


@dataclass(frozen=True, slots=True)
class Sight:
    """Can't be made for someone who may not look."""

    id: str
    game: Game
    listing: Listing
    visitor_id: str | None
    now: int

    def __post_init__(self) -> None:
        if self._dice_in_use and not self.mine:
            detail = "Others are still playing these dice, so this match is private for now."
            raise ForbiddenError("private-game", detail)

    @property
    def mine(self) -> set[int]:
        owners, chairs = self.listing.owners, self.game.table.chairs
        return {
            seat for seat, chair in enumerate(chairs) if owners.get(chair, "") == self.visitor_id
        }

    @property
    def hosting(self) -> bool:
        return self.visitor_id is not None and self.visitor_id == self.listing.host_id

    @property
    def idle_in(self) -> int | None:
        """At an online table, the seconds until others may move it along."""
        moved_at = self.listing.moved_at
        return None if moved_at is None else max(0, moved_at + IDLE_SECONDS - self.now)

    @property
    def idle(self) -> bool:
        return self.idle_in == 0

    @property
    def may_undo(self) -> bool:
        table = self.game.table
        return bool(table.checkpoint) and table.last_to_act() in self.mine

    @property
    def seed(self) -> bytes | None:
        revealed = not self._dice_in_use if self.listing.closes_at else self.game.position.result
        return self.game.seed if revealed else None

    @property
    def ranked(self) -> bool:
        """Whether it counted on a leaderboard, or still can."""
        return (self.listing.finished_at or self.now) < (self.listing.closes_at or 0)

    @property
    def par(self) -> int | None:
        level, over = self.game.setup.level, self.game.position.result
        return par(level, self.game.seed) if level and over and self.listing.challenge_id else None

    @property
    def hint(self) -> dict[str, int | tuple[int, ...]] | None:
        """The best choice, if the seat in play is the caller's and has hints."""
        position, turn = self.game.position, self.game.position.turn
        if not (turn and self.game.table.seats[turn.seat].hints and turn.seat in self.mine):
            return None
        targets = turn.targets(position.rules)
        if turn.dice:
            return {"tiles": tiles_of(adviser(position, turn).move(targets, turn.dice))}
        if len(legal_counts(position.rules, turn)) > 1:
            return {"count": adviser(position, turn).count(targets)}
        return None

    @property
    def _dice_in_use(self) -> bool:
        return self.now < (self.listing.closes_at or 0)
