"""Throws the dice, carries out an action, and plays the computers' turns that follow it."""

from dataclasses import replace

from shutbox.engine import dice
from shutbox.engine.events import Event, Roll, Shut
from shutbox.engine.game import apply, check_count, legal_counts, turn_in_play
from shutbox.engine.position import Position, Turn
from shutbox.engine.tiles import tiles_of
from shutbox.odds.computers import computer
from shutbox.play.actions import Action
from shutbox.play.game import Game


def act(game: Game, action: Action) -> Game:
    """The game after the seat in play has acted, and it is a person's turn again or the end."""
    position, steps = game.position, []
    event: Event | None = _event_for(game, action)
    while event:
        position, step = apply(position, event)
        steps.append(step)
        event = _computer_event(game, position)
    return replace(game, position=position, steps=game.steps + tuple(steps), seq=game.seq + 1)


def _event_for(game: Game, action: Action) -> Event:
    turn = turn_in_play(game.position)
    if action.type == "shut":
        return Shut(turn.seat, tuple(sorted(action.tiles or ())))
    rules = game.setup.rules
    count = max(legal_counts(rules, turn), default=0) if action.count is None else action.count
    check_count(rules, turn, count)
    return _throw(game, game.position, turn, count)


def _computer_event(game: Game, position: Position) -> Event | None:
    turn = position.turn
    if turn is None or (level := game.setup.seats[turn.seat].computer) is None:
        return None
    player = computer(level, position.rules, position.format.to_beat(position, turn))
    if turn.dice:
        return Shut(turn.seat, tiles_of(player.move(turn.open, turn.dice)))
    return _throw(game, position, turn, player.count(turn.open))


def _throw(game: Game, position: Position, turn: Turn, count: int) -> Roll:
    turns = position.scores[turn.seat].turns
    return Roll(turn.seat, dice.throw(game.seed, turn.seat, turns, turn.throws, count))
