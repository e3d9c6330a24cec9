"""An action late in the biggest legal game, against one early in it."""

from benchmarks._kit import medians, scratch_services
from shutbox.engine.formats.rounds import Rounds
from shutbox.engine.referee import legal_moves, turn_in_play
from shutbox.engine.rules import Rules
from shutbox.engine.tiles import tiles_of
from shutbox.play.actions import Action
from shutbox.play.setup import Seat, Setup
from shutbox.server.context import reply
from shutbox.service.services import Services
from shutbox.service.visitors.callers import Caller


class Player:
    def __init__(self, services: Services) -> None:
        self._services, self._caller = services, Caller()
        setup = Setup(Rounds(50), Rules.variant("the-300"), (Seat(),) * 12)
        self.seen = services.games.start(self._caller, setup, dict.fromkeys(range(12), "Someone"))

    def act(self) -> None:
        """All that the route does, with ?after= leaving out the events already seen."""
        game = self.seen.game
        moves = legal_moves(game.setup.rules, turn_in_play(game.position))
        action = Action("shut", tiles=tiles_of(moves[0])) if moves else Action("roll")
        self.seen = self._house.games.act(self._caller, self.seen.id, game.seq, action)
        reply(self.seen.view(after=len(game.steps)))


if __name__ == "__main__":
    with scratch_services() as services:
        fresh, weary = Player(services), Player(services)
        while turn_in_play(weary.seen.game.position).round < 48:
            weary.act()
        early, late = medians(200, fresh.act, weary.act)
        print(
            f"An action at 12 seats: {early:.2f} ms early, {late:.2f} ms after "
            f"{len(weary.seen.game.steps):,} events: {late / early:.2f} times (target 2 at most)"
        )
