"""One box as a Gymnasium environment: `gymnasium.make("shutbox.gym:ShutTheBox-v0")`."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from operator import index
from typing import Any, SupportsFloat, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from shutbox.engine import box
from shutbox.engine.dice import Dice
from shutbox.engine.rules import Rules
from shutbox.engine.tiles import Mask, Tiles, mask_of, tiles_of
from shutbox.engine.typed import whole
from shutbox.odds.library.arguments import checked_rules
from shutbox.odds.library.pixels import picture
from shutbox.odds.solver.throws import kinds

try:
    import gymnasium
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        "The environment needs Gymnasium. Install Shutbox with its extra: pip install '.[gym]'",
        name=error.name,
    ) from error

__all__ = ["ShutTheBox"]

Observation = NDArray[np.int64]
ActionMask = NDArray[np.int8]
Policy = Callable[[Observation, ActionMask], SupportsIndex | Mapping[Any, SupportsFloat]]
Action = int | Tiles  # a number of dice to throw, or the tiles to shut
Info = dict[str, Any]

CLASSIC = Rules()


class ShutTheBox(gymnasium.Env[Observation, SupportsIndex]):
    """Throws and moves take turns. The last step's reward is minus the penalty; the rest are 0.

    An observation has 1 or 0 for each tile, as it is open or shut, and then the faces that wait
    for a move, lowest first, with 0 for each die not thrown. `actions` says what each action does.
    """

    metadata = {"render_modes": ["rgb_array"], "render_fps": 2}  # noqa: RUF012, as Gymnasium has it

    def __init__(self, rules: Rules = CLASSIC, render_mode: str | None = None) -> None:
        if render_mode not in (None, "rgb_array"):
            raise ValueError(f"The only render mode is 'rgb_array', not {render_mode!r}.")
        self.render_mode = render_mode
        self.rules = checked_rules(rules)
        self.actions = _every_action(rules)
        self.action_space = gymnasium.spaces.Discrete(len(self.actions))
        self.observation_space = gymnasium.spaces.MultiDiscrete(
            [2] * rules.tiles * rules.rows + [rules.highest_face + 1] * rules.dice
        )
        self._numbers = {action: number for number, action in enumerate(self.actions)}
        self._open = rules.fresh
        self._dice: Dice = ()
        self._legal: tuple[Action, ...] = ()

    def reset(
        self, *, seed: SupportsIndex | None = None, options: Info | None = None
    ) -> tuple[Observation, Info]:
        """A fresh box, before its first throw, so that even a miss at once has a step to score."""
        super().reset(seed=None if seed is None else index(seed))
        self._stand_at(self.rules.fresh, ())
        return self._observation(self._open, ()), {"action_mask": self.action_masks()}

    def step(self, action: SupportsIndex) -> tuple[Observation, float, bool, bool, Info]:
        """An action that the mask forbids gives the box up as it stands, which never gains."""
        if not self._legal:
            raise gymnasium.error.ResetNeeded("No box is in play. Call reset().")
        chosen = self._meaning(action)
        illegal = chosen not in self._legal
        if illegal:
            self._legal = ()
        elif isinstance(chosen, int):
            faces = self.rules.faces
            thrown = (faces[self.np_random.integers(len(faces))] for _ in range(chosen))
            self._stand_at(self._open, tuple(sorted(thrown)))
        else:
            self._stand_at(self._open ^ mask_of(chosen), ())
        ended = not self._legal
        reward = float(-box.penalty(self.rules, self._open)) if ended else 0.0
        info = {"action_mask": self.action_masks(), "illegal_action": illegal}
        return self._observation(self._open, self._dice), reward, ended, False, info

    def render(self) -> Any:
        """The tiles and any dice as an array of pixels, if the render mode is "rgb_array"."""
        return picture(self.rules, self._open, self._dice) if self.render_mode else None

    def action_masks(self) -> ActionMask:
        """1 for each action that is legal now. Learners that mask look for this name."""
        return self._mask(self._legal)

    def strategy(self, policy: Policy) -> "PolicyStrategy":
        """The strategy that plays `policy(observation, mask)`, for `evaluate` and the rest."""
        return PolicyStrategy(self, policy)

    def _ask(self, policy: Policy, open: Mask, dice: Dice, legal: Sequence[Action]) -> Any:
        """The policy's answer, as a strategy would give it."""
        known = all(action in self._numbers for action in legal)
        if not known or open & ~self.rules.fresh or len(dice) > self.rules.dice:
            raise ValueError(f"This policy is for {self.rules!r}, which has no such decision.")
        answer = policy(self._observation(open, dice), self._mask(legal))
        if isinstance(answer, Mapping):
            return {
                self._meaning(action): chance for action, chance in answer.items() if chance != 0
            }
        return self._meaning(answer)

    def _stand_at(self, open: Mask, dice: Dice) -> None:
        self._open, self._dice = open, dice
        if dice:
            self._legal = tuple(map(tiles_of, box.moves(self.rules, open, dice)))
        else:
            self._legal = box.counts(self.rules, open) if open else ()

    def _observation(self, open: Mask, dice: Dice) -> Observation:
        tiles = [open >> bit & 1 for bit in range(self.rules.tiles * self.rules.rows)]
        return np.array(tiles + sorted(dice) + [0] * (self.rules.dice - len(dice)), np.int64)

    def _mask(self, legal: Iterable[Action]) -> ActionMask:
        mask = np.zeros(len(self.actions), np.int8)
        for action in legal:
            mask[self._numbers[action]] = 1
        return mask

    def _meaning(self, action: SupportsIndex) -> Action:
        number, last = whole(action), len(self.actions) - 1
        if number is None or not 0 <= number <= last:
            raise ValueError(f"An action is a whole number from 0 to {last}, not {action!r}.")
        return self.actions[number]


@dataclass(frozen=True)
class PolicyStrategy:
    env: ShutTheBox
    policy: Policy

    def __call__(self, open: frozenset[int], dice: Dice, moves: list[Tiles]) -> Any:
        return self.env._ask(self.policy, mask_of(open), dice, moves)

    def count(self, open: frozenset[int], counts: list[int]) -> Any:
        return self.env._ask(self.policy, mask_of(open), (), counts)


def _every_action(rules: Rules) -> tuple[Action, ...]:
    counts = sorted({rules.dice, 1}, reverse=True)
    moves = {
        move
        for count in counts
        for dice in kinds(rules.faces, count)
        for move in box.covers(rules, dice).moves
    }
    return (*counts, *(tiles_of(move) for move in sorted(moves) if move & rules.fresh == move))


gymnasium.register("ShutTheBox-v0", entry_point="shutbox.gym:ShutTheBox")
