import numpy as np
import pytest

from shutbox.engine.formats import DropOut, FirstTo, Long, Race, Stake
from shutbox.engine.rule_errors import IllegalPlayError, SettingsError
from shutbox.engine.rules import Rules
from shutbox.odds.analysis.typical_box import penalty_chances
from shutbox.odds.solver.best_play import best_play
from shutbox.odds.solver.goals import FASTEST
from shutbox.play import report
from shutbox.play.actions import Action
from shutbox.play.dealer import act, deal
from shutbox.play.hints import hint
from shutbox.play.setup import Seat, Setup


def table(format, seats=2, hints=False, **rules):
    setup = Setup(format, Rules(**rules), (Seat(hints=hints),) * seats, real_dice=True)
    return deal(setup, bytes(32))


def after(game, *entries):
    """Tuples are throws, lists are moves, and sets are what a box left."""
    for entry in entries:
        kind = {tuple: "roll", list: "shut", set: "leave"}[type(entry)]
        game = act(game, Action(kind, **{"dice" if kind == "roll" else "tiles": tuple(entry)}))
    return game


def column(game, field):
    return [seat[field] for seat in report.seats(game, {})]


def test_in_a_race_a_miss_passes_the_dice_and_the_first_to_shut_wins():
    game = after(table(Race(), start=[2, 9]), (4, 4), (4, 5), [9])
    assert [event.get("missed") for event in report.events(game)] == [True, None, None]
    assert (column(game, "tiles"), game.position.turn.round) == ([(2, 9), (2,)], 2)
    over = after(game, (1, 1), [2], (2,), [2])
    assert report.result(over) == {"winners": (1,), "reason": "shut-the-box"}
    assert column(over, "total") == [9, 0]
    undone = act(over, Action("undo"), seat=1)
    assert (column(undone, "tiles"), column(undone, "total")) == ([(9,), (2,)], [0, 0])
    with pytest.raises(IllegalPlayError, match="every throw"):
        after(game, {2})


def test_where_a_miss_puts_a_seat_out_the_last_goes_on_and_equal_boxes_share():
    game = after(table(Race("out"), 3, start=[2, 9]), (4, 4), (4, 5), [9], (4, 5), [9], (6, 6))
    assert (column(game, "out"), game.position.turn.seat) == ([True, True, False], 2)
    assert report.result(after(game, (6,))) == {"winners": (1, 2), "reason": "all-out"}


def test_a_race_stops_after_200_rounds():
    game = after(table(Race(), start=[2, 9]), (1, 1), [2], *[(6, 6)] * 398)
    assert game.position.turn.round == 200
    assert report.result(after(game, (6, 6))) == {"winners": (0,), "reason": "lowest-total"}


def test_hints_in_a_race_play_for_the_fewest_throws():
    rules = Rules()
    quickest, lowest = best_play(rules, (FASTEST,)), best_play(rules)
    open = next(
        o
        for o in range(511, 0, -1)
        if lowest.moves(o, (4, 5)) and quickest.move(o, (4, 5)) != lowest.move(o, (4, 5))
    )
    start = [tile for tile in range(1, 10) if open >> (tile - 1) & 1]
    for miss, best in (("pass", quickest), ("out", lowest)):
        game = after(table(Race(miss), hints=True, start=start), (4, 5))
        assert sum(1 << (tile - 1) for tile in hint(game.table)["tiles"]) == best.move(open, (4, 5))


def test_first_to_finishes_the_round_and_level_leaders_play_on():
    game = after(table(FirstTo(40), 3), {1}, {1}, {9})
    assert (column(game, "points"), game.position.result) == ([44, 44, 36], None)
    over = after(game, {9}, {8, 9}, set())
    assert [event["ended"]["points"] for event in report.events(over)][3:] == [36, 28, 45]
    assert report.result(over) == {"winners": (2,), "reason": "reached-the-limit"}
    endless = after(table(FirstTo(1)), *[{1}] * 100)
    assert report.result(endless) == {"winners": (0, 1), "reason": "most-points"}


def test_a_play_off_keeps_its_round_and_is_marked():
    game = after(table(Stake(), 3), {5}, {5}, {9}, {3, 8, 9}, {8, 9})
    marks = [(event["round"], event.get("play_off")) for event in report.events(game)]
    assert marks == [(1, None)] * 3 + [(1, 1)] * 2


def test_a_double_that_earns_another_turn_is_marked():
    game = after(table(Long(), tiles=4), (6, 6), (1, 1), [2], (5, 6), (5, 6))
    assert [event.get("again") for event in report.events(game)] == [None] * 3 + [True, None]


def test_a_back_tile_is_out_of_reach_until_its_front_tile_goes():
    game = after(table(FirstTo(), rows=2), (5, 6))
    for entry in ([2, 18], {1}):
        with pytest.raises(IllegalPlayError, match="Front tile 1 is open"):
            after(game, entry)
    assert column(after(game, {1, 18}), "penalties") == [(2 * 1 + 9,), ()]


@pytest.mark.parametrize(
    ("format", "rules", "code", "way_out"),
    [
        (
            Race(),
            {"one_die": "never"},
            "dead-end",
            "just 1 open, which no throw fits. Allow one die",
        ),
        (Race(), {"tiles": 13, "operations": "add,multiply"}, "dead-end", "fewer tiles"),
        (Race("out"), {"bust": 7}, "race-rules", "Leave those out"),
        (FirstTo(), {"scoring": "count"}, "points-scoring", "use scoring 'sum'"),
        (Long(), {"rows": 2}, "long-rows", "Use one"),
        (Long(), {"tiles": 13, "operations": "multiply"}, "long-box", "at most 12"),
        (Stake(), {"rows": 2, "tiles": 10}, "rows-tiles", "or use one row"),
        (Stake(), {"rows": 2, "dice": 3}, "rows-dice", "or use one row"),
        (Stake(), {"rows": 2, "cover": "faces"}, "rows-cover", "or use one row"),
        (Stake(), {"rows": 2, "scoring": "digits"}, "rows-scoring", "or use one row"),
        (Stake(), {"rows": 2, "start": [1]}, "rows-start", "or use one row"),
        (Stake(), {"rows": 2, "first": 1}, "rows-first", "or use one row"),
        (Stake(), {"dice": 3, "operations": "multiply"}, "operations-dice", "Use two dice"),
        (Stake(), {"operations": "subtract"}, "tile-too-high", "is 5. Use more operations"),
        (Stake(), {"operations": []}, "no-operations", "such as add"),
    ],
)
def test_settings_that_clash_are_refused_with_the_way_out(format, rules, code, way_out):
    with pytest.raises(SettingsError, match=way_out) as refusal:
        table(format, **rules)
    assert refusal.value.code == code


@pytest.mark.parametrize(
    "rules",
    [Rules(scoring="digits"), Rules(tiles=12, scoring="digits"), Rules(tiles=12), Rules(rows=2)],
)
def test_on_its_default_limit_a_seat_lasts_about_as_long_as_in_the_classic_game(rules):
    def rounds_lasted(rules):
        limit, chances = DropOut.for_box(rules, {}, penalty_chances).limit, penalty_chances(rules)
        boxes = np.random.default_rng(1).choice([*chances], (4000, 50), p=[*chances.values()])
        return 1 + (boxes.cumsum(axis=1) <= limit).sum(axis=1).mean()

    assert rounds_lasted(rules) == pytest.approx(rounds_lasted(Rules()), rel=0.15)
