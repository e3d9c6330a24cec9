"""Seeded games through both engines, which must agree on every Game. Takes how many to play."""

import sys
from random import Random
from time import perf_counter

from shutbox.engine.formats import TABLE_FORMATS
from tests.kit import random_requests as requests
from tests.kit.twin_engines import DisparityError, Twins, twins

GAMES = 100_000
TABLES_A_BOX = 100  # since solving a box takes longer than playing on it
QUESTIONS_A_BOX = 5
MOST_DIFFERENCES = 10


def on_one_box(both: Twins, number: int) -> None:
    random = Random(number)
    rules = requests.sound_rules(random, random.choice([9, 12, 12, 18, 24]))
    for _ in range(TABLES_A_BOX):
        both.play(random, requests.table(random, random.choice(list(TABLE_FORMATS)), rules))
    for level in requests.LEVELS:
        both.play(random, {"format": "match", "level": level})
    for _ in range(QUESTIONS_A_BOX):
        both.advice(requests.question(random, rules))
        both.trial(requests.trial(random, 14))


def main() -> None:
    games, began = int(sys.argv[1]) if sys.argv[1:] else GAMES, perf_counter()
    boxes = differing = 0
    with twins() as both:
        while both.games < games and differing < MOST_DIFFERENCES:
            try:
                on_one_box(both, boxes)
            except DisparityError as error:
                differing += 1
                print(f"Box {boxes}: {error}", flush=True)
            if (boxes := boxes + 1) % 100 == 0:
                print(f"{both.games:,} games so far, and {differing} differences", flush=True)
    print(", ".join(f"{what} {times:,}" for what, times in sorted(both.met.items())))
    print(
        f"Parity: {both.games:,} games on {boxes:,} boxes, with {both.views:,} Games compared, "
        f"in {perf_counter() - began:.0f} s: {differing} differences (target 0)"
    )
    sys.exit(differing > 0)


if __name__ == "__main__":
    main()
