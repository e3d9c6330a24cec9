"""Par: the points that best play makes on a match's dice, without knowing them."""

from functools import lru_cache

from shutbox.engine.tiles import tiles_of
from shutbox.odds.solver.best_play import best_play
from shutbox.play.actions import Action
from shutbox.play.dealer import act, deal
from shutbox.play.setup import Setup


@lru_cache(maxsize=1024)
def par(setup: Setup, seed: bytes) -> int | None:
    game, best = deal(setup, seed), best_play(setup.rules)
    while turn := game.position.turn:
        if turn.dice:
            game = act(game, Action("shut", tiles=tiles_of(best.move(turn.open, turn.dice))))
        else:
            game = act(game, Action("roll", count=best.count(turn.open)))
    result = setup.format.personal_result(game.position)
    return result.points if result else None
