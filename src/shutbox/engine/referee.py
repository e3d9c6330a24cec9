"""A game is a function from a list of events to a position."""

from dataclasses import replace

from shutbox.engine import box, rack
from shutbox.engine.dice import Dice, is_double
from shutbox.engine.format import Format
from shutbox.engine.plays import Ending, EndReason, Play, Roll, Shut
from shutbox.engine.position import Position, Score, Turn
from shutbox.engine.rule_errors import IllegalPlayError, RuleError
from shutbox.engine.rules import Rules
from shutbox.engine.tiles import Mask, Tiles, mask_of, tiles_of

# Stored with each game. It rises only if the same events would come to mean something else.
RULES_VERSION = 1

Progress = tuple[Turn, EndReason | None]


def check_rules_version(version: int) -> None:
    if version > RULES_VERSION:
        detail = "This game was begun by a newer release of Shutbox. Upgrade Shutbox to open it."
        raise RuleError("newer-rules", detail)


def begin(rules: Rules, format: Format, seats: int) -> Position:
    format.check(rules, seats)
    return Position(rules, (Score(),) * seats, Turn(0, 1, rules.fresh))


def apply(format: Format, position: Position, event: Play) -> tuple[Position, Turn, Ending | None]:
    """The position after a legal event, the turn as the event left it, and how that ended."""
    turn = turn_in_play(position)
    if event.seat != turn.seat:
        raise IllegalPlayError("out-of-turn", f"It is seat {turn.seat}'s turn.")
    if isinstance(event, Roll):
        turn, reason = _roll(position.rules, turn, event.dice)
    elif isinstance(event, Shut):
        turn, reason = _shut(position.rules, turn, event.tiles)
    else:
        format.check_leaving()
        turn, reason = _leave(position.rules, turn, event.tiles)
    if reason == "no-move" and not format.ends_at_a_miss:
        turn, reason = replace(turn, dice=None), None
    if turn.dice and reason is None:
        return replace(position, turn=turn), turn, None
    if reason is None:
        return format.after_throw(position, turn), turn, None

    score = position.scores[turn.seat]
    penalty = box.penalty(position.rules, turn.open) if format.has_penalties else None
    penalties = score.penalties if penalty is None else (*score.penalties, penalty)
    scored = position.with_score(turn.seat, penalties=penalties, turns=score.turns + 1)
    position = format.after_turn(scored, turn)
    return position, turn, Ending(reason, penalty, position.scores)


def turn_in_play(position: Position) -> Turn:
    if position.turn is None:
        raise IllegalPlayError("game-over", "The game is over.")
    return position.turn


def legal_counts(rules: Rules, turn: Turn) -> tuple[int, ...]:
    return () if turn.dice else box.counts(rules, turn.targets(rules))


def legal_moves(rules: Rules, turn: Turn) -> tuple[Mask, ...]:
    return box.moves(rules, turn.targets(rules), turn.dice) if turn.dice else ()


def check_count(rules: Rules, turn: Turn, count: int) -> None:
    allowed = legal_counts(rules, turn)
    if not allowed:
        raise IllegalPlayError("must-shut", "The last throw must be played before the next.")
    if count not in allowed:
        choices = " or ".join(map(str, allowed))
        raise IllegalPlayError("wrong-count", f"The number of dice must be {choices}, not {count}.")


def check_faces(rules: Rules, dice: Dice) -> None:
    for face in dice:
        if face not in rules.faces:
            listed = " or ".join(map(str, sorted(set(rules.faces))))
            shown = f"1 to {rules.die}" if isinstance(rules.die, int) else listed
            raise IllegalPlayError("no-such-face", f"A die shows {shown}, not {face}.")


def checked_mask(rules: Rules, tiles: Tiles) -> Mask:
    for tile in tiles:
        if not 1 <= tile <= rules.tiles * rules.rows:
            raise IllegalPlayError("no-such-tile", f"This box has no tile {tile}.")
        if tiles.count(tile) > 1:
            raise IllegalPlayError("repeated-tile", f"Tile {tile} is named twice.")
    return mask_of(tiles)


def check_reachable(rules: Rules, open: Mask) -> None:
    if hiding := tiles_of(open & rack.in_front_of(rules.tiles, rules.fresh & ~open)):
        front, back = hiding[0], 2 * rules.tiles + 1 - hiding[0]
        detail = f"Front tile {front} is open, so tile {back}, behind it, must be open too."
        raise IllegalPlayError("tile-hidden", detail)


def _roll(rules: Rules, turn: Turn, dice: Dice) -> Progress:
    check_count(rules, turn, len(dice))
    check_faces(rules, dice)
    turn = replace(turn, dice=dice, throws=turn.throws + 1, doubled=turn.doubled or is_double(dice))
    if legal_moves(rules, turn):
        return turn, None
    return turn, "bust" if sum(dice) == rules.bust else "no-move"


def after_move(rules: Rules, turn: Turn, tiles: Tiles) -> Turn:
    if turn.dice is None:
        raise IllegalPlayError("must-roll", "Throw the dice before turning any tile.")
    move, legal = _among_targets(rules, turn, tiles), legal_moves(rules, turn)
    if not legal:
        raise IllegalPlayError("no-move", f"A throw of {_as_sum(turn.dice)} ends the box.")
    if move not in legal:
        check_reachable(rules, turn.open & ~move)
        verb, example = turn.direction, _as_sum(tiles_of(legal[0]))
        fault = f"can't {verb} {_as_sum(tiles)}" if tiles else f"must {verb} at least one tile"
        detail = f"A throw of {_as_sum(turn.dice)} {fault}. It could {verb} {example}, for one."
        raise IllegalPlayError("wrong-tiles", detail)
    return replace(turn, open=turn.open ^ move, dice=None)


def _shut(rules: Rules, turn: Turn, tiles: Tiles) -> Progress:
    turn = after_move(rules, turn, tiles)
    if turn.targets(rules):
        return turn, None
    return turn, "shut" if turn.direction == "shut" else "reopened"


def _leave(rules: Rules, turn: Turn, tiles: Tiles) -> Progress:
    left = _among_targets(rules, turn, tiles)
    if left != turn.open and left & box.required(rules, turn.open):
        detail = f"Tile {rules.first} goes first: no other can be shut while it is open."
        raise IllegalPlayError("first-left-open", detail)
    check_reachable(rules, left)
    return replace(turn, open=left, dice=None), "left" if left else "shut"


def _among_targets(rules: Rules, turn: Turn, tiles: Tiles) -> Mask:
    mask = checked_mask(rules, tiles)
    if turned := tiles_of(mask & ~turn.targets(rules)):
        state = "shut" if turn.direction == "shut" else "open"
        raise IllegalPlayError("tile-turned", f"Tile {turned[0]} is already {state}.")
    return mask


def _as_sum(numbers: tuple[int, ...]) -> str:
    return "+".join(map(str, numbers))
