"""A game is a function from a list of events to a position."""

from dataclasses import replace

from shutbox.engine import box
from shutbox.engine.dice import Dice
from shutbox.engine.errors import IllegalPlayError
from shutbox.engine.events import Ending, EndReason, Event, Roll, Step
from shutbox.engine.position import Format, Position, Score, Turn
from shutbox.engine.rules import FACES, Rules
from shutbox.engine.tiles import Mask, Tiles, mask_of, tiles_of

# Stored with each game. It rises only if the same events would come to mean something else.
RULES_VERSION = 1


def begin(rules: Rules, format: Format, seats: int) -> Position:
    return Position(rules, format, (Score(),) * seats, Turn(0, 1, rules.fresh))


def apply(position: Position, event: Event) -> tuple[Position, Step]:
    """The position after a legal event, and what came of it."""
    turn = turn_in_play(position)
    if event.seat != turn.seat:
        raise IllegalPlayError("out-of-turn", f"It is seat {turn.seat}'s turn.")
    if isinstance(event, Roll):
        turn, reason = _roll(position, turn, event.dice)
    else:
        turn, reason = _shut(position, turn, event.tiles)
    if reason is None:
        return replace(position, turn=turn), Step(event, turn.round, turn.open)

    ending = Ending(reason, box.penalty(position.rules, turn.open))
    score = position.scores[turn.seat]
    scored = position.with_score(
        turn.seat, penalties=(*score.penalties, ending.penalty), turns=score.turns + 1
    )
    return position.format.after_turn(scored, turn), Step(event, turn.round, turn.open, ending)


def turn_in_play(position: Position) -> Turn:
    if position.turn is None:
        raise IllegalPlayError("game-over", "The game is over.")
    return position.turn


def legal_counts(rules: Rules, turn: Turn) -> tuple[int, ...]:
    return () if turn.dice else box.counts(rules, turn.open)


def legal_moves(rules: Rules, turn: Turn) -> tuple[Mask, ...]:
    return box.moves(rules, turn.open, turn.dice) if turn.dice else ()


def check_count(rules: Rules, turn: Turn, count: int) -> None:
    allowed = legal_counts(rules, turn)
    if not allowed:
        raise IllegalPlayError("must-shut", "The last throw must be played before the next.")
    if count not in allowed:
        choices = " or ".join(map(str, allowed))
        raise IllegalPlayError("wrong-count", f"The number of dice must be {choices}, not {count}.")


def _roll(position: Position, turn: Turn, dice: Dice) -> tuple[Turn, EndReason | None]:
    check_count(position.rules, turn, len(dice))
    for die in dice:
        if not 1 <= die <= FACES:
            raise IllegalPlayError("no-such-face", f"A die shows 1 to {FACES}, not {die}.")
    turn = replace(turn, dice=dice, throws=turn.throws + 1)
    if legal_moves(position.rules, turn):
        return turn, None
    return turn, "bust" if sum(dice) == position.rules.bust else "no-move"


def _shut(position: Position, turn: Turn, tiles: Tiles) -> tuple[Turn, EndReason | None]:
    if turn.dice is None:
        raise IllegalPlayError("must-roll", "Throw the dice before shutting tiles.")
    move = _among_open(position.rules, turn.open, tiles)
    legal = legal_moves(position.rules, turn)
    if move not in legal:
        fault = f"can't shut {_as_sum(tiles)}" if tiles else "must shut at least one tile"
        example = _as_sum(tiles_of(legal[0]))
        detail = f"A throw of {_as_sum(turn.dice)} {fault}. It could shut {example}, for one."
        raise IllegalPlayError("wrong-tiles", detail)
    turn = replace(turn, open=turn.open ^ move, dice=None)
    return turn, None if turn.open else "shut"


def _among_open(rules: Rules, open: Mask, tiles: Tiles) -> Mask:
    for tile in tiles:
        if not 1 <= tile <= rules.tiles:
            raise IllegalPlayError("no-such-tile", f"This box has no tile {tile}.")
        if tiles.count(tile) > 1:
            raise IllegalPlayError("repeated-tile", f"Tile {tile} is named twice.")
        if not open & mask_of([tile]):
            raise IllegalPlayError("tile-not-open", f"Tile {tile} is already shut.")
    return mask_of(tiles)


def _as_sum(numbers: tuple[int, ...]) -> str:
    return "+".join(map(str, numbers))
