"""`contest`: two players who see every penalty so far, and who both play to win.

Only the lead carries over from one box to the next. So each box is an ordinary solve, whose goal is
the player's share of the contest from the lead that its penalty leaves.
"""

from typing import SupportsIndex

from shutbox.engine import box, rack
from shutbox.engine.format import MOST_ROUNDS
from shutbox.engine.rule_errors import SettingsError
from shutbox.engine.rules import Rules
from shutbox.engine.settings import require_number
from shutbox.odds.library.arguments import checked_lead, checked_rules
from shutbox.odds.library.solution import Solution
from shutbox.odds.solver.best_play import BestPlay
from shutbox.odds.solver.goals import Goal
from shutbox.odds.solver.problem import compiled
from shutbox.odds.solver.sizes import check_solvable

MOST_POSITIONS = 100_000_000  # in all the solves together


class Contest:
    """A share counts a win as 1 and a draw as a half."""

    def __init__(self, rules: Rules, rounds: int, lead: int) -> None:
        self._rules, self._rounds, self._lead = rules, rounds, lead
        self._worst = box.penalty(rules, rules.fresh)
        positions = rounds**2 * self._worst * rack.position_count(rules)
        if positions > MOST_POSITIONS:
            raise SettingsError(
                f"This contest would solve {positions:,} positions, and the limit is "
                f"{MOST_POSITIONS:,}. Use fewer rounds or tiles."
            )
        check_solvable(rules)
        self._problem = compiled(rules)
        self._shares: dict[tuple[int, int], float] = {}
        self.value = self._first_share(0, lead)

    def playing(
        self, seat: SupportsIndex = 0, round: SupportsIndex = 1, lead: SupportsIndex | None = None
    ) -> Solution:
        """Best play for one box of seat 0 or 1, whose values are that seat's share.

        `lead` is the first player's as that box begins, and by default as the contest does.
        """
        played = 2 * (require_number("round", round, 1, self._rounds) - 1)
        played += require_number("seat", seat, 0, 1)
        return Solution(self._best(played, self._lead if lead is None else checked_lead(lead)))

    def __repr__(self) -> str:
        return (
            f"<Contest on {self._rules!r}, rounds={self._rounds}, lead={self._lead}: "
            f"the first player's share is {self.value:.4%}>"
        )

    def _first_share(self, played: int, lead: int) -> float:
        """The first player's share, once the two together have played so many boxes."""
        to_come = 2 * self._rounds - played
        if lead > to_come // 2 * self._worst:
            return 1.0
        if lead < -((to_come + 1) // 2) * self._worst:
            return 0.0
        if not to_come:
            return 0.5
        if (played, lead) not in self._shares:
            own = self._best(played, lead).value(self._rules.fresh)
            self._shares[played, lead] = 1 - own if played % 2 else own
        return self._shares[played, lead]

    def _best(self, played: int, lead: int) -> BestPlay:
        """For the next box, played for the share of whoever has it."""
        penalties = range(self._worst + 1)
        if played % 2:
            shares = [1 - self._first_share(played + 1, lead + left) for left in penalties]
        else:
            shares = [self._first_share(played + 1, lead - left) for left in penalties]
        return BestPlay(self._rules, (Goal("share", shares=tuple(shares)),), problem=self._problem)


def contest(rules: Rules, rounds: SupportsIndex = 1, lead: SupportsIndex = 0) -> Contest:
    """Each has a box in each round, the first player first. The lower total wins.

    `lead` is how much less the first player has left so far.
    """
    if checked_rules(rules).scoring == "digits":
        raise SettingsError(
            "Scoring by digits makes too many leads for a contest. Use sum or count."
        )
    return Contest(rules, require_number("rounds", rounds, 1, MOST_ROUNDS), checked_lead(lead))
