import json
import re
from contextlib import suppress
from random import Random

import pytest

from shutbox import Rules, cli
from shutbox.cli import tabletop
from shutbox.engine import box
from shutbox.engine.tiles import mask_of, tiles_of
from shutbox.engine.variants import VARIANTS
from tests.kit.commands import WORDS, shutbox, wrong_call

TWO_ROWS = Rules(rows=2)


@pytest.fixture
def played(monkeypatch):
    """A whole game on fixed dice, by the hints or else the last move that ? lists."""
    monkeypatch.setattr("secrets.token_bytes", bytes)

    def play(*call, slips=()):
        slips, listed = list(slips), []

        def reply(question, **_):
            print(question)
            if question.startswith("Shut") and slips:
                return slips.pop(0)
            if hint := re.search(r"best: ([b\d ]+)", question):
                return hint[1]
            if question.startswith("Roll"):
                return ""
            return listed.pop() if listed else "?"

        def choices(*args):
            sentence = real_choices(*args)
            listed.append(re.findall(r"[b\d+]+(?=[,.]| or)", sentence)[-1])
            return sentence

        with monkeypatch.context() as patch:
            real_choices = cli.play._choices
            patch.setattr(cli.play, "_choices", choices)
            patch.setattr("click.prompt", reply)
            ran = shutbox("play", *call)
        assert (ran.status, ran.err, "\x1b" in ran.out) == (0, "", False)
        return ran.out

    return play


def result(out):
    """The player's five rounds, any bonus, and the total."""
    row = re.search(r"^You((?: +[\d,]+){6,7}) *$", out, re.MULTILINE)[1]
    return [int(each.replace(",", "")) for each in row.split()]


def test_a_match(played):
    out = played("--level", "easy", slips=["nonsense"])
    assert "'nonsense' is not a number" in out
    assert "Rules:" not in out
    assert re.search(r"You .* 0\.0 +(\d+) of \1\n", out)
    *rounds, bonus, total = result(out)
    assert total - sum(rounds) == bonus == 50 * ("You win!" in out) + 25 * ("A draw." in out)
    assert re.search(r"A win earns a bonus of 50 points.\n +1 .* 5 +Bonus +Points", out)
    assert f"Round 2. Points: you {rounds[0]}," in out


def test_rules_replace_the_levels_box():
    def opening(*call):
        return shutbox("play", "--level", "hard", *call, typed="q\n").out

    assert "[12 ]" in opening()
    assert "[ 9 ]\n" in opening("--variant", "classic")
    assert "\n  _     _     _   [ 4 ]" in opening("--start", "4-9")
    wrong_call("Use --level easy or medium", "play", "--level", "hard", "--variant", "the-300")
    wrong_call("never be shut", "play", "--dice", 1)


@pytest.mark.parametrize(
    ("call", "said", "unsaid"),
    [
        ("--scoring digits --tiles 7", "read as one number", "points."),
        ("--scoring count --level hard --tiles 5", "cost, in tiles", "points"),
        ("--rows 2 --tiles 4 --level easy", "(best: b", "Tiles 5 to 8"),
        ("--variant the-300 --level easy", "no hints and no review", "Luck"),
    ],
)
def test_boxes_that_points_do_not_suit_go_by_penalties(played, call, said, unsaid):
    out = played(*call.split())
    assert (said in out, unsaid in out) == (True, False)
    *rounds, total = result(out)
    assert total == sum(rounds)
    for left in filter(None, rounds):
        assert re.search(rf"You left [b\d\s]+, for\s+a\s+penalty\s+of\s+{left:,}\.", out)


@pytest.mark.parametrize(
    ("call", "said"),
    [
        ("--bust 7", "A throw of 7 ends the box. You left"),
        ("--first 9", "No move takes the 9. You left 1 2 3 4 5 6 7 8 9, for 55 points."),
        ("--tiles 6 --dice 3", "Roll 3 dice, or type 1 for one?"),
        ("--tiles 6 --one-die high-shut-forced", "Roll one die?"),
    ],
)
def test_each_setting_is_spoken_of(played, call, said):
    assert said in played(*call.split())


@pytest.mark.parametrize(
    ("settings", "dice", "question"),
    [
        ({}, (6, 2), "Shut which tiles for 8?"),
        ({"first": 2}, (6, 2), "Shut which tiles for 8, taking the 2?"),
        ({"cover": "two"}, (6, 2), "Shut which one or two tiles for 8?"),
        ({"cover": "single"}, (6, 2), "Shut which one tile, for 2, 6 or 8?"),
        ({"cover": "faces"}, (6, 2), "Shut the 8 or both 2 and 6?"),
        ({"cover": "faces"}, (2, 2), "Shut the 4?"),
        ({"operations": "subtract,multiply,divide"}, (6, 2), "Shut which tiles for 4, 12 or 3?"),
        ({"operations": "add,subtract,multiply"}, (2, 2), "Shut which tiles for 4?"),
    ],
)
def test_the_question_says_what_a_throw_may_shut(settings, dice, question):
    rules = Rules(**settings)
    assert tabletop.shut_question(rules, rules.fresh, dice) == question


