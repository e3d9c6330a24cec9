import json
import math
import subprocess
from itertools import product

import pytest

from shutbox import Rules, duel, evaluate
from tests.kit.page_files import WEB
from tests.kit.visitor import accepted

BOXES = 10_000
RACES = """
import { readFileSync } from "node:fs";
const { oneRace, run, RACE } = await import(process.argv[1]);
let state = 1;
const seeded = () => (state = (state * 48271) % 2147483647) / 2147483647;
const none = { trials: 0, tally: Array(RACE.length).fill(0), last: [] };
const race = JSON.parse(readFileSync(0, "utf8"));
console.log(JSON.stringify(run(oneRace(race), none, +process.argv[2], seeded).at(-1)));
"""
SETTINGS = [
    {},
    {"tiles": 6, "dice": 1},
    {"tiles": 7, "dice": 3, "bust": 10, "scoring": "digits"},
    {"tiles": 4, "rows": 2, "operations": ["add", "subtract"]},
    {"tiles": 7, "cover": "single", "first": 2, "start": [2, 3, 5, 7]},
]


def lab(visitor, **question):
    return accepted(visitor.get("/lab", params={"question": json.dumps(question)}))


def near(found, mean, variance):
    return abs(found / BOXES - mean) <= 4 * math.sqrt(variance / BOXES)


@pytest.mark.parametrize("settings", SETTINGS)
def test_the_pages_races_settle_on_what_evaluate_says(ann, settings):
    rules, levels = Rules(**settings), ["easy", "hard" if settings else "medium"]
    race = lab(ann, rules=settings, players=levels)["race"]
    script = ["node", "--input-type=module", "-e", RACES, (WEB / "features/lab/trials.js").as_uri()]
    played = json.loads(
        subprocess.check_output([*script, str(BOXES)], input=json.dumps(race), text=True)
    )
    assert played["trials"] == BOXES
    outcomes, left, shut = played["tally"][:3], played["tally"][3:5], played["tally"][5:]

    odds = duel(rules, *levels, rounds=1)
    assert race["odds"] == {"win": odds.win, "draw": odds.draw, "loss": odds.loss}
    for found, chance in zip(outcomes, race["odds"].values(), strict=True):
        assert near(found, chance, chance * (1 - chance))
    for side, level in enumerate(levels):
        exact, sent = evaluate(rules, level), race["players"][side]
        mean, chance = exact.expected_penalty, exact.shut_chance
        assert (sent["expected_penalty"], sent["shut_chance"]) == (mean, chance)
        variance = sum(share * (each - mean) ** 2 for each, share in exact.distribution.items())
        assert near(left[side], mean, variance)
        assert near(shut[side], chance, chance * (1 - chance))


@pytest.mark.parametrize("dice", [1, 2, 3, 4])
def test_the_chance_of_each_total(ann, dice):
    sums = [sum(throw) for throw in product(range(1, 7), repeat=dice)]
    expected = [[total, sums.count(total) / 6**dice] for total in sorted(set(sums))]
    assert lab(ann, rules={"tiles": 6, "dice": dice})["totals"] == expected


def test_a_bad_experiment_is_named(ann):
    assert "'medium' or 'hard'" in lab(ann, players=["easy", "x.py:f"])["problem"]["detail"]
    assert lab(ann, rules={"tiles": 13})["problem"]["code"] == "tile-too-high"


def test_only_small_boxes_race(ann):
    def problem(**rules):
        return lab(ann, rules=rules, players=["medium", "medium"])["problem"]

    assert problem(tiles=6, rows=2) is None
    assert problem(tiles=7, rows=2)["code"] == problem(tiles=13, dice=3)["code"] == "lab-tiles"
