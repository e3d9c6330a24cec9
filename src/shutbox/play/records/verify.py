"""Holds a record to the rules and to its seed. It never asks what a computer would choose today."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from shutbox.engine.dice import commitment
from shutbox.engine.plays import Leave, Roll
from shutbox.engine.referee import turn_in_play
from shutbox.engine.rule_errors import RuleError
from shutbox.play import report
from shutbox.play.dealer import seeded_throw
from shutbox.play.events import EVENTS, Join, Rename, Step, Undo, Vacate, from_json
from shutbox.play.game import MOST_EVENTS, Game
from shutbox.play.records.record import Record, setup_of
from shutbox.play.table import Table

# A seat's other fields, a format's own among them, are scores that play must bear out.
NOT_SCORES = ("name", "computer", "hints", "open", "handed_over")
# The first release wrote events without these.
LATER_MARKS = ("again", "play_off")


class FalseRecordError(ValueError):
    """Names the first thing that doesn't hold."""


@dataclass(frozen=True, slots=True)
class Verified:
    game: Game
    throws: int  # from the seed, whether or not it is known yet
    real_throws: list[int]  # the indices of those that nothing can check


def verify(record: Record, noted: str | None = None) -> Verified:
    if noted and noted.lower() != record["commitment"].lower():
        raise FalseRecordError("The record's commitment is not the one that was noted.")
    seed = bytes.fromhex(record["seed"] or "")
    if seed and commitment(seed) != record["commitment"].lower():
        raise FalseRecordError("The seed does not match the commitment.")
    try:
        game = Game.new(setup_of(record), seed, record["rules_version"])
    except RuleError as error:
        raise FalseRecordError(f"The settings do not hold. {error}") from error

    table, steps, throws, real = game.table, [], 0, []
    for index, claimed in enumerate(record["events"]):
        try:
            table, step = _replayed(game, table, index, claimed)
        except (RuleError, FalseRecordError) as error:
            raise FalseRecordError(f"Event {index} does not hold. {error}") from error
        steps.append(step)
        if claimed.get("real"):
            real.append(index)
        elif isinstance(step.event, Roll):
            throws += 1
    game = replace(game, table=table, steps=tuple(steps))

    seats = report.seats(game, {})
    if len(seats) != len(record["seats"]):
        raise FalseRecordError(f"The game has {len(seats)} seats, not {len(record['seats'])}.")
    for number, (claimed_seat, seat) in enumerate(zip(record["seats"], seats, strict=True)):
        scores = tuple(name for name in seat if name not in NOT_SCORES)
        _compare(f"Seat {number}'s", claimed_seat, seat, scores)
    _compare("The", record, {"result": report.result(game)}, ("result",))
    return Verified(game, throws, real)


def _replayed(
    game: Game, table: Table, index: int, claimed: report.EventReport
) -> tuple[Table, Step]:
    try:
        event = from_json(dict(claimed))
    except KeyError as error:
        fault = (
            f"It has no {error}." if claimed["type"] in EVENTS else f"There is no event {error}."
        )
        raise FalseRecordError(fault) from error
    # Without this, a forged record could fill the memory with positions that were undone.
    if isinstance(event, Undo) and index > MOST_EVENTS:
        raise FalseRecordError(f"After {MOST_EVENTS:,} events a game only goes forward.")
    if isinstance(event, Join | Vacate | Rename) and table.position is game.position:
        # A record has its seats as they ended, so who came and went before play changes nothing.
        after, step = table, table.step(event)
    elif isinstance(event, Vacate | Rename):
        raise FalseRecordError("A seat can be freed or renamed only before play begins.")
    else:
        after, step = table.after(event, index)
    if isinstance(event, Leave) and (step.by_computer or not game.setup.real_dice):
        raise FalseRecordError("Only a person with real dice can end a box by what was left.")
    true = report.event(step, game.setup)
    if isinstance(event, Roll) and game.seed and not true.get("real"):
        position = table.position
        due = seeded_throw(game.seed, position, turn_in_play(position), len(event.dice)).dice
        if event.dice != due:
            raise FalseRecordError(f"The dice are given as {event.dice}, but the seed gives {due}.")
    _compare("Its", claimed, true, (*(name for name in true if name not in LATER_MARKS), *claimed))
    return after, step


def _compare(
    whose: str, claimed: Mapping[str, Any], true: Mapping[str, Any], fields: tuple[str, ...]
) -> None:
    for name in fields:
        if claimed.get(name) != true.get(name):
            given, due = claimed.get(name), true.get(name)
            raise FalseRecordError(f"{whose} '{name}' is given as {given}, but play gives {due}.")
