"""Each edge that the rules name, played with real dice."""

import pytest

from shutbox.engine.formats import DropOut, Long, Rounds, Stake
from shutbox.engine.rule_errors import IllegalPlayError
from shutbox.engine.rules import Rules
from shutbox.engine.tiles import tiles_of
from shutbox.play.actions import Action
from shutbox.play.dealer import act, deal
from shutbox.play.setup import Seat, Setup


def table(format, seats=2, **rules):
    people = (Seat(),) * seats if isinstance(seats, int) else seats
    return deal(Setup(format, Rules(**rules), people, real_dice=True), bytes(32))


def leaving(game, *boxes):
    for tiles in boxes:
        game = act(game, Action("leave", tiles=tuple(tiles)))
    return game


def playing(game, *steps):
    """A tuple is a throw, and a list is a move."""
    for step in steps:
        action = (
            Action("roll", dice=step) if isinstance(step, tuple) else Action("shut", tiles=(*step,))
        )
        game = act(game, action)
    return game


def result(game):
    return game.position.result.winners, game.position.result.reason


def turn(game):
    return game.position.turn.seat, game.position.turn.round


def chips(game):
    return [score.chips for score in game.position.scores]


ALL = range(1, 10)


def test_exactly_the_limit_stays_in_and_nobody_is_out_before_the_round_ends():
    game = leaving(table(DropOut(), 3), ALL, [1], [2], [1])
    assert (turn(game), game.position.scores[0].out) == ((1, 2), False)
    game = leaving(game, [1], [1])
    assert (turn(game), game.position.scores[0].out) == ((1, 3), True)
    assert result(leaving(game, [1], ALL)) == ((1,), "last-in")


def test_when_all_go_out_together_the_lowest_of_them_win():
    game = leaving(table(DropOut(5), 4), [6], [1], [2], [3])
    assert result(leaving(game, [8], [7], [9])) == ((1, 2), "all-out")


def test_drop_out_ends_after_fifty_rounds():
    assert result(leaving(table(DropOut(10**15)), *[[2], [1]] * 50)) == ((1,), "lowest-total")


@pytest.mark.parametrize(
    ("variant", "limit"),
    [
        ("classic", 45),
        ("two-to-go", 75),
        ("full-house", 140),
        ("missionary", 9),
        ("digital", 1000),
    ],
)
def test_the_default_limit(variant, limit):
    laid = Setup.table("drop-out", {}, Rules.variant(variant), (Seat(), Seat()))
    assert laid.format == DropOut(limit)


def test_equal_totals_share_set_rounds():
    assert result(leaving(table(Rounds(1), 3), [4], [5], [1, 3])) == ((0, 2), "lowest-total")


def test_patience_is_won_at_once_or_not_at_all():
    assert result(leaving(table(Rounds(), 1), [4], [])) == ((0,), "shut-the-box")
    assert result(leaving(table(Rounds(2), 1), [4], [1])) == ((), "out-of-rounds")


def test_only_the_last_box_of_set_rounds_has_a_score_to_beat():
    game, targets = table(Rounds(2), 3), []
    for tiles in ([9], [4], [2], [1], [3], [1]):
        targets.append(game.setup.format.to_beat(game.position, game.position.turn))
        game = leaving(game, tiles)
    assert targets == [None] * 5 + [5]


def test_a_stake_pays_one_or_two_and_the_start_moves_on():
    game = leaving(table(Stake(), 3), [5], [2], [9])
    assert (chips(game), turn(game)) == ([-1, 2, -1], (1, 2))
    game = leaving(game, [1], [])
    assert (chips(game), turn(game)) == ([-3, 0, 3], (2, 3))
    assert result(leaving(game, [9], [8], [7])) == ((1, 2), "most-chips")


def test_a_play_off_is_for_the_tied_and_is_paid_by_all():
    game = leaving(table(Stake(), 4), [3], [9], [3], [3], [5], [6], [5])
    assert turn(game) == (0, 1)
    assert chips(leaving(game, [2], [1])) == [-1, -1, -1, 3]
    assert chips(leaving(game, [])) == [6, -2, -2, -2]


def test_a_play_off_still_tied_after_ten_more_boxes_moves_no_chips():
    game = leaving(table(Stake()), *[[3]] * 21)
    assert turn(game) == (1, 1)
    game = leaving(game, [3])
    assert (chips(game), turn(game)) == ([0, 0], (1, 2))


def test_the_second_seat_reopens_with_the_one_die_rule_read_from_the_shut_tiles():
    game = playing(table(Long(), tiles=4), (1, 2), [1, 2], (5, 6))
    assert (turn(game), game.position.turn.direction) == ((1, 1), "reopen")
    game = playing(game, (2,), [2])
    assert tiles_of(game.position.turn.open) == (2, 3, 4)
    with pytest.raises(IllegalPlayError, match="already open"):
        playing(game, (1,), [3])
    assert turn(playing(game, (6,))) == (0, 2)
    assert result(playing(game, (1,), [1])) == ((1,), "reopened-the-box")
    with pytest.raises(IllegalPlayError, match="must be 2"):
        playing(table(Long()), (4, 5), [9], (6, 5), [3, 8], (4, 6), [4, 6], (6, 5), (3,))


def test_doubles_earn_one_more_turn_and_do_not_stack():
    game = playing(table(Long(), tiles=4), (1, 1), [2], (2, 2), [4], (5, 6))
    assert turn(game) == (0, 1)
    assert turn(playing(game, (5, 6))) == (1, 1)
    assert turn(playing(game, (6, 6))) == (0, 1)
    assert result(playing(game, (1, 3), [1, 3])) == ((0,), "shut-the-box")


def test_a_first_throw_that_shuts_nothing_earns_nothing():
    game = playing(table(Long(), tiles=4), (6, 6), (5, 6))
    assert turn(game) == (0, 1)
    assert turn(playing(game, (1, 2), [3], (5, 6))) == (1, 1)


def test_a_long_game_is_drawn_after_2000_turns():
    game = playing(table(Long(), tiles=4), (1, 2), [3], *[(5, 6)] * 1999)
    assert result(playing(game, (5, 6))) == ((0, 1), "out-of-turns")


def undo(game):
    return act(game, Action("undo"), seat=0)


def test_undo_goes_back_action_by_action_even_from_the_end():
    games = [table(Rounds(1))]
    for step in [(3, 4), [7], (6, 6), [3, 9]]:
        games.append(playing(games[-1], step))
    games.append(leaving(games[-1], [1]))
    game = leaving(games[-1], [2])
    assert game.position.result
    for earlier in reversed(games):
        game = undo(game)
        assert game.position == earlier.position
    assert len(game.steps) == 12
    with pytest.raises(IllegalPlayError, match="nothing to undo"):
        undo(game)


def test_undo_never_gives_a_computer_other_dice():
    begun = table(Rounds(), (Seat("medium"), Seat(), Seat("hard")))
    once = leaving(begun, [9])
    again = leaving(playing(undo(once), (3, 4), [7]), [1])
    replies = once.steps[len(begun.steps) + 1 :]
    assert [step.event for step in again.steps[-len(replies) :]] == [step.event for step in replies]
    assert len(replies) > 2
