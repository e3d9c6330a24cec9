"""An action late in the biggest legal game, against one early in it."""

from benchmarks._kit import medians, scratch_house
from shutbox.engine.formats.rounds import Rounds
from shutbox.engine.referee import legal_moves, turn_in_play
from shutbox.engine.rules import Rules
from shutbox.engine.tiles import tiles_of
from shutbox.play.actions import Action
from shutbox.play.setup import Seat, Setup
from shutbox.server.context import reply
from shutbox.service.callers import Caller
from shutbox.service.house import House


class Player:
    def __init__(self, house: House) -> None:
        self._house, self._caller = house, Caller()
        setup = Setup(Rounds(50), Rules.variant("the-300"), (Seat(),) * 12)
        self.sight = house.games.start(self._caller, setup, dict.fromkeys(range(12), "Someone"))

    def act(self) -> None:
        """All that the route does, with ?after= leaving out the events already seen."""
        game = self.sight.game
        moves = legal_moves(game.setup.rules, turn_in_play(game.position))
        action = Action("shut", tiles=tiles_of(moves[0])) if moves else Action("roll")
        self.sight = self._house.games.act(self._caller, self.sight.id, game.seq, action)
        reply(self.sight.view(after=len(game.steps)))


if __name__ == "__main__":
    with scratch_house() as house:
        fresh, weary = Player(house), Player(house)
        while turn_in_play(weary.sight.game.position).round < 48:
            weary.act()
        early, late = medians(200, fresh.act, weary.act)
        print(
            f"An action at 12 seats: {early:.2f} ms early, {late:.2f} ms after "
            f"{len(weary.sight.game.steps):,} events: {late / early:.2f} times (target 2 at most)"
        )
