"""Every sentence of the lesson, held to games that the engine has played."""

import json
import subprocess
from pathlib import Path
from random import Random

from hypothesis import Phase, given, settings

from shutbox.engine.rules import Rules
from shutbox.engine.variants import VARIANTS
from shutbox.play.actions import Action
from shutbox.play.dealer import act, deal
from shutbox.play.setup import Seat, Setup
from shutbox.play.views import Viewpoint, game_view
from tests.kit import generators


def played(rules, seed):
    """A box played at random, with the legal moves of each throw by its place among the events."""
    random, moves = Random(seed), {}
    game = deal(Setup.table("rounds", {"rounds": 1}, rules, (Seat(),)), random.randbytes(32))
    while turn := (view := game_view(game, Viewpoint()))["turn"]:
        if turn["dice"]:
            moves[len(view["events"]) - 1] = turn["moves"]
            game = act(game, Action("shut", tiles=random.choice(turn["moves"])))
        else:
            game = act(game, Action("roll", count=random.choice(turn["counts"])))
    return {"rules": view["rules"], "events": view["events"], "moves": moves}


def test_every_sentence_is_true_under_every_setting():
    boxes = [Rules.variant(name) for name in VARIANTS] * 2
    # Some lines need rare boxes: a throw that makes nothing, or one that is easily shut.
    rare = [Rules(tiles=6, operations=["divide"], cover=cover) for cover in ("any", "single")]
    rare.append(Rules(tiles=5, operations=["subtract"], cover="single"))
    boxes += [*rare, Rules(cover="two"), Rules(tiles=2, dice=1), Rules(cover="faces")] * 8

    @settings(max_examples=100, derandomize=True, database=None, phases=[Phase.generate])
    @given(generators.rules())
    def collect(rules):
        boxes.append(rules)

    collect()
    games = json.dumps([played(rules, seed) for seed, rules in enumerate(boxes)])
    script = Path(__file__).with_name("lesson-truths.js")
    check = subprocess.run(["node", script], input=games, capture_output=True, text=True)
    assert check.returncode == 0, check.stderr
