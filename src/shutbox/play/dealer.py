"""Throws the dice, carries out an action, and plays the computers' turns that follow it."""

from dataclasses import replace

from shutbox.engine import dice
from shutbox.engine.plays import Leave, Roll, Shut
from shutbox.engine.position import Position, Turn
from shutbox.engine.referee import check_count, legal_counts, turn_in_play
from shutbox.engine.rule_errors import IllegalPlayError
from shutbox.engine.tiles import tiles_of
from shutbox.odds.computers import player_for
from shutbox.play.actions import Action
from shutbox.play.events import Event, Step, from_json
from shutbox.play.game import Game
from shutbox.play.setup import Setup
from shutbox.play.table import Table


def deal(setup: Setup, seed: bytes) -> Game:
    """A new game, after any computers that play first."""
    game = Game.new(setup, seed)
    return _played_on(game, _computer_event(seed, game.table))


def act(game: Game, action: Action, seat: int | None = None) -> Game:
    """The game once it is a person's turn again, or over. `seat` is by default the one in play."""
    seat = turn_in_play(game.position).seat if seat is None else seat
    tiles = tuple(sorted(action.tiles or ()))
    event: Event
    match action.type:
        case "roll":
            event = _persons_throw(game, action)
        case "shut":
            event = Shut(seat, tiles)
        case "leave" if game.setup.real_dice:
            event = Leave(seat, tiles)
        case "leave":
            raise IllegalPlayError("real-dice-only", "'leave' is for games with real dice.")
        case _:
            event = from_json({"type": action.type, "seat": seat})
    played = _played_on(game, event)
    if action.unless_final and played.over_for_good:
        raise IllegalPlayError("final-entry", "That would end the game, and could not be undone.")
    return played


def seeded_throw(seed: bytes, position: Position, turn: Turn, count: int) -> Roll:
    turns = position.scores[turn.seat].turns
    return Roll(turn.seat, dice.throw(seed, turn.seat, turns, turn.throws, count))


def _played_on(game: Game, event: Event | None) -> Game:
    table, steps = game.table, list[Step]()
    while event:
        table, step = table.after(event, len(game.steps) + len(steps))
        steps.append(step)
        event = _computer_event(game.seed, table)
    return replace(game, table=table, steps=game.steps + tuple(steps), seq=game.seq + 1)


def _persons_throw(game: Game, action: Action) -> Roll:
    rules, turn = game.setup.rules, turn_in_play(game.position)
    if game.setup.real_dice:
        if action.dice is None or action.count not in (None, len(action.dice)):
            raise IllegalPlayError("faces-needed", "With real dice, give the faces as 'dice'.")
        return Roll(turn.seat, action.dice)
    if action.dice is not None:
        raise IllegalPlayError(
            "real-dice-only", "The server throws here, so 'dice' can't be given."
        )
    count = max(legal_counts(rules, turn), default=0) if action.count is None else action.count
    check_count(rules, turn, count)
    return seeded_throw(game.seed, game.position, turn, count)


def _computer_event(seed: bytes, table: Table) -> Event | None:
    position, turn = table.position, table.position.turn
    if turn is None or (level := table.seats[turn.seat].played_by) is None or table.waiting:
        return None
    player, targets = player_for(level, table.format, position, turn), turn.targets(position.rules)
    if turn.dice:
        return Shut(turn.seat, tiles_of(player.move(targets, turn.dice)))
    return seeded_throw(seed, position, turn, player.count(targets))
