"""A loss of the caller's own, as a goal."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import SupportsFloat

from shutbox.engine import rack
from shutbox.engine.rules import Rules
from shutbox.engine.tiles import Mask, tiles_of
from shutbox.engine.typed import real
from shutbox.odds.library.arguments import require_listable
from shutbox.odds.solver.goals import Goal

Loss = Callable[[frozenset[int]], SupportsFloat]


@dataclass(frozen=True, eq=False)
class _Answers:
    """Kept in place of the loss, so that a solution can be pickled even if a lambda made it."""

    losses: dict[Mask, float]

    def __call__(self, open: Mask) -> float:
        # The solver's table has places for tiles that start shut, but nothing reads them.
        return self.losses.get(open, 0.0)


def own_goal(rules: Rules, loss: Loss) -> Goal:
    """The loss is asked once about each position, so that later answers agree with the table."""
    require_listable(rules, "A loss of your own")
    losses = {open: _checked(loss, open) for open in rack.positions(rules)}
    return Goal("own", own=_Answers(losses))


def _checked(loss: Loss, open: Mask) -> float:
    try:
        given = loss(frozenset(tiles_of(open)))
    except (Exception, SystemExit) as error:
        raise ValueError(f"{_where(open)}, the loss raised {error!r}.") from error
    if (number := real(given)) is None:
        raise ValueError(f"{_where(open)}, the loss returned {given!r}, not a finite number.")
    return number


def _where(open: Mask) -> str:
    return f"With {','.join(map(str, tiles_of(open))) or 'no tiles'} left open"
