"""What people type without reading the help either works, or points the way."""

import pytest

from shutbox.cli.commands.serve import serve
from shutbox.cli.phrasing import rephrased
from tests.kit.commands import answer, shutbox, wrong_call

POSITION = "advise --open 1,2,5,9 --roll 3,4"


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("solve full-house", "solve --variant full-house"),
        ("Solve Full House shut", "solve --variant full-house --goal shut"),
        ("solve --variant full house", "solve --variant full-house"),
        ("solve --tiles 5 junior", "solve --variant junior --tiles 5"),
        ("solve junior long", "solve --variant junior --format long"),
        ("solve at most 10", "solve --goal at-most:10"),
        ("solve --goal at-most 10 ten", "solve --goal at-most:10 --variant ten"),
        ("solve --one-die low total forced", "solve --one-die low-total-forced"),
        (
            "solve --operations add, multiply ten",
            "solve --operations add,multiply --variant ten",
        ),
        ("solve --start 4 5 6", "solve --start 4-6"),
        ("advise --open 1 2 5 9 --roll 3 4", POSITION),
        ("advise --open=1, 2, 5, 9 --throw 3 + 4", POSITION),
        ("advise --tiles 1 2 5 9 --dice 3,4", POSITION),
        ("advise --open 1,2,5,9 --dice 7", POSITION),
        ("advise --roll 3 4 jackpot", "advise --roll 3,4 --variant jackpot"),
        ("evaluate junior easy", "evaluate --variant junior --player easy"),
        ("evaluate junior --level easy", "evaluate --variant junior --player easy"),
        ("simulate easy --boxes 1 000 --seed 1", "simulate --player easy --boxes 1000 --seed 1"),
        ("duel easy hard junior", "duel --first easy --second hard --variant junior"),
        ("duel junior easy vs hard", "duel --first easy --second hard --variant junior"),
        ("duel junior easy --first medium", "duel --first medium --second easy --variant junior"),
        ("duel against all odds easy against hard", "duel against-all-odds easy hard"),
        ("solve --die 1 2 6 6 junior", "solve --die 1,2,6,6 --variant junior"),
        ("solve junior D8", "solve --die 8 --variant junior"),
        ("solve junior --sides 8", "solve --die 8 --variant junior"),
        ("duel --first 2 easy hard", "duel --first 2 --first easy --second hard"),
    ],
)
def test_a_call_means_what_its_flags_would(typed, meant):
    assert answer(*typed.split()) == answer(*meant.split())


@pytest.mark.parametrize("given", ["--host 127.0.0.1", "--workers 2", "--trusted-proxies ::1"])
def test_a_port_needs_no_flag_after_another_number(given):
    assert rephrased(serve, [*given.split(), "9000"]) == [*given.split(), "--port", "9000"]


def test_a_count_of_dice_is_still_a_count():
    assert [each["count"] for each in answer("advise", "--dice", 3)["counts"]] == [3]


def test_a_strategy_needs_no_flag(tmp_path):
    (file := tmp_path / "My own.py").write_text("def f(open, dice, moves): return moves[0]")
    mine = f"{file}:f"
    assert answer("duel", "junior", mine) == answer("duel", "junior", "--first", mine)


def test_play_takes_a_level_and_a_variant():
    def opening(*call):
        return shutbox("play", *call, typed="q\n").out

    assert all(each in opening("hard") for each in ("on hard", "[12 ]"))
    assert all(each in opening("hard", "classic") for each in ("on hard", "[ 9 ]\n"))
    assert all(each in opening("two", "rows", "EASY") for each in ("on easy", "(b9 )"))


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("help", "--help"),
        ("help solve", "solve --help"),
        ("solve help", "solve --help"),
        ("admin help", "admin --help"),
        ("help admin backup", "admin backup --help"),
        ("version", "--version"),
    ],
)
def test_help_needs_no_dashes(typed, meant):
    ran = shutbox(*typed.split())
    assert (ran, ran.status) == (shutbox(*meant.split()), 0)


@pytest.mark.parametrize(
    ("typed", "way"),
    [
        ("solve fullhouse", "Did you mean full-house?"),
        ("solve 12", "such as --tiles"),
        ("solve --dice 8", "use --die 8."),
        ("advise 1 2 5 9", "such as --open or --roll"),
        ("simulate 1e6", "such as --boxes"),
        ("duel easy hard 3", "such as --rounds"),
        ("play brutal", "shutbox play --help"),
        ("solve ten --variant junior", "not both"),
        ("solve --colour red", "See shutbox solve --help."),
        ("variants all", "See shutbox variants --help."),
        ("verify", "See shutbox verify --help."),
        ("help me", "See shutbox --help."),
        ("serve 99999", "'--port'"),
    ],
)
def test_a_call_that_cannot_work_points_the_way(typed, way):
    wrong_call(way, *typed.split())
