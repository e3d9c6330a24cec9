"""A contest of five rounds, beside one solve of the same box."""

from functools import partial

from benchmarks._kit import medians
from shutbox import Rules, contest, solve

TARGET_SECONDS = {9: 1, 12: 5}

if __name__ == "__main__":
    for tiles, target in TARGET_SECONDS.items():
        rules = Rules(tiles=tiles)
        whole, one = medians(5, partial(contest, rules, 5), partial(solve, rules))
        print(
            f"Five rounds on {tiles} tiles: {whole / 1000:.2f} s (target {target}), "
            f"which is {whole / one:,.0f} times one solve"
        )
