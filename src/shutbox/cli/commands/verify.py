"""`shutbox verify`."""

import re
from collections import Counter
from collections.abc import Iterator

import click

from shutbox.cli import output
from shutbox.cli.record_files import SavedGame, game_option, games_in
from shutbox.play.records.record import Record
from shutbox.play.records.verify import FalseRecordError
from shutbox.play.records.verify import verify as verified

HOLDS, FALSE, UNREADABLE, STILL_SECRET = 0, 1, 2, 3
WORST_FIRST = {
    FALSE: "Not holding",
    UNREADABLE: "Unreadable",
    STILL_SECRET: "Seed still secret",
    HOLDS: "Holding",
}
HELD_BY_THE_DEVICE = (
    "This game was played on a device, which held the seed. So the record agrees with itself,\n"
    "but nothing shows that the player didn't choose the seed, or know the dice in advance."
)


@click.command()
@click.argument(
    "files",
    metavar="FILE...",
    nargs=-1,
    required=True,
    type=click.Path(readable=False, allow_dash=True),
)
@game_option
@click.option("--commitment", metavar="HEX", help="A commitment that you noted earlier.")
def verify(files: tuple[str, ...], game: str | None, commitment: str | None) -> None:
    """Check every throw, move and score in records, or in a whole export.

    Exits with the worst result: 1 if something doesn't hold, 2 if a file is no record, 3 if a seed
    is still secret, and otherwise 0.

    \b
      shutbox verify shutbox-game.json
      shutbox verify games/*.json
      shutbox verify shutbox.json --game 3
    """
    noted = commitment and "".join(commitment.split())
    if noted is not None and not re.fullmatch("[0-9a-fA-F]{64}", noted):
        raise click.UsageError("A commitment is 64 hexadecimal digits.")
    games = games_in(files[0], game) if len(files) == 1 else None
    if games and len(games) == 1:
        raise click.exceptions.Exit(_in_full(games[0].record(), noted))
    if noted:
        raise click.UsageError(
            "A commitment is for one game. Give one record, or choose from an export with --game."
        )
    tally = Counter(_each_file(files, game) if games is None else map(_in_a_line, games))
    counts = [f"{words}: {tally[each]:,}." for each, words in WORST_FIRST.items() if tally[each]]
    click.echo(f"\n{' '.join(counts)}" if counts else "There are no games to check.")
    raise click.exceptions.Exit(next((each for each in WORST_FIRST if tally[each]), HOLDS))


def _each_file(files: tuple[str, ...], game: str | None) -> Iterator[int]:
    for file in files:
        try:
            yield from map(_in_a_line, games_in(file, game))
        except click.UsageError as error:
            output.complain(error.message)
            yield UNREADABLE


def _in_a_line(game: SavedGame) -> int:
    try:
        record = game.record()
    except click.UsageError as error:
        output.complain(error.message)
        return UNREADABLE
    status, verdict = _verdict(record)
    day = record["day"] or (record.get("started_at") or "")[:10]
    about = ", ".join(filter(None, (record["format"], day, record["id"])))
    click.echo(output.harmless(f"{game.name} ({about}): {verdict}"))
    return status


def _verdict(record: Record) -> tuple[int, str]:
    try:
        found = verified(record)
    except FalseRecordError as error:
        return FALSE, str(error)
    if not record["seed"]:
        return STILL_SECRET, "The moves and scores hold, but the seed is still secret."
    real = " Its real dice can't be checked." * bool(found.real_throws)
    device = " The player's device held the seed." * record.get("on_device", False)
    return HOLDS, f"It holds.{real}{device}"


def _in_full(record: Record, noted: str | None) -> int:
    try:
        found = verified(record, noted)
    except FalseRecordError as error:
        click.echo(output.harmless(str(error)))
        return FALSE
    click.echo(
        f"Every move and score holds, over {output.counted(len(record['events']), 'event')}."
    )
    if found.real_throws:
        events = output.listed(found.real_throws, ", ")
        noun = "event" if len(found.real_throws) == 1 else "events"
        click.echo(f"Real dice can't be checked. They were thrown in {noun} {events}.")
    if not record["seed"]:
        click.echo("The seed is still secret, so the dice can't be checked yet.")
        return STILL_SECRET
    whose = "the device's" if record.get("on_device") else "the server's"
    given = f"{whose} one throw" if found.throws == 1 else f"all {found.throws} of {whose} throws"
    click.echo(f"The seed matches the commitment, and gives {given}.")
    if record.get("on_device"):
        click.echo(HELD_BY_THE_DEVICE)
    return HOLDS
