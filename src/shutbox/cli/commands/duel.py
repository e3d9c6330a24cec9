"""`shutbox duel`."""

from dataclasses import asdict
from typing import get_args

import click

from shutbox.cli import output, players
from shutbox.cli.options import (
    completing,
    json_option,
    lead_option,
    rounds_option,
    rules_options_but,
)
from shutbox.engine.levels import Level
from shutbox.engine.rules import Rules
from shutbox.odds.library import functions as library
from shutbox.odds.library.arguments import checked_lead, require_listable


def _player_and_tile(context: click.Context, _: click.Parameter, given: tuple[str, ...]) -> str:
    """`--first` is a setting of the box too, so a number goes to the rules."""
    player = "hard"
    for each in given:
        try:
            context.params["first"] = int(each)
        except ValueError:
            player = each
    return player


@click.command()
@rules_options_but("first")
@click.option(
    "--first",
    "first_player",
    multiple=True,
    callback=_player_and_tile,
    metavar="PLAYER",
    shell_complete=completing(*get_args(Level)),
    help="easy, medium, hard (the default) or FILE.py:NAME. "
    "Given again with a number, a tile that the first move must include.",
)
@players.player_option("--second", "medium")
@rounds_option(default=5)
@lead_option
@json_option
def duel(
    rules: Rules, first_player: str, second: str, rounds: int, lead: int, as_json: bool
) -> None:
    """One player's exact chances of a lower total than another's.

    Neither sees the other's score, so hard plays every box for the lowest penalty.

    \b
      shutbox duel hard easy
      shutbox duel --tiles 12 --first mine.py:fewest --second medium --rounds 1
    """
    require_listable(rules, "A duel")
    names = first_player, second
    with players.running_strategies():
        both = players.load(first_player, "--first"), players.load(second, "--second")
        mine, theirs = (
            players.evaluated(rules, strategy, name)
            for strategy, name in zip(both, names, strict=True)
        )
        found = library.duel_of(mine, theirs, rounds, checked_lead(lead))
    if as_json:
        return output.print_json(asdict(found))
    rows = [
        (seat, output.harmless(name.strip()), f"{each.expected_penalty:,.4f}", f"{chance:.4%}")
        for seat, name, each, chance in [
            ("First", first_player, mine, found.win),
            ("Second", second, theirs, found.loss),
        ]
    ]
    output.table("", "Player", ">Expected penalty a box", ">Wins", rows=rows)
    click.echo(f"\n{output.terms(rounds, lead)}, {found.draw:.4%} of duels are drawn.")
    return None
