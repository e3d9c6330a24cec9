"""The solver against a plain memoised one. Neither keeps a value from one run to the next."""

import subprocess
import sys
from collections import Counter
from functools import cache
from itertools import combinations, product
from math import isclose
from statistics import median

from benchmarks._kit import medians
from shutbox.engine.rules import Rules
from shutbox.odds.solver.best_play import BestPlay
from shutbox.odds.solver.goals import LOWEST


def plain(tiles: int, dice: int) -> float:
    """A bitmask recursion that visits only the positions that play can reach."""
    numbers = range(1, tiles + 1)
    moves: dict[int, list[int]] = {total: [] for total in range(1, 6 * dice + 1)}
    for size in range(1, 2 * dice + 1):
        for chosen in combinations(numbers, size):
            if sum(chosen) in moves:
                moves[sum(chosen)].append(sum(1 << (tile - 1) for tile in chosen))
    chances = {
        count: [
            (moves[total], ways / 6**count)
            for total, ways in Counter(map(sum, product(range(1, 7), repeat=count))).items()
        ]
        for count in (1, dice)
    }

    @cache
    def value(open: int) -> float:
        left = sum(tile for tile in numbers if open >> (tile - 1) & 1)
        return min(
            sum(
                chance * min((value(open ^ m) for m in fits if open & m == m), default=left)
                for fits, chance in chances[count]
            )
            for count in ((1, dice) if open < 64 else (dice,))
        )

    return value((1 << tiles) - 1)


def ours(tiles: int, dice: int, rows: int = 1) -> float:
    rules = Rules(tiles=tiles, dice=dice, rows=rows)
    return BestPlay(rules, (LOWEST,)).value(rules.fresh)


def compare(tiles: int, dice: int, runs: int, target: int) -> None:
    if not isclose(plain(tiles, dice), ours(tiles, dice), rel_tol=1e-9):
        raise SystemExit("The two solvers disagree.")
    slow, fast = medians(runs, lambda: plain(tiles, dice), lambda: ours(tiles, dice))
    print(
        f"{tiles} tiles, {dice} dice: plain {slow:.1f} ms, ours {fast:.2f} ms: "
        f"{slow / fast:.1f} times as fast (target {target})"
    )


COLD = """
import shutbox, shutbox.cli, time
began = time.process_time()
shutbox.solve(shutbox.Rules.variant("the-300", tiles={tiles}))
print(time.process_time() - began, open("/proc/self/status").read().split("VmHWM:")[1].split()[0])
"""


def cold(tiles: int) -> tuple[float, float]:
    """Nanoseconds of processor time a position, and the peak MB, in a process of its own."""
    printed = subprocess.check_output([sys.executable, "-c", COLD.format(tiles=tiles)])
    seconds, kilobytes = map(float, printed.split())
    return seconds * 1e9 / 2**tiles, kilobytes * 1024 / 1e6


if __name__ == "__main__":
    compare(tiles=12, dice=2, runs=31, target=25)
    compare(tiles=16, dice=3, runs=5, target=30)
    twelve, two_rows = medians(15, lambda: ours(12, 2), lambda: ours(9, 2, rows=2))
    print(
        f"Two rows of nine: {two_rows:.1f} ms, against {twelve:.2f} ms for twelve tiles: "
        f"{two_rows / twelve:.1f} times (target 20 at most)"
    )
    small, _, large, memory = map(
        median, zip(*((*cold(20), *cold(24)) for _ in range(3)), strict=True)
    )
    print(
        f"Four dice: {small:.0f} ns a position at 20 tiles, {large:.0f} ns at 24 "
        f"({large * 2**24 / 1e9:.1f} s): {large / small:.2f} times (target 1 at most), "
        f"in {memory:.0f} MB (target 250)"
    )
