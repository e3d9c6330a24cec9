"""`shutbox evaluate`."""

from collections import defaultdict
from dataclasses import asdict
from functools import cache, partial

import click

from shutbox.cli import output, players
from shutbox.cli.options import json_option, rules_options
from shutbox.engine.rules import Rules
from shutbox.engine.tiles import tiles_of
from shutbox.odds.analysis.outcomes import all_ways, bars, lengths
from shutbox.odds.library.arguments import require_listable
from shutbox.odds.solver.best_play import BestPlay, cost_of
from shutbox.odds.solver.goals import LOWEST

BAR_WIDTH = 40
COSTLIEST = 5

# By a row of the table: the open tiles, the throw, the choice and the best one.
Costs = defaultdict[tuple[str, ...], float]


@click.command()
@rules_options
@players.player_option("--player", "hard")
@json_option
def evaluate(rules: Rules, player: str, as_json: bool) -> None:
    """The exact results of a computer, or of a strategy of your own.

    \b
      shutbox evaluate medium --tiles 12
      shutbox evaluate --player mine.py:fewest

    where mine.py, which is run, holds

    \b
      def fewest(open, dice, moves):
          return min(moves, key=len)
    """
    require_listable(rules, "Evaluating")
    costs = Costs(float)
    with players.running_strategies():
        through = iter if as_json else partial(_costed, rules, costs)
        found = players.evaluated(rules, players.load(player), player, through)
    if as_json:
        return output.print_json(asdict(found))

    click.echo(f"Expected penalty: {found.expected_penalty:,.4f}")
    click.echo(f"Chance to shut:   {found.shut_chance:.4%}")
    groups = bars(found.distribution)
    block = "#" if output.console().options.ascii_only else "█"
    rows = [
        (
            f"{low}" if low == high else f"{low}-{high}",
            f"{chance:.1%}",
            block * round(length * BAR_WIDTH),
        )
        for (low, high, chance), length in zip(groups, lengths(groups), strict=True)
    ]
    output.table(">Penalty", ">Chance", "For each penalty", rows=rows, title="How a box ends")
    worst = sorted(costs.items(), key=lambda each: -each[1])[:COSTLIEST]
    if mistakes := [(*row, f"{cost:,.4f}") for row, cost in worst]:
        headings = "Open", "Throw", "Chose", "Best", ">Cost a box"
        output.table(*headings, rows=mistakes, title="Its costliest positions")
        output.explain_ids(rules)
    return None


def _costed(rules: Rules, costs: Costs, walk: players.Walk) -> players.Walk:
    """Passes a walk on, adding up each choice's cost, weighted by how often it is made.

    One walk serves both, so that the costs explain the very result that is shown.
    """
    best, ways = BestPlay(rules, (LOWEST,)), all_ways(rules)
    counts_at = cache(best.counts)
    for visit in walk:
        open, chance = output.listed(tiles_of(visit.open)), visit.ways / ways
        counts, count = counts_at(visit.open), len(visit.dice)
        if cost := cost_of(counts, count):
            costs[open, "how many?", str(count), str(counts[0].choice)] += chance * cost
        if visit.move:
            moves = best.moves(visit.open, visit.dice)
            if cost := cost_of(moves, visit.move):
                lists = sorted(visit.dice), tiles_of(visit.move), tiles_of(moves[0].choice)
                costs[open, *(output.listed(each, "+") for each in lists)] += chance * cost
        yield visit
