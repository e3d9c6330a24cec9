"""Who may do what at a table, so that nobody can play for another, and nobody can freeze it."""

from shutbox.engine.referee import turn_in_play
from shutbox.engine.rule_errors import IllegalPlayError
from shutbox.play.actions import Action
from shutbox.play.game import MOST_EVENTS
from shutbox.service.errors import ForbiddenError
from shutbox.service.games.access import SeenGame
from shutbox.service.games.lobby import LOBBY_ACTIONS, seat_to_change


def acting_seat(seen: SeenGame, action: Action) -> int:
    """The seat that a seated caller's action is for, if they may take it."""
    table = seen.game.table
    if seen.game.only_goes_forward and action.type in ("undo", "hand-over", *LOBBY_ACTIONS):
        raise IllegalPlayError(
            "too-long", f"After {MOST_EVENTS:,} events a game only goes forward."
        )
    match action.type:
        case "start":
            return _starter(seen)
        case "vacate" | "rename":
            return seat_to_change(seen, action)
        case "rematch":
            return _rematcher(seen)
        case "hand-over":
            return _handed_over(seen, action.seat)
        case "take-back":
            return _taken_back(seen, action.seat)
        case "undo":
            return _undoer(seen)
        case _ if table.waiting:
            return min(seen.mine)  # for the rules to refuse
        case _:
            return _own(seen, turn_in_play(table.position).seat, "It is not your turn.")


def _own(seen: SeenGame, seat: int, otherwise: str) -> int:
    if seat not in seen.mine:
        raise ForbiddenError("out-of-turn", otherwise)
    return seat


def _undoer(seen: SeenGame) -> int:
    if seen.info.on_device:
        raise IllegalPlayError("over-for-good", "An uploaded game is over, and can't be resumed.")
    seat = _own(seen, seen.game.table.last_to_act(), "Only whoever made a move can undo it.")
    if seen.game.over_for_good:
        detail = "The game is over and the computer's dice are known, so it can't be resumed."
        raise IllegalPlayError("over-for-good", detail)
    return seat


def _starter(seen: SeenGame) -> int:
    if not seen.game.table.waiting:
        raise IllegalPlayError("already-started", "The game has already started.")
    if not (seen.hosting or seen.idle_in == 0):
        detail = f"Only the host may start, until the lobby has been idle for {seen.wait.in_words}."
        raise ForbiddenError("not-host", detail)
    return min(seen.mine)


def _rematcher(seen: SeenGame) -> int:
    if not seen.game.setup.format.for_tables:
        raise IllegalPlayError("tables-only", "A rematch is for a table. Start another match.")
    if not seen.game.position.result or seen.info.rematch_id:
        raise IllegalPlayError("no-rematch", "A game has one rematch, once it is over.")
    return min(seen.mine)


def _handed_over(seen: SeenGame, asked: int | None) -> int:
    table, seat = seen.game.table, min(seen.mine) if asked is None else asked
    if table.waiting:
        raise IllegalPlayError("not-started", "The table is still waiting for players.")
    in_play = turn_in_play(table.position).seat
    people = [number for number, each in enumerate(table.seats) if not each.played_by]
    if seat not in people:
        raise IllegalPlayError("not-a-person", f"No person plays seat {seat}.")
    if seat not in seen.mine and not (seat == in_play and seen.idle_in == 0):
        detail = f"Another's seat can be handed over after {seen.wait.in_words} without a move."
        raise ForbiddenError("not-idle", detail)
    if people == [seat]:
        raise IllegalPlayError("last-person", "That is the last seat that a person plays.")
    return seat


def _taken_back(seen: SeenGame, asked: int | None) -> int:
    turn_in_play(seen.game.position)
    if asked is not None:
        _own(seen, asked, "Only its owner can take a seat back.")
    for seat in sorted(seen.mine):
        if asked in (None, seat) and seen.game.table.seats[seat].handed_over:
            return seat
    raise IllegalPlayError("not-handed-over", "The computer is not playing that seat for you.")
