"""A visitor's games as CSV, with a row for each."""

from typing import Any

from shutbox.engine.formats.match import penalty_behind
from shutbox.engine.referee import RULES_VERSION
from shutbox.play.setup import Setup
from shutbox.play.views import GameView
from shutbox.service.history.own_games import OwnGame
from shutbox.service.spreadsheets import Spreadsheet, as_text
from shutbox.store.rows import iso_time

OF_A_MATCH = "ranked", "outcome", "points", "boxes_shut", "decisions", "cost_per_decision"
COLUMNS = (
    *("id", "started_utc", "finished_utc", "status", "format", "level", "day", "challenge"),
    *("variant", "tiles", "seats", "name", *OF_A_MATCH, "penalty", "chips", "players", "winners"),
    *("on_device", "kind"),
)


def lines(sheet: Spreadsheet, games: list[OwnGame], own_name: str) -> bytes:
    return sheet.lines(_row(game, own_name) for game in games)


def _row(game: OwnGame, own_name: str) -> dict[str, Any]:
    stored, info = game.seen.stored, game.seen.info
    row: dict[str, Any] = {
        "id": stored.id,
        "started_utc": _time(info.created_at),
        "finished_utc": None if info.finished_at is None else _time(info.finished_at),
        "status": "unfinished" if info.finished_at is None else "finished",
        "challenge": as_text(info.challenge_name or ""),
        "variant": info.variant,
        "on_device": info.on_device,
    }
    if stored.rules_version <= RULES_VERSION:
        setup = Setup.from_json(stored.setup)
        row["format"] = "lesson" if setup.lesson else setup.format_name
        row["kind"] = _kind(setup, in_a_challenge=info.challenge_id is not None)
        row |= {"level": setup.level, "day": setup.day, "tiles": setup.rules.tiles}
        row |= {"seats": len(setup.seats), "name": as_text(own_name) if setup.level else None}
        if game.summary and info.finished_at is not None:
            row |= _of_a_table(game.seen.ending(game.summary))
    if result := game.result:
        row |= {name: getattr(result, name) for name in OF_A_MATCH}
        row["penalty"] = penalty_behind(result.points, result.outcome)
    return row


def _kind(setup: Setup, in_a_challenge: bool) -> str:
    if not setup.level:
        return "lesson" if setup.lesson else "table"
    return "challenge" if in_a_challenge and not setup.day else setup.format_name


def _of_a_table(game: GameView) -> dict[str, Any]:
    """The figures are those of the visitor's first seat."""
    seats, winners = game["seats"], game["result"]["winners"] if game["result"] else ()
    number = next((number for number, seat in enumerate(seats) if seat["mine"]), None)
    if number is None:
        return {}
    own, shared = seats[number], len(winners) > 1
    outcome = ("draw" if shared else "win") if number in winners else "loss"
    return {
        "seats": len(seats),
        "name": as_text(own["name"]),
        "outcome": outcome if winners and len(seats) > 1 else None,
        "points": own["points"],
        "boxes_shut": own["penalties"].count(0) if own["penalties"] else None,
        "penalty": own["total"] if own["penalties"] else None,
        "chips": own["chips"] if any(seat["chips"] for seat in seats) else None,
        "players": as_text(", ".join(seat["name"] for seat in seats)),
        "winners": as_text(", ".join(seats[each]["name"] for each in winners)),
    }


def _time(seconds: int) -> str:
    """In the form that spreadsheets read as a time."""
    return iso_time(seconds).replace("T", " ").removesuffix("Z")
