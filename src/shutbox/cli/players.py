"""The players that commands measure: a computer, or a strategy in someone's file."""

import os
import runpy
import sys
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout
from itertools import groupby
from math import comb
from operator import attrgetter
from pathlib import Path
from typing import get_args

import click

from shutbox.cli import output
from shutbox.cli.options import Command, completing
from shutbox.engine.levels import Level
from shutbox.engine.rules import Rules
from shutbox.odds.analysis.outcomes import Visit, penalty_chances, visits
from shutbox.odds.library.functions import Evaluation, evaluation_of
from shutbox.odds.library.strategies import Strategy, as_player, is_steady

Walk = Iterator[Visit]

UNSTEADY = (
    "answered one question in two ways, so this result is neither exact nor repeatable. "
    "Have it answer with chances, or use shutbox simulate."
)


def player_option(flag: str, default: Level) -> Callable[[Command], Command]:
    return click.option(
        flag,
        default=default,
        metavar="PLAYER",
        show_default=True,
        shell_complete=completing(*get_args(Level)),
        help="easy, medium, hard or FILE.py:NAME.",
    )


@contextmanager
def running_strategies() -> Iterator[None]:
    """What a strategy prints must not spoil the JSON, and each warning is one line, once."""
    with redirect_stdout(sys.stderr), warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("default", UserWarning)
        warnings.simplefilter("default", RuntimeWarning)
        yield
    for message in dict.fromkeys(str(warning.message) for warning in caught):
        output.complain(f"warning: {message}")


def evaluated(
    rules: Rules, strategy: Strategy | str, name: str, through: Callable[[Walk], Walk] = iter
) -> Evaluation:
    """As the library's `evaluate`, with a progress bar. Each visit passes `through` the caller."""
    with output.progress(f"Evaluating {name}") as report:
        player = as_player(rules, strategy)
        walk = _reported(visits(rules, player, rules.fresh), rules.fresh.bit_count(), report)
        found = evaluation_of(penalty_chances(rules, through(walk)))
    if not is_steady(player):
        warnings.warn(f"{name} {UNSTEADY}", stacklevel=1)
    return found


def _reported(walk: Walk, tiles: int, report: Callable[[float], None]) -> Walk:
    """A walk goes from the most open tiles to the fewest, so every fuller position is behind it."""
    fuller = [sum(comb(tiles, n) for n in range(left + 1, tiles + 1)) for left in range(tiles + 1)]
    done = 0
    for open, there in groupby(walk, attrgetter("open")):
        done = max(done, fuller[open.bit_count()]) + 1
        report(done / 2**tiles)
        yield from there


def load(player: str, flag: str = "--player") -> Strategy | str:
    player = player.strip()
    if player.lower() in get_args(Level):
        return player.lower()
    file, _, name = player.rpartition(":")
    if not file:
        raise click.UsageError(f"{flag} is easy, medium, hard or FILE.py:NAME, not {player!r}.")
    if not os.path.isfile(file):  # noqa: PTH113, since Path's own can raise
        raise click.UsageError(f"There is no file {file}.")
    sys.path.insert(0, str(Path(file).parent))
    try:
        found = runpy.run_path(file).get(name)
        strategy = found() if isinstance(found, type) else found
    except (Exception, SystemExit) as error:
        raise click.UsageError(f"{file} raised {error!r}.") from error
    if not callable(strategy):
        raise click.UsageError(f"{file} has no function {name!r}.")
    loaded: Strategy = strategy
    return loaded
