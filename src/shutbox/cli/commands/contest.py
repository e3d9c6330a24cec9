"""`shutbox contest`."""

import click

from shutbox.cli import output
from shutbox.cli.options import json_option, lead_option, rounds_option, rules_options
from shutbox.engine.rules import Rules
from shutbox.odds.library import contest as library


@click.command()
@rules_options
@rounds_option(default=1)
@lead_option
@json_option
def contest(rules: Rules, rounds: int, lead: int, as_json: bool) -> None:
    """Each player's share when both see the scores and play to win.

    A win counts 1 and a draw a half. The first player has the first box of each round.
    To compare two ways of playing, such as hard and easy, use shutbox duel.

    \b
      shutbox contest
      shutbox contest --tiles 12 --rounds 5 --lead -10
    """
    with output.progress("Solving the contest"):
        share = library.contest(rules, rounds, lead).value
    if as_json:
        output.print_json({"value": share})
    else:
        click.echo(
            f"The first player's share:  {share:.4%}\nThe second player's share: {1 - share:.4%}"
        )
        click.echo(f"\n{output.terms(rounds, lead)}, counting a draw as a half.")
