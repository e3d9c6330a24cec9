import csv
import re
import subprocess
import sys
from fractions import Fraction

import pytest

from tests.kit import figures
from tests.kit.commands import answer, shutbox, wrong_call


def flags(rules):
    return [
        part for name, value in rules.items() for part in (f"--{name.replace('_', '-')}", value)
    ]


def value(rules, *more):
    return answer("solve", *flags(rules), *more)["value"]


def test_every_known_figure_comes_out_of_the_commands():
    for rules, penalty, chance in [*figures.BEST_PLAY, figures.BIG_BOX]:
        assert (value(rules), value(rules, "--goal", "shut")) == pytest.approx(
            (penalty, chance), rel=1e-9
        )
    for rules, target, chance in figures.TARGETS:
        assert value(rules, "--goal", f"at-most:{target}") == pytest.approx(chance, rel=1e-9)
    for rules, chance in figures.LONG_GAME:
        assert value(rules, "--format", "long") == pytest.approx(chance, abs=1e-9)
    for rules, digits in figures.PUBLISHED:
        assert f"{value(rules, '--goal', 'shut'):.{len(digits) - 2}f}" == digits
    for rules, level, penalty, chance in figures.PLAYERS:
        found = answer("evaluate", *flags(rules), "--player", level.upper())
        assert (found["expected_penalty"], found["distribution"]["0"]) == pytest.approx(
            (penalty, chance), rel=1e-9
        )
        assert sum(found["distribution"].values()) == pytest.approx(1)


def test_exact_fractions():
    # Published by UnaryPlus/shut-the-box-strategy.
    found = answer("solve", "--one-die", "low_total_forced", "--goal", "SHUT", "--exact")
    assert found["exact"] == "956177159/9795520512"
    found = answer("solve", "--variant", "Full House", "--first", 3, "--exact")
    assert float(Fraction(found["exact"])) == pytest.approx(found["value"], rel=1e-12)


def test_the_whole_strategy_as_csv(tmp_path):
    shutbox("solve", "--variant", "junior", "--table", tmp_path / "best.csv")
    rows = list(csv.DictReader((tmp_path / "best.csv").read_text().splitlines()))
    assert len(rows) == 63 * 6
    assert (rows[5]["open"], rows[5]["throw"], rows[5]["shut"]) == ("1+2+3+4+5+6", "6", "6")
    assert float(rows[0]["value"]) == pytest.approx(8.85133744855967)


def test_a_table_replaces_nothing_in_silence(tmp_path):
    call = "solve", "junior", "--table", (path := tmp_path / "best.csv")
    path.write_text("my notes")
    wrong_call("add --force", *call)
    assert path.read_text() == "my notes"
    assert shutbox(*call, "--force")[::2] == (0, "")
    table, again = path.read_text(), shutbox(*call)
    assert (again.status, "replaced the earlier table" in again.err) == (0, True)
    assert path.read_text() == table


def test_back_tiles_are_explained_wherever_they_are_listed():
    note = "Tiles 10 to 18 are the back row's 1 to 9."
    assert note in shutbox("advise", "--rows", 2, "--open", "7-18", "--roll", "3,4").out
    assert "back row" not in shutbox("advise", "--roll", "3,4").out
    short_rows = shutbox("evaluate", "--rows", 2, "--tiles", 4, "--player", "easy").out
    assert "Tiles 5 to 8 are the back row's 1 to 4." in short_rows
    wrong_call("tile 18, behind it", "advise", "--rows", 2, "--open", "1,10")


def test_lists_are_read_as_people_type_them():
    plain = answer("advise", "--open", "1,2,3,4,5,6", "--roll", "3,4")
    assert len(plain["moves"]) == 4
    for open, roll in [
        ("1-6", "7"),
        (" 6, 5, 4,3,2,1,", "3+4"),
        ("1 2 3 4 - 6", "4 3"),
        ("[1..6]", "1;6"),
    ]:
        assert answer("advise", "--open", open, "--roll", roll) == plain
    assert answer("advise", "--open", "1", "--goal", "shut")["counts"] == [
        {"count": 1, "value": pytest.approx(1 / 6)},
        {"count": 2, "value": 0},
    ]
    assert answer("advise", "--open", "9", "--roll", "7") == {"moves": []}
    assert [m["tiles"] for m in answer("advise", "--first", 2, "--roll", 7)["moves"]] == [
        [2, 5],
        [1, 2, 4],
    ]


def test_wrong_calls(tmp_path):
    for cause, call in [
        ("named twice", "advise --open 1,1"),
        ("no tile 10", "advise --open 10"),
        ("not a number", "advise --open one"),
        ("at least one", "advise --open ,"),
        ("from 2 to 12", "advise --roll 13"),
        ("from 2 to 12", "advise --roll 1"),
        ("1 to 6, not 7", "advise --roll 7,1"),
        ("2 dice", "advise --roll 1,2,3"),
        ("faces matter", "advise --variant jackpot --roll 7"),
        ("from 1 to 6", "advise --operations add,multiply --one-die forced --open 1,2 --roll 7"),
        ("lowest, shut, at-most:N or fastest", "solve --goal win"),
        ("classic", "solve --variant poker"),
        ("never be shut", "solve --tiles 13"),
        ("at most 12", "solve --variant the-300 --exact"),
        ("at most 16", "evaluate --variant the-300"),
        ("no start, first or bust", "solve --format long --bust 7"),
        ("Can't write", f"solve --table {tmp_path}/no/folder.csv"),
        ("no file", "evaluate --player missing.py:f"),
        ("FILE.py:NAME", "evaluate --player brutal"),
    ]:
        wrong_call(cause, *call.split())


def test_a_strategy_from_a_file_and_its_faults(tmp_path):
    file = tmp_path / "mine.py"
    file.write_text(
        "def first(open, dice, moves): print('chatter'); return list(moves[0])\n"
        "def cheat(open, dice, moves): return open\n"
        "def crash(open, dice, moves): return 1 / 0\n"
    )
    never = ("--one-die", "never", "--tiles", 6)
    assert answer("evaluate", *never, "--player", f"{file}:first") == answer(
        "evaluate", *never, "--player", "medium"
    )
    where = "With 1,2,3,4,5,6,7,8,9 open and a throw of 1+1, the strategy"
    wrong_call(f"{where} returned", "evaluate", "--player", f"{file}:cheat")
    wrong_call(f"{where} raised ZeroDivisionError", "evaluate", "--player", f"{file}:crash")
    wrong_call("no function 'other'", "evaluate", "--player", f"{file}:other")


def test_neither_the_library_nor_the_commands_load_the_server():
    script = "import sys, shutbox.cli; print(*sys.modules)"
    loaded = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, check=True
    )
    assert "shutbox.odds.library.functions" in loaded.stdout
    assert not re.search("fastapi|starlette|uvicorn|sqlalchemy|shutbox.server", loaded.stdout)


def test_a_position_that_could_never_be_shut_has_no_fewest_throws():
    box = ["--tiles", 2, "--dice", 3, "--one-die", "lone-one", "--goal", "fastest", "--json"]
    assert shutbox("advise", *box, "--open", "1,2").status == 0
    wrong_call("just 2 open, which no throw fits", "advise", *box, "--open", 2)