def test_the_hugest_penalties_fit_their_tables(played):
    out = played("--scoring", "digits", "--tiles", 12, "--first", 12)
    assert re.search(r"^1 +123,456,789,101,112 +[\d,]+$", out, re.MULTILINE)
    assert re.search(r"^You +\d\.\d{3}e\+14 ", out, re.MULTILINE)


def test_two_rows_stand_one_behind_the_other():
    rules, open = Rules(rows=2, tiles=3), mask_of([1, 5, 6])
    assert tabletop.drawn(rules, open, 80).plain == "\n(b3 ) [b2 ]   _  \n[ 1 ]   _     _  "
    for name in VARIANTS:
        rules = Rules.variant(name)
        assert max(map(len, tabletop.drawn(rules, rules.fresh, 40).plain.split("\n"))) <= 40


def test_two_rows_are_typed_by_the_numbers_shown():
    open = TWO_ROWS.fresh ^ mask_of([6, 7])  # which shows the back 4 and 3
    for typed, tiles in [
        ("2 4", (2, 4)),
        ("3 3", (3, 12)),
        *((each, (2, 13)) for each in ("2 b4", "B4+2", "4b, 2", "2 back 4", "2b4")),
    ]:
        assert tabletop.read_move(TWO_ROWS, open, (3, 3), typed) == tiles
    assert tabletop.read_move(TWO_ROWS, open ^ mask_of([4]), (3, 3), "6") == (15,)
    for typed, cause in [
        ("6", "b6 is behind the 4"),
        ("b3", "can't shut b3"),
        ("13", "No tile shows 13"),
        ("3 3 3", "named too often"),
        ("", "must shut a tile"),
    ]:
        with pytest.raises(ValueError, match=cause):
            tabletop.read_move(TWO_ROWS, open, (3, 3), typed)


def test_every_move_reads_back_as_it_is_written_and_nonsense_as_no_other():
    random, open = Random(1), TWO_ROWS.fresh ^ mask_of([6, 7, 9])
    legal = [tiles_of(move) for move in box.moves(TWO_ROWS, open, (5, 6))]
    for move in legal:
        assert tabletop.read_move(TWO_ROWS, open, (5, 6), tabletop.named(TWO_ROWS, move)) == move
    for _ in range(300):
        typed = random.choice(("", " ", "b", " b")).join(random.choices(WORDS, k=2))
        with suppress(ValueError):
            assert tabletop.read_move(TWO_ROWS, open, (5, 6), typed) in legal


def test_help_and_answers_in_words():
    out = shutbox("play", typed="help\nroll\nHELP\nexit\n").out
    assert (out.count("type their numbers"), "not a number" in out) == (2, False)
    assert all(each in out for each in ("Press Enter", "You threw", "You can shut"))


@pytest.mark.parametrize("call", ["easy", "junior hard", "--rows 2 --tiles 4", "--bust 7"])
def test_a_recorded_game_verifies(played, call, tmp_path):
    out = played(*call.split(), "--record", path := tmp_path / "game.json")
    record = json.loads(path.read_text())
    assert (record["seats"][0]["points"] or record["seats"][0]["total"]) == result(out)[-1]
    assert record["started_at"] <= record["finished_at"]
    ran = shutbox("verify", path, "--commitment", re.search(r"Commitment (\w+)", out)[1])
    assert (ran.status, "held the seed" in ran.out) == (0, True)
    assert shutbox("review", path).status == 0


@pytest.mark.parametrize(("typed", "status"), [("\nq\n", 0), ("\n", 130)])
def test_a_game_that_is_left_is_saved_as_far_as_it_went(typed, status, tmp_path):
    assert shutbox("play", "--record", path := tmp_path / "game", typed=typed).status == status
    assert "over 1 event." in shutbox("verify", path).out


def test_a_record_that_cannot_be_saved_is_refused_before_play(tmp_path):
    (path := tmp_path / "game.json").write_text("mine")
    wrong_call("add --force", "play", "--record", path)
    assert path.read_text() == "mine"
    wrong_call("Can't write", "play", "--record", tmp_path / "no/folder")
    wrong_call("needs a file", "play", "--record", "-")
    assert shutbox("play", "--record", path, "--force", typed="q\n").status == 0
    assert shutbox("verify", path).status == 0


def test_quitting_and_running_out_of_input():
    assert shutbox("play", typed="q\n").status == 0
    assert shutbox("play", typed="").status == 130
