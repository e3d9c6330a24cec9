"""The commands that compare players and boxes."""

from dataclasses import asdict

import click

from shutbox import Rules, duel
from shutbox.cli.options import rules_options
from shutbox.engine.variants import VARIANTS
from tests.kit.commands import answer, shutbox, wrong_call

SIX = "--tiles", 6


def test_each_variants_flags_give_its_box():
    listed, lines = answer("variants")["variants"], shutbox("variants").out.splitlines()
    assert [each["name"] for each in listed] == list(VARIANTS)
    for each, about, flags in zip(listed, lines[::2], lines[1::2], strict=True):
        assert Rules(**each["settings"]) == Rules.variant(each["name"])
        assert about.split(maxsplit=1) == [each["name"], each["about"]]
        assert rules_of(flags.replace("the defaults", "")) == Rules.variant(each["name"])


def rules_of(flags):
    command = click.command()(rules_options(lambda rules: read.append(rules)))
    read = []
    command.main(flags.split(), standalone_mode=False)
    return read[0]


def test_a_duel():
    found = answer("duel", *SIX, "--first", "EASY", "--second", "hard", "--rounds", 3)
    assert found == asdict(duel(Rules(tiles=6), "easy", "hard", 3))
    out = shutbox("duel", *SIX, "--first", "easy", "--second", "hard", "--rounds", 3).out
    assert out.index(f"{found['win']:.4%}") < out.index("hard") < out.index(f"{found['loss']:.4%}")
    assert f"Over 3 rounds, {found['draw']:.4%}" in out


def test_in_a_duel_first_is_a_player_or_a_tile():
    found = answer("duel", *SIX, "--first", "easy", "--first", 2)
    assert found == asdict(duel(Rules(tiles=6, first=2), "easy", "medium"))


def test_wrong_calls():
    for cause, call in [
        ("--first is easy, medium, hard or FILE.py:NAME", "duel --first brutal"),
        ("--second is easy", "duel --second 2"),
        ("from 1 to 50", "duel --rounds 0"),
        ("at most 16", "duel --variant the-300"),
    ]:
        wrong_call(cause, *call.split())
