"""`shutbox solve`."""

import csv
from contextlib import suppress
from fractions import Fraction
from pathlib import Path
from typing import IO, Any

import click

from shutbox.cli import files, output
from shutbox.cli.options import Word, goal_option, json_option, rules_options
from shutbox.engine.rules import Rules
from shutbox.odds.analysis.outcomes import distribution
from shutbox.odds.library import strategy_table
from shutbox.odds.library.arguments import require_listable
from shutbox.odds.solver.backward_pass import SMALL_BOX
from shutbox.odds.solver.best_play import BestPlay
from shutbox.odds.solver.goals import LOWEST, Goal
from shutbox.odds.solver.long_game import LongGame


@click.command()
@rules_options
@goal_option
@click.option(
    "--format",
    type=Word(["long"]),
    help="The first seat's chance in the long game. For a race, use --goal fastest.",
)
@click.option("--exact", is_flag=True, help=f"As a fraction too. Up to {SMALL_BOX} tiles.")
@click.option("--table", metavar="FILE", help="Write the whole strategy as CSV.")
@files.force_option
@json_option
def solve(
    rules: Rules,
    goal: str,
    format: str | None,
    exact: bool,
    table: str | None,
    force: bool,
    as_json: bool,
) -> None:
    """The value of best play.

    \b
      shutbox solve --goal shut --exact
      shutbox solve the-300
      shutbox solve --rows 2 --goal fastest
      shutbox solve --tiles 12 --goal at-most:30 --table strategy.csv
    """
    aim = Goal.named(goal)
    if format and (exact or table or aim != LOWEST):
        raise click.UsageError(
            "The long game is played to win: it takes no --goal, --exact or --table."
        )
    if exact and aim.counts_throws:
        raise click.UsageError("--exact is for the goals lowest, shut and at-most:N.")
    if exact and rules.tiles > SMALL_BOX:
        raise click.UsageError(f"--exact takes at most {SMALL_BOX} tiles.")
    if table:
        require_listable(rules, "--table")
    if table == "-" and as_json:
        raise click.UsageError("--table - and --json can't both have the output.")
    if table and not (force or _is_a_table(table)):
        files.require_free(table)

    answer: dict[str, Any]
    if format:
        answer = {"value": LongGame(rules).value}
        sentence = f"With best play on both sides, the first seat wins {answer['value']:.4%}"
    else:
        best = output.solved(rules, aim)
        answer = {"value": best.value(rules.fresh)}
        sentence = f"{aim.title} with best play: {aim.written(answer['value'])}"
        if exact:
            answer["exact"] = str(_exact(best, aim))
            sentence += f"\nExactly: {answer['exact']}"
        if table:
            replacing = files.is_taken(table)
            with files.writing(table) as file:
                _write_table(best, file)
            if replacing and not force:
                output.complain(f"warning: replaced the earlier table in {table}.")
            sentence += f"\nWrote the strategy to {output.harmless(table)}."
    if table != "-":
        output.print_json(answer) if as_json else click.echo(sentence)


def _exact(best: BestPlay, goal: Goal) -> Fraction:
    chances = distribution(best.rules, best, best.rules.fresh)
    return abs(
        sum((int(goal.loss_of(left)) * chance for left, chance in chances.items()), Fraction())
    )


def _is_a_table(file: str) -> bool:
    """One of ours can be made again, so a script that is run twice may replace it."""
    heading = ",".join(strategy_table.COLUMNS).encode()
    if files.is_taken(file):
        with suppress(OSError), Path(file).open("rb") as opened:
            return opened.readline(len(heading) + 1).rstrip() == heading
    return False


def _write_table(best: BestPlay, file: IO[str]) -> None:
    writer = csv.writer(file, lineterminator="\n")
    writer.writerow(strategy_table.COLUMNS)
    writer.writerows(strategy_table.rows(best))
