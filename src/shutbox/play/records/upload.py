"""A record that is sent to be kept: what it must be, and what is taken from it."""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from typing import Any

from shutbox.engine.plays import Leave, Play, Shut
from shutbox.engine.rule_errors import RuleError
from shutbox.engine.rules import Rules
from shutbox.engine.variants import VARIANTS
from shutbox.play.endings import GameEnding, ending_of
from shutbox.play.events import Event, Join, Rematch, Rename, Start, Undo, Vacate, to_json
from shutbox.play.game import Game
from shutbox.play.names import checked_name
from shutbox.play.records.record import NotARecordError, Record, read_record
from shutbox.play.records.verify import FalseRecordError, verify
from shutbox.play.setup import DAILY, Setup
from shutbox.play.stored import StoredGame

LONGEST_UPLOAD = 40_000  # events
# Reading a row, and erasing a visitor, count on no row of the log being huge.
EVENTS_IN_A_ROW = 200


@dataclass(frozen=True, slots=True)
class Upload:
    stored: StoredGame
    events: int
    names: dict[int, str]  # by seat, for each person
    variant: str | None  # of a match that is not on its level's box
    fingerprint: str  # the same for every record of the same game
    play: str  # see `play_of`
    started_at: int | None
    finished_at: int | None
    ending: GameEnding | None


def read_upload(saved: bytes, game_id: str) -> Upload:
    try:
        record = read_record(saved, LONGEST_UPLOAD)
        _check_keepable(record)
        game = verify(record).game
    except NotARecordError as error:
        raise RuleError("not-a-record", f"The body {error}") from error
    except FalseRecordError as error:
        raise RuleError("false-record", str(error)) from error
    _check_players(record, game)
    people = {n: record["seats"][n] for n, seat in enumerate(game.setup.seats) if not seat.computer}
    seats = tuple(
        replace(seat, hints=number in people and people[number]["hints"])
        for number, seat in enumerate(game.setup.seats)
    )
    names = {number: checked_name(seat["name"]) for number, seat in people.items()}
    setup, events = replace(game.setup, seats=seats).to_json(), _events_to_keep(game)
    rows = (events[at : at + EVENTS_IN_A_ROW] for at in range(0, len(events), EVENTS_IN_A_ROW))
    log = tuple(json.dumps(list(map(to_json, row)), separators=(",", ":")) for row in rows)
    stored = StoredGame(game_id, setup, game.seed, game.rules_version, log)
    return Upload(
        stored,
        len(events),
        names,
        _variant(game.setup),
        _fingerprint(game, events),
        play_of(stored),
        _seconds(record, "started_at"),
        _seconds(record, "finished_at"),
        ending_of(stored.replay()),
    )


def play_of(stored: StoredGame) -> str:
    """A hash that a game on the server shares with its upload, though that has lost its lobby."""
    game = stored.replay()
    plays = [to_json(event) for event in _events_to_keep(game) if isinstance(event, Play | Undo)]
    settings = game.setup.format.name, game.setup.rules.settings()
    return hashlib.sha256(game.seed + json.dumps([settings, plays]).encode()).hexdigest()


def _seconds(record: Mapping[str, Any], field: str) -> int | None:
    """A time with no zone is taken for UTC."""
    if record.get(field) is None:
        return None
    try:
        time = datetime.fromisoformat(record[field])
    except ValueError as error:
        detail = f"'{field}' should be a time such as 2026-06-15T12:00:00Z."
        raise RuleError("not-a-record", detail) from error
    return int(time.replace(tzinfo=time.tzinfo or UTC).timestamp())


def _check_keepable(record: Record) -> None:
    for fault, code, detail in [
        (record["format"] == DAILY or record["day"], "daily-record", "A Daily can't be uploaded."),
        (any(seat["open"] for seat in record["seats"]), "open-seat", "A seat is still open."),
        (not record["result"], "unfinished-record", "The game is not finished."),
        (not record["seed"], "no-seed", "The record has no seed, so its dice can't be checked."),
        (record["rules_version"] < 1, "false-record", "Its rules_version must be at least 1."),
    ]:
        if fault:
            raise RuleError(code, detail)


def _check_players(record: Record, game: Game) -> None:
    """`verify` takes a record's word for these, but here they decide whose each seat is."""
    for number, (claimed, seat) in enumerate(zip(record["seats"], game.table.seats, strict=True)):
        if (claimed["computer"], claimed["handed_over"]) != (seat.played_by, seat.handed_over):
            detail = f"Seat {number}'s 'computer' or 'handed_over' is not as play leaves it."
            raise RuleError("false-record", detail)


def _events_to_keep(game: Game) -> list[Event]:
    """A record has its seats as they ended, so what went on in its lobby can't be replayed."""
    return [
        replace(event, tiles=tuple(sorted(event.tiles)))
        if isinstance(event, Shut | Leave)
        else event
        for step in game.steps
        if not isinstance(event := step.event, Join | Vacate | Rename | Start)
    ]


def _variant(setup: Setup) -> str | None:
    if setup.level is None or setup.rules == Setup.match(setup.level).rules:
        return None
    for name in VARIANTS:
        if Rules.variant(name) == setup.rules:
            return name
    raise RuleError("false-record", "A match is played on its level's box, or on a variant's.")


def _fingerprint(game: Game, events: list[Event]) -> str:
    """Names, hints and asking for a rematch don't make it another game."""
    digest = hashlib.sha256(game.seed + json.dumps(game.setup.to_json(), sort_keys=True).encode())
    for event in events:
        if not isinstance(event, Rematch):
            digest.update(json.dumps(to_json(event)).encode())
    return digest.hexdigest()
