"""Playing games below HTTP."""

from shutbox.engine.referee import legal_counts, legal_moves
from shutbox.engine.tiles import tiles_of
from shutbox.play.actions import Action
from shutbox.play.dealer import act, deal


def play_at_random(setup, seed, random):
    game = deal(setup, seed)
    while turn := game.position.turn:
        moves, counts = legal_moves(setup.rules, turn), legal_counts(setup.rules, turn)
        assert bool(moves) != bool(counts)
        if moves:
            game = act(game, Action("shut", tiles=tiles_of(random.choice(moves))))
        else:
            game = act(game, Action("roll", count=random.choice(counts)))
    return game
