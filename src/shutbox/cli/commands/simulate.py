"""`shutbox simulate`."""

import secrets

import click

from shutbox.cli import output, players
from shutbox.cli.options import WholeNumber, json_option, rules_options
from shutbox.engine.rules import Rules
from shutbox.odds.library.simulation import HIGHEST_SEED, MOST_BOXES, simulate_with_progress

FRESH_SEEDS = 10**9  # short enough to copy by hand


@click.command()
@rules_options
@players.player_option("--player", "hard")
@click.option(
    "--boxes",
    type=WholeNumber(1, MOST_BOXES),
    default=100_000,
    show_default=True,
    help="How many to play, such as 1e6 or 1,000,000.",
)
@click.option("--seed", type=WholeNumber(0, HIGHEST_SEED), help="The same one gives the same dice.")
@json_option
def simulate(rules: Rules, player: str, boxes: int, seed: int | None, as_json: bool) -> None:
    """Play many boxes with random dice. For exact results, use evaluate.

    \b
      shutbox simulate --player medium --boxes 1e6 --seed 1
      shutbox simulate --variant the-300 --player mine.py:fewest --boxes 10,000
    """
    seed = secrets.randbelow(FRESH_SEEDS) if seed is None else seed
    played = f"{boxes:,} {'box' if boxes == 1 else 'boxes'}"
    with players.running_strategies():
        strategy = players.load(player)
        with output.progress(f"Playing {played}") as report:
            found = simulate_with_progress(rules, strategy, boxes, seed, report)
    # One box has no standard error, and JSON has no NaN.
    error = found.standard_error if boxes > 1 else None
    if as_json:
        figures = {"mean": found.mean, "standard_error": error, "shut_share": found.shut_share}
        return output.print_json(figures)
    click.echo(f"Mean penalty:   {found.mean:,.4f}")
    if error is not None:
        click.echo(f"Standard error: {error:,.4f}")
    click.echo(f"Boxes shut:     {found.shut_share:.4%}")
    click.echo(f"\nOver {played}, with --seed {seed}.")
    return None
