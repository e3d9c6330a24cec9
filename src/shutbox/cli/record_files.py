"""The games in a file that `verify` or `review` is given: one record, or a whole export."""

from dataclasses import dataclass
from typing import Any

import click

from shutbox.play.records.record import (
    LARGEST_FILE,
    NotARecordError,
    Record,
    checked_record,
    parsed,
)

game_option = click.option(
    "--game", metavar="N", help="One game of an export, by its number from 1, or by its id."
)


@dataclass(frozen=True, slots=True)
class SavedGame:
    file: str
    content: Any
    number: int | None = None  # in an export

    @property
    def name(self) -> str:
        return f"{self.file}, game {self.number}" if self.number else self.file

    def record(self) -> Record:
        try:
            return checked_record(self.content)
        except NotARecordError as error:
            raise click.UsageError(f"{self.name}{',' * bool(self.number)} {error}") from error


def games_in(file: str, chosen: str | None) -> list[SavedGame]:
    """The server's export and a device's file both list records under `games`."""
    content = _content(file)
    is_export = isinstance(content, dict) and "events" not in content
    if not (is_export and isinstance(content.get("games"), list)):
        games = [SavedGame(file, content)]
    else:
        games = [SavedGame(file, each, number) for number, each in enumerate(content["games"], 1)]
    if chosen is None:
        return games
    for game in games:
        game_id = game.content.get("id") if isinstance(game.content, dict) else None
        if chosen.strip() in (str(game.number or 1), game_id):
            return [game]
    raise click.UsageError(f"{file} has no game {chosen!r}. shutbox verify lists those it has.")


def _content(file: str) -> Any:
    try:
        with click.open_file(file, "rb") as opened:
            return parsed(opened.read(LARGEST_FILE + 1))
    except OSError as error:
        raise click.UsageError(f"Can't read {file}: {error.strerror}.") from error
    except NotARecordError as error:
        is_csv = file.lower().endswith(".csv")
        hint = " A CSV has only results, so download the JSON export." * is_csv
        raise click.UsageError(f"{file} {error}{hint}") from error
