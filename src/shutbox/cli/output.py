"""Printing: in colour at a terminal, and plainly in a pipe or under NO_COLOR."""

import json
import os
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from io import BytesIO, TextIOWrapper
from typing import Any

import click
from rich.console import Console
from rich.markup import escape
from rich.progress import Progress
from rich.table import Table

from shutbox.engine.rules import Rules
from shutbox.odds.solver.best_play import BestPlay
from shutbox.odds.solver.goals import Goal

LONG_SOLVE_TILES = 20
LONGEST_LINE = 1000
HUGE = 10**9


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
        # Folded, since a cell that is cut short ends in a glyph that not every encoding has.
        grid.add_column(
            heading.lstrip(">"), justify="right" if heading[:1] == ">" else "left", overflow="fold"
        )
    for row in rows:
        grid.add_row(*row)
    if title:
        console().print(f"\n{title}", style="bold")
    console().print(grid)


def forgive_streams() -> None:
    """What a stream's encoding lacks is spelt out, where it would have raised."""
    sys.stdin = sys.stdin or TextIOWrapper(BytesIO())  # a closed one reads as empty
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def harmless(text: str) -> str:
    """Outside text, cut short, with what a terminal might obey spelt out."""
    if len(text) > LONGEST_LINE:
        text = f"{text[: LONGEST_LINE // 2]} ... {text[-LONGEST_LINE // 2 :]}"
    return "".join(each if each.isprintable() else ascii(each)[1:-1] for each in text)


def complain(message: str) -> None:
    console(stderr=True).out(f"shutbox: {harmless(' '.join(message.split()))}")


def figure(value: float, style: str = ",") -> str:
    """Scoring by digits reaches 10^15, where whole figures would fold a table."""
    return format(value, style if abs(value) < HUGE else "+.3e" if "+" in style else ".3e")


def terms(rounds: int, lead: int) -> str:
    """What a duel or a contest was played over, so that a mistaken sign shows."""
    over = f"Over {counted(rounds, 'round')}"
    side = "ahead" if lead > 0 else "behind"
    return f"{over}, with the first player starting {abs(lead):,} {side}" if lead else over


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}" + "s" * (count != 1)


def listed(numbers: Iterable[int], between: str = " ") -> str:
    return between.join(map(str, numbers))


def explain_ids(rules: Rules) -> None:
    """Goes under a list of tiles, where a back tile's id would be taken for its number."""
    if rules.rows > 1:
        first, last = rules.tiles + 1, 2 * rules.tiles
        click.echo(f"\nTiles {first} to {last} are the back row's 1 to {rules.tiles}.")


@contextmanager
def progress(label: str, long: bool = True) -> Iterator[Callable[[float], None]]:
    """A bar, if the work is `long` and someone is watching. It pulses until it is told a share."""
    with Progress(
        console=console(stderr=True),
        transient=True,
        disable=not (long and _watched()),
    ) as bar:
        task = bar.add_task(escape(harmless(label)), total=None)
        yield lambda share: bar.update(task, total=1, completed=share)


def _watched() -> bool:
    return sys.stderr.isatty()


def solved(rules: Rules, goal: Goal) -> BestPlay:
    label = f"Solving {1 << rules.tiles:,} positions"
    with progress(label, long=rules.tiles >= LONG_SOLVE_TILES) as report:
        return BestPlay(rules, (goal,), report)
