"""`shutbox advise`."""

from dataclasses import asdict, replace

import click

from shutbox.cli import output
from shutbox.cli.options import Numbers, goal_option, json_option, rules_options
from shutbox.engine import box
from shutbox.engine.dice import Dice
from shutbox.engine.rules import Rules
from shutbox.engine.tiles import Tiles, tiles_of
from shutbox.odds.library.arguments import open_mask, throw_at
from shutbox.odds.library.solution import Solution
from shutbox.odds.solver.goals import Goal


@click.command()
@rules_options
@click.option(
    "--open",
    "open_tiles",
    type=Numbers(),
    help="The open tiles, by default all. Behind a row of nine, the 1 to 9 are tiles 10 to 18.",
)
@click.option("--roll", type=Numbers(), help="The faces, or the total where that is enough.")
@goal_option
@json_option
def advise(
    rules: Rules, open_tiles: Tiles | None, roll: Dice | None, goal: str, as_json: bool
) -> None:
    """Every legal move, best first. With no --roll, how many dice to throw.

    \b
      shutbox advise --open 1,2,5,9 --roll 3,4
      shutbox advise --open 1-6 --roll 7 --goal shut
      shutbox advise --open 4 6
      shutbox advise --rows 2 --open 1,2,16-18 --roll 4,6 --goal fastest
    """
    aim = Goal.named(goal)
    open = rules.fresh if open_tiles is None else open_mask(rules, open_tiles)
    dice = None if roll is None else throw_at(rules, open, roll)
    if rules.rows == 1 and not (box.required(rules, open) or aim.counts_throws):
        # Tiles above the highest open one change nothing, and each doubles the work.
        rules = replace(rules, tiles=max(2, open.bit_length()), start=tiles_of(open), first=None)
    solution = Solution(output.solved(rules, aim))

    if dice is None:
        counts = solution.counts(tiles_of(open))
        key, heading, options = (
            "counts",
            "Dice",
            [(str(o.count), o.value, asdict(o)) for o in counts],
        )
    else:
        moves = solution.moves(tiles_of(open), dice)
        key, heading = "moves", "Shut"
        options = [(output.listed(o.tiles, "+"), o.value, asdict(o)) for o in moves]
    if as_json:
        output.print_json({key: [fields for *_, fields in options]})
    elif not options and aim.counts_throws:
        click.echo("No move fits. The dice pass.")
    elif not options:
        click.echo(f"No move fits. The box ends, with a penalty of {box.penalty(rules, open)}.")
    else:
        gaps = [abs(value - options[0][1]) for _, value, _ in options]
        rows = [
            (name, aim.written(value), aim.written(gap) if gap > 1e-9 else "best")
            for (name, value, _), gap in zip(options, gaps, strict=True)
        ]
        output.table(heading, f">{aim.title}", ">Cost", rows=rows)
        if dice:
            output.explain_ids(rules)
