"""The one place that decides what a caller may see of a game."""

from dataclasses import dataclass

from shutbox.engine.game import legal_counts
from shutbox.engine.tiles import tiles_of
from shutbox.odds.best_play import best_play
from shutbox.play.game import Game
from shutbox.play.par import par
from shutbox.service.errors import ForbiddenError
from shutbox.store.games import Listing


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
        return {seat for seat, owner in self.listing.owners.items() if owner == self.visitor_id}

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
        """The choice with the lowest expected penalty, if the caller's seat has hints."""
        rules, turn = self.game.setup.rules, self.game.position.turn
        if not (turn and self.game.setup.seats[turn.seat].hints and turn.seat in self.mine):
            return None
        if turn.dice:
            return {"tiles": tiles_of(best_play(rules).move(turn.open, turn.dice))}
        if len(legal_counts(rules, turn)) > 1:
            return {"count": best_play(rules).count(turn.open)}
        return None

    @property
    def _dice_in_use(self) -> bool:
        return self.now < (self.listing.closes_at or 0)
