"""The commands that compare players and boxes."""

import re
from dataclasses import asdict

import click
import pytest

from shutbox import Rules, contest, duel, simulate, solve
from shutbox.cli import output
from shutbox.cli.options import WholeNumber, rules_options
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


def test_a_duel_and_a_contest_from_a_lead():
    box = Rules(tiles=6)
    assert answer("duel", *SIX, "--lead", -4) == asdict(duel(box, "hard", "medium", lead=-4))
    share = contest(box, rounds=2, lead=-4).value
    assert answer("contest", *SIX, "--lead", -4, "--rounds", 2) == {"value": share}
    assert f"second player's share: {1 - contest(box).value:.4%}" in shutbox("contest", *SIX).out


@pytest.mark.parametrize("command", ["duel", "contest"])
def test_a_result_names_its_rounds_and_its_lead(command):
    def printed(lead):
        return shutbox(command, *SIX, "--rounds", 2, "--lead", lead).out

    assert "Over 2 rounds, with the first player starting 4 ahead," in printed(4)
    assert "Over 2 rounds, with the first player starting 4 behind," in printed(-4)
    assert "Over 2 rounds," in printed(0)
    assert "starting" not in printed(0)


def test_in_a_duel_first_is_a_player_or_a_tile():
    found = answer("duel", *SIX, "--first", "easy", "--first", 2)
    assert found == asdict(duel(Rules(tiles=6, first=2), "easy", "medium"))


def test_a_simulation():
    call = "simulate", *SIX, "--player", "easy", "--boxes", "2e3"
    found = simulate(Rules(tiles=6), "easy", boxes=2000, seed=7)
    figures = {name: getattr(found, name) for name in ("mean", "standard_error", "shut_share")}
    assert answer(*call, "--seed", 7) == figures
    unseeded = shutbox(*call)
    assert shutbox(*call, "--seed", re.search(r"--seed (\d+)", unseeded.out)[1]) == unseeded
    assert answer("simulate", *SIX, "--boxes", 1)["standard_error"] is None
    assert "nan" not in shutbox("simulate", *SIX, "--boxes", 1).out


def test_numbers_are_read_as_people_type_them():
    number = WholeNumber(0, 10**8)
    for typed in [
        "1000000",
        "1,000,000",
        "1_000_000",
        " 1 000 000",
        "1e6",
        "1.0E+06",
        "10^6",
        "10**6",
        "1M",
        "1,000k",
    ]:
        assert number(typed) == 10**6
    for typed in ("1.000", "1,5", "1,0000", "1.25e1", "1e-3", "1e999999999", "nan", "k", ""):
        with pytest.raises(click.BadParameter, match="not a whole number from 0 to 100,000,000"):
            number(typed)


@pytest.fixture
def mine(tmp_path):
    (tmp_path / "mine.py").write_text(
        "import itertools\n"
        "calls = itertools.count()\n"
        "def fickle(open, dice, moves): return moves[next(calls) % len(moves)]\n"
        "def mixed(open, dice, moves): return {move: 1 / len(moves) for move in moves}\n"
        "def crash(open, dice, moves): return 1 / 0\n"
    )
    return f"{tmp_path}/mine.py"


def test_an_unsteady_strategy_gets_one_line_of_warning(mine):
    fickle = f"{mine}:fickle"
    for call in (["evaluate", "--player"], ["duel", "--first", fickle, "--json", "--second"]):
        ran = shutbox(*call, fickle, "--tiles", 4)
        assert (ran.status, ran.err.count("\n"), "two ways" in ran.out) == (0, 1, False)
        assert ran.err.startswith(f"shutbox: warning: {fickle} answered one question in two ways")
    assert shutbox("simulate", *SIX, "--player", fickle, "--boxes", 50)[::2] == (0, "")
    wrong_call("raised ZeroDivisionError", "simulate", *SIX, "--player", f"{mine}:crash")


def test_the_costliest_positions_are_weighted_by_a_strategys_chances(mine):
    # With one die and three tiles, the only choice is between 3 and 1+2, on the first throw.
    rules = Rules(tiles=3, dice=1)
    ran = shutbox("evaluate", "--tiles", 3, "--dice", 1, "--player", f"{mine}:mixed")
    best, worse = solve(rules).moves({1, 2, 3}, 3)
    cost = (worse.value - best.value) / 6 / 2
    rows = ran.out.partition("Cost a box")[2].split()
    assert (ran.err, rows) == ("", ["1", "2", "3", "3", "1+2", "3", f"{cost:.4f}"])
    assert f"Expected penalty: {solve(rules).value + cost:.4f}" in ran.out


@pytest.mark.parametrize("command", ["evaluate", "duel", "simulate"])
def test_progress_shows_only_at_a_terminal(command, monkeypatch):
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("TERM", "xterm")
    call = command, "--tiles", 4, "--json", *["--seed", 1] * (command == "simulate")
    piped = shutbox(*call)
    monkeypatch.setattr(output, "_watched", lambda: True)
    watched = shutbox(*call)
    assert (piped.err, watched.out) == ("", piped.out)
    assert re.search(r"(Evaluating|Playing) .*\d+%", watched.err)


def test_wrong_calls():
    for cause, call in [
        ("--first is easy, medium, hard or FILE.py:NAME", "duel --first brutal"),
        ("--second is easy", "duel --second 2"),
        ("from 1 to 50", "duel --rounds 0"),
        ("from 1 to 100,000,000", "simulate --boxes 1e9"),
        ("--seed", "simulate --seed -1"),
        ("--player is easy", "simulate --player brutal"),
        ("at most 16", "duel --variant the-300"),
    ]:
        wrong_call(cause, *call.split())
