"""`shutbox review`."""

from collections.abc import Callable
from dataclasses import asdict

import click

from shutbox.cli import output
from shutbox.cli.options import json_option
from shutbox.cli.record_files import game_option, games_in
from shutbox.engine.rules import Rules
from shutbox.engine.tiles import Tiles
from shutbox.play import review as reviews
from shutbox.play.records.verify import FalseRecordError
from shutbox.play.records.verify import verify as verified

COSTLIEST = 5

# Writes tiles out, with something between them.
Naming = Callable[[Tiles, str], str]


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, allow_dash=True))
@game_option
@json_option
def review(file: str, game: str | None, as_json: bool) -> None:
    """What was luck and what was skill, in a finished game's record.

    \b
      shutbox review shutbox-game.json
      shutbox review shutbox.json --game 3
    """
    games = games_in(file, game)
    if not games:
        raise click.UsageError(f"{file} is an export with no games in it.")
    if game is None and games[0].number:
        raise click.UsageError(
            f"{file} is an export of {output.counted(len(games), 'game')}. Choose one by its "
            f"number or id, as in --game {len(games)}. shutbox verify lists them."
        )
    record = games[0].record()
    try:
        played = verified(record).game
    except FalseRecordError as error:
        raise click.ClickException(str(error)) from error
    found = reviews.review(played)
    if as_json:
        return output.print_json(asdict(found))
    # Numbered, since two names can look alike.
    seats = enumerate(record["seats"], 1)
    names = [f"{number}. {output.harmless(seat['name'][:40])}" for number, seat in seats]
    show_review(found, names, played.setup.rules)
    if any(each.cost for each in found.decisions):
        output.explain_ids(played.setup.rules)
    if count := reviews.boxes_left_out(played):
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
