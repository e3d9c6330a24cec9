"""`simulate` against a plain Python loop, both playing one precomputed policy on nine tiles."""

import random
from collections.abc import Callable
from itertools import combinations, product
from math import hypot, sqrt
from statistics import fmean, median, stdev
from time import process_time
from typing import TypeVar

from shutbox import Box, Rules, simulate, solve
from shutbox.odds.library.simulation import Simulation

RULES = Rules(one_die="never")
THROWS = list(product(range(1, 7), repeat=2))
FEWER_BOXES, BOXES = 1_000_000, 10_000_000
PLAIN_BOXES = 500_000  # its time a box is the same for any number
TARGET = 40

Policy = dict[frozenset[int], dict[tuple[int, ...], tuple[int, ...]]]
Result = TypeVar("Result")


def best_policy() -> Policy:
    best, tiles = solve(RULES), range(1, 10)
    return {
        frozenset(open): {
            dice: best.moves(open, dice)[0].tiles for dice in THROWS if Box(RULES, open).moves(dice)
        }
        for size in tiles
        for open in combinations(tiles, size)
    }


def plain_loop(policy: Policy) -> Callable[[], list[int]]:
    """With its tables made beforehand, so that a throw is one draw and one look-up."""
    number = {open: place for place, open in enumerate([frozenset(), *policy])}
    penalty = [sum(open) for open in number]
    after = [
        [
            number[open - set(policy[open][dice])] if dice in policy.get(open, ()) else None
            for dice in THROWS
        ]
        for open in number
    ]
    fresh = number[Box(RULES).open]

    def play() -> list[int]:
        choice, penalties = random.Random(1).choice, []
        for _ in range(PLAIN_BOXES):
            here = fresh
            while here and (following := choice(after[here])) is not None:
                here = following
            penalties.append(penalty[here])
        return penalties

    return play


def timed(job: Callable[[], Result]) -> tuple[float, Result]:
    began = process_time()
    result = job()
    return process_time() - began, result


def main() -> None:
    policy = best_policy()
    plain = plain_loop(policy)

    def ours(boxes: int) -> Callable[[], Simulation]:
        return lambda: simulate(RULES, lambda open, dice, _: policy[open][dice], boxes, seed=1)

    times = []
    for _run in range(5):
        slow, penalties = timed(plain)
        few, _ = timed(ours(FEWER_BOXES))
        many, found = timed(ours(BOXES))
        times.append((slow / PLAIN_BOXES, few / FEWER_BOXES, many / BOXES))
    error = hypot(found.standard_error, stdev(penalties) / sqrt(PLAIN_BOXES))
    if abs(found.mean - fmean(penalties)) > 4 * error:
        raise SystemExit("The two simulations disagree.")
    slow, few, many = map(median, zip(*times, strict=True))
    print(f"Plain: {slow * 1e9:.0f} ns a box")
    for boxes, fast, target in (FEWER_BOXES, few, ""), (BOXES, many, f" (target {TARGET})"):
        print(
            f"{boxes:,} boxes: {fast * 1e9:.0f} ns a box, {slow / fast:.0f} times as fast{target}"
        )


if __name__ == "__main__":
    main()
