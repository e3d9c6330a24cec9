"""What a player wants from a box."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from math import isclose
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from shutbox.engine.rule_errors import SettingsError
from shutbox.engine.tiles import Mask

Values = NDArray[np.float64]


@dataclass(frozen=True)
class Goal:
    kind: Literal["lowest", "at-most", "exactly", "fastest", "own", "share"]
    target: int = 0
    own: Callable[[Mask], float] | None = None  # a loss of the tiles left, whatever they score
    shares: tuple[float, ...] = ()  # of a contest, by the penalty; they never rise with it

    @classmethod
    def named(cls, name: str) -> "Goal":
        found = re.fullmatch(
            r"(lowest|shut|fastest)|at[-_ ]?most[:= ]*(\d{1,16})", str(name).strip().lower()
        )
        if not found:
            raise SettingsError(
                f"A goal is lowest, shut, at-most:N or fastest, not {name!r}.", "bad-goal"
            )
        return {"lowest": LOWEST, "fastest": FASTEST}.get(found[1]) or at_most(int(found[2] or 0))

    @property
    def counts_throws(self) -> bool:
        """Each throw costs one, and a miss leaves the box as it was, to be thrown at again."""
        return self.kind == "fastest"

    @property
    def title(self) -> str:
        """What its values are."""
        chance = f"Chance of {self.target} or less" if self.target else "Chance to shut"
        names = {"lowest": "Expected penalty", "fastest": "Expected throws", "own": "Expected loss"}
        names["share"] = "Share of the contest"
        return names.get(self.kind, chance)

    def written(self, value: float) -> str:
        if self.own:  # which may be on any scale
            return f"{value:,.6g}"
        return f"{value:,.4f}" if self.kind in ("lowest", "fastest") else f"{value:.4%}"

    @property
    def moving_never_hurts(self) -> bool:
        """A miss ends the box, and is never better than a move. So it can be compared like one."""
        return self.kind in ("lowest", "at-most", "share")

    def loss(self, penalties: Values) -> Values:
        """What to minimise. A chance is negated, since 1 - p would round small chances away."""
        if self.kind in ("lowest", "fastest"):
            return penalties
        if self.kind == "share":  # only positions that play can't reach are past the last one
            return -np.array(self.shares, np.float64).take(penalties.astype(np.intp), mode="clip")
        reached = penalties <= self.target if self.kind == "at-most" else penalties == self.target
        return -reached.astype(np.float64)

    def at_end(self, masks: NDArray[np.intp], penalties: Values) -> Values:
        """The loss if the box ends at these positions, which have these penalties."""
        if self.own:
            return np.array([self.own(mask) for mask in masks.tolist()], np.float64)
        return self.loss(penalties)

    def value_of(self, loss: float) -> float:
        """A loss as people read it, with a chance the right way up."""
        if self.kind == "share" and isclose(-loss, 1, rel_tol=1e-14):
            return 1.0  # exactly, so that a sure win leaves the other player exactly nothing
        return loss if self.own else abs(loss)

    def loss_of(self, penalty: int) -> float:
        return float(self.loss(np.array([penalty], np.float64))[0])


LOWEST = Goal("lowest")
FASTEST = Goal("fastest")


def at_most(penalty: int) -> Goal:
    return Goal("at-most", penalty)


def beating(penalty: int) -> tuple[Goal, ...]:
    """To finish ahead; among equal choices, to draw; then to leave little."""
    return at_most(penalty - 1), Goal("exactly", penalty), LOWEST
