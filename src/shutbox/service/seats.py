"""Who may do what at a table, so that nobody can play for another, and nobody can freeze it."""

from shutbox.engine.referee import turn_in_play
from shutbox.engine.rule_errors import IllegalPlayError
from shutbox.play.actions import Action
from shutbox.play.game import MOST_EVENTS
from shutbox.service.lobby import LOBBY_ACTIONS, seat_to_change
from shutbox.service.refusals import ForbiddenError
from shutbox.service.sight import IDLE_SECONDS, Sight


def acting_seat(sight: Sight, action: Action) -> int:
    """The seat that a seated caller's action is for, if they may take it."""
    table = sight.game.table
    if sight.game.only_goes_forward and action.type in ("undo", "hand-over", *LOBBY_ACTIONS):
        raise IllegalPlayError(
            "too-long", f"After {MOST_EVENTS:,} events a game only goes forward."
        )
    match action.type:
        case "start":
            return _starter(sight)
        case "vacate" | "rename":
            return seat_to_change(sight, action)
        case "rematch":
            return _rematcher(sight)
        case "hand-over":
            return _handed_over(sight, action.seat)
        case "take-back":
            return _taken_back(sight, action.seat)
        case "undo":
            return _undoer(sight)
        case _ if table.waiting:
            return min(sight.mine)  # for the rules to refuse
        case _:
            return _own(sight, turn_in_play(table.position).seat, "It is not your turn.")


def _own(sight: Sight, seat: int, otherwise: str) -> int:
    if seat not in sight.mine:
        raise ForbiddenError("out-of-turn", otherwise)
    return seat


def _undoer(sight: Sight) -> int:
    if sight.listing.on_device:
        raise IllegalPlayError("over-for-good", "An uploaded game is over, and can't be resumed.")
    seat = _own(sight, sight.game.table.last_to_act(), "Only whoever made a move can undo it.")
    if sight.game.over_for_good:
        detail = "The game is over and the computer's dice are known, so it can't be resumed."
        raise IllegalPlayError("over-for-good", detail)
    return seat


def _starter(sight: Sight) -> int:
    if not sight.game.table.waiting:
        raise IllegalPlayError("already-started", "The game has already started.")
    if not (sight.hosting or sight.idle):
        detail = (
            f"Only the host may start, until the lobby has been idle for {IDLE_SECONDS} seconds."
        )
        raise ForbiddenError("not-host", detail)
    return min(sight.mine)


def _rematcher(sight: Sight) -> int:
    if not sight.game.setup.format.for_tables:
        raise IllegalPlayError("tables-only", "A rematch is for a table. Start another match.")
    if not sight.game.position.result or sight.listing.rematch_id:
        raise IllegalPlayError("no-rematch", "A game has one rematch, once it is over.")
    return min(sight.mine)


def _handed_over(sight: Sight, asked: int | None) -> int:
    table, seat = sight.game.table, min(sight.mine) if asked is None else asked
    if table.waiting:
        raise IllegalPlayError("not-started", "The table is still waiting for players.")
    in_play = turn_in_play(table.position).seat
    people = [number for number, each in enumerate(table.seats) if not each.played_by]
    if seat not in people:
        raise IllegalPlayError("not-a-person", f"No person plays seat {seat}.")
    if seat not in sight.mine and not (seat == in_play and sight.idle):
        detail = f"Another's seat can be handed over after {IDLE_SECONDS} idle seconds of its turn."
        raise ForbiddenError("not-idle", detail)
    if people == [seat]:
        raise IllegalPlayError("last-person", "That is the last seat that a person plays.")
    return seat


def _taken_back(sight: Sight, asked: int | None) -> int:
    turn_in_play(sight.game.position)
    if asked is not None:
        _own(sight, asked, "Only its owner can take a seat back.")
    for seat in sorted(sight.mine):
        if asked in (None, seat) and sight.game.table.seats[seat].handed_over:
            return seat
    raise IllegalPlayError("not-handed-over", "The computer is not playing that seat for you.")
