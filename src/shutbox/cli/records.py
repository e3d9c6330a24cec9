"""`shutbox verify` and `shutbox review`."""

import re
from collections.abc import Callable
from dataclasses import asdict

import click

from shutbox.cli import output
from shutbox.cli.options import json_option
from shutbox.engine.rules import Rules
from shutbox.engine.tiles import Tiles
from shutbox.play import review as reviews
from shutbox.play.records.record import LARGEST_FILE, NotARecordError, Record, read_record
from shutbox.play.records.verify import FalseRecordError
from shutbox.play.records.verify import verify as verified

FALSE, STILL_SECRET = 1, 3
COSTLIEST = 5
HELD_BY_THE_DEVICE = (
    "This game was played on a device, which held the seed. So the record agrees with itself,\n"
    "but nothing shows that the player didn't choose the seed, or know the dice in advance."
)

# Writes tiles out, with something between them.
Naming = Callable[[Tiles, str], str]

record_argument = click.argument(
    "file", metavar="RECORD", type=click.Path(dir_okay=False, allow_dash=True)
)


@click.command()
@record_argument
@click.option("--commitment", metavar="HEX", help="A commitment that you noted earlier.")
def verify(file: str, commitment: str | None) -> None:
    """Check every throw, move and score in a game's record.

    Exits 0 if all holds, 1 if not, and 3 if all holds but the seed is still secret.

    \b
      shutbox verify shutbox-game.json
    """
    noted = commitment and "".join(commitment.split())
    if noted is not None and not re.fullmatch("[0-9a-fA-F]{64}", noted):
        raise click.UsageError("A commitment is 64 hexadecimal digits.")
    record = _read(file)
    try:
        found = verified(record, noted)
    except FalseRecordError as error:
        click.echo(output.harmless(str(error)))
        raise click.exceptions.Exit(FALSE) from error
    click.echo(
        f"Every move and score holds, over {output.counted(len(record['events']), 'event')}."
    )
    if found.real_throws:
        events = output.listed(found.real_throws, ", ")
        noun = "event" if len(found.real_throws) == 1 else "events"
        click.echo(f"Real dice can't be checked. They were thrown in {noun} {events}.")
    if not record["seed"]:
        click.echo("The seed is still secret, so the dice can't be checked yet.")
        raise click.exceptions.Exit(STILL_SECRET)
    whose = "the device's" if record.get("on_device") else "the server's"
    given = f"{whose} one throw" if found.throws == 1 else f"all {found.throws} of {whose} throws"
    click.echo(f"The seed matches the commitment, and gives {given}.")
    if record.get("on_device"):
        click.echo(HELD_BY_THE_DEVICE)


@click.command()
@record_argument
@json_option
def review(file: str, as_json: bool) -> None:
    """What was luck and what was skill, in a finished game's record.

    \b
      shutbox review shutbox-game.json
    """
    record = _read(file)
    try:
        game = verified(record).game
    except FalseRecordError as error:
        raise click.ClickException(str(error)) from error
    found = reviews.review(game)
    if as_json:
        return output.print_json(asdict(found))
    # Numbered, since two names can look alike.
    seats = enumerate(record["seats"], 1)
    names = [f"{number}. {output.harmless(seat['name'][:40])}" for number, seat in seats]
    show_review(found, names, game.setup.rules)
    if any(each.cost for each in found.decisions):
        output.explain_ids(game.setup.rules)
    if count := reviews.boxes_left_out(game):
        click.echo(f"\nBoxes that were entered only by their result are left out: {count}.")
    return None


def show_review(
    found: reviews.Review, names: list[str], rules: Rules, named: Naming = output.listed
) -> None:
    unit = "tiles" if rules.scoring == "count" else "points"
    accounts = [
        (
            name,
            output.figure(seat.penalty),
            output.figure(seat.expected, ",.1f"),
            output.figure(seat.luck, "+,.1f"),
            output.figure(seat.cost, ",.1f"),
            "-" if seat.accuracy is None else f"{seat.best} of {seat.decisions}",
        )
        for name, seat in zip(names, found.seats, strict=True)
    ]
    headings = "Seat", ">Penalty", ">Expected", ">Luck", ">Cost", ">Best choices"
    output.table(*headings, rows=accounts, title=f"Penalty = expected - luck + cost, in {unit}")
    worst = sorted((each for each in found.decisions if each.cost), key=lambda each: -each.cost)
    rows = [
        (
            names[each.seat],
            str(each.round),
            named(each.open, " "),
            output.listed(each.dice or (), "+"),
            _choice(each.chosen, named),
            _choice(each.best, named),
            output.figure(each.cost, ",.2f"),
            "for the win" if each.for_the_win else each.label,
        )
        for each in worst[:COSTLIEST]
    ]
    if rows:
        headings_of_choices = "Seat", ">Round", "Open", "Throw", "Chose", "Best", ">Cost", "Label"
        output.table(*headings_of_choices, rows=rows, title=f"The costliest choices, in {unit}")


def _choice(choice: Tiles | int, named: Naming) -> str:
    if isinstance(choice, tuple):
        return named(choice, "+")
    return "1 die" if choice == 1 else f"{choice} dice"


def _read(file: str) -> Record:
    try:
        with click.open_file(file, "rb") as opened:
            return read_record(opened.read(LARGEST_FILE + 1))
    except OSError as error:
        raise click.UsageError(f"Can't read {file}: {error.strerror}.") from error
    except NotARecordError as error:
        raise click.UsageError(f"{file} {error}") from error
