"""Printing: in colour at a terminal, and plainly in a pipe or under NO_COLOR."""

import json
import os
import sys
from collections.abc import Iterable
from typing import Any

import click
from rich.console import Console
from rich.progress import Progress
from rich.table import Table

from shutbox.engine.rules import Rules
from shutbox.odds.best_play import BestPlay
from shutbox.odds.goals import Goal

LONG_SOLVE_TILES = 20


def console(stderr: bool = False) -> Console:
    plain = os.environ.get("NO_COLOR")
    return Console(
        stderr=stderr,
        markup=False,
        highlight=False,
        emoji=False,
        color_system=None if plain else "auto",
    )


def print_json(body: Any) -> None:
    click.echo(json.dumps(body))


def table(*headings: str, rows: Iterable[Iterable[str]], title: str = "") -> None:
    grid = Table(box=None, pad_edge=False, header_style="bold yellow")
    for heading in headings:
        grid.add_column(heading.lstrip(">"), justify="right" if heading[:1] == ">" else "left")
    for row in rows:
        grid.add_row(*row)
    if title:
        console().print(f"\n{title}", style="bold")
    console().print(grid)


def harmless(text: str) -> str:
    """Text from a file, with anything that a terminal might obey spelt out."""
    return "".join(each if each.isprintable() else ascii(each)[1:-1] for each in text)


def listed(numbers: Iterable[int], between: str = " ") -> str:
    return between.join(map(str, numbers))


def valued(goal: Goal, value: float) -> str:
    return f"{value:,.4f}" if goal.kind == "lowest" else f"{value:.4%}"


def goal_name(goal: Goal) -> str:
    if goal.kind == "lowest":
        return "Expected penalty"
    return f"Chance of {goal.target} or less" if goal.target else "Chance to shut"


def solved(rules: Rules, goal: Goal) -> BestPlay:
    """With a progress bar, if it will take a while and someone is watching."""
    unseen = rules.tiles < LONG_SOLVE_TILES or not sys.stderr.isatty()
    with Progress(console=console(stderr=True), transient=True, disable=unseen) as bar:
        task = bar.add_task(f"Solving {1 << rules.tiles:,} positions", total=1)
        return BestPlay(rules, (goal,), lambda share: bar.update(task, completed=share))
