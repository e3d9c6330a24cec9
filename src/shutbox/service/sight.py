"""The one place that decides what a caller may see of a game."""

from dataclasses import dataclass

from shutbox.engine.game import legal_counts
from shutbox.engine.tiles import tiles_of
from shutbox.odds.best_play import best_play
from shutbox.play.game import Game


@dataclass(frozen=True, slots=True)
class Sight:
    id: str
    game: Game
    mine: frozenset[int]

    @property
    def seed(self) -> bytes | None:
        return self.game.seed if self.game.position.result else None

    @property
    def hint(self) -> dict[str, int | tuple[int, ...]] | None:
        """The choice with the lowest expected penalty, if the caller's seat has hints."""
        rules, turn = self.game.setup.rules, self.game.position.turn
        if not (turn and turn.seat in self.mine and self.game.setup.seats[turn.seat].hints):
            return None
        if turn.dice:
            return {"tiles": tiles_of(best_play(rules).move(turn.open, turn.dice))}
        if len(legal_counts(rules, turn)) > 1:
            return {"count": best_play(rules).count(turn.open)}
        return None


def see(game_id: str, game: Game, owners: dict[int, str], visitor_id: str | None) -> Sight:
    mine = frozenset(seat for seat, owner in owners.items() if owner == visitor_id)
    return Sight(game_id, game, mine)
