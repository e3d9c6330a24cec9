import pytest

from shutbox.engine.formats.match import Match, points
from shutbox.engine.plays import Roll, Shut
from shutbox.engine.referee import apply, begin
from shutbox.engine.rule_errors import IllegalPlayError
from shutbox.engine.rules import Rules


def after(rules, *events):
    position, ended = begin(rules, Match(), 2), None
    for event in events:
        position, _, ended = apply(Match(), position, event)
    return position, ended


SEVEN = Roll(0, (3, 4))


@pytest.mark.parametrize(
    ("events", "code"),
    [
        ([Roll(1, (3, 4))], "out-of-turn"),
        ([Roll(0, (3,))], "wrong-count"),
        ([Roll(0, (0, 4))], "no-such-face"),
        ([Roll(0, (3, 7))], "no-such-face"),
        ([Shut(0, (7,))], "must-roll"),
        ([SEVEN, SEVEN], "must-shut"),
        ([SEVEN, Shut(0, ())], "wrong-tiles"),
        ([SEVEN, Shut(0, (2, 4))], "wrong-tiles"),
        ([SEVEN, Shut(0, (7, 7))], "repeated-tile"),
        ([SEVEN, Shut(0, (-3, 10))], "no-such-tile"),
        ([SEVEN, Shut(0, (10**15,))], "no-such-tile"),
        ([SEVEN, Shut(0, (7,)), SEVEN, Shut(0, (7,))], "tile-turned"),
    ],
)
def test_illegal_play_is_named(events, code):
    with pytest.raises(IllegalPlayError) as refusal:
        after(Rules(), *events)
    assert refusal.value.code == code


@pytest.mark.parametrize(
    ("rules", "events", "ending"),
    [
        (Rules(start=[5, 9]), [SEVEN], ("no-move", 14)),
        (Rules(bust=7), [SEVEN], ("bust", 45)),
        (Rules(first=2), [Roll(0, (1, 3))], ("no-move", 45)),
        (Rules(start=[1]), [Roll(0, (1,)), Shut(0, (1,))], ("shut", 0)),
    ],
)
def test_the_ways_a_box_ends(rules, events, ending):
    position, ended = after(rules, *events)
    assert (ended.reason, ended.penalty) == ending
    assert (position.turn.seat, position.turn.open) == (1, rules.fresh)


def a_match(*shut_by_seat):
    """On a box of just the 7, in which each seat shuts so many of its five boxes."""
    events = []
    for round in range(5):
        for seat, shuts in enumerate(shut_by_seat):
            shutting = [Roll(seat, (3, 4)), Shut(seat, (7,))]
            events += shutting if round < shuts else [Roll(seat, (1, 1))]
    return after(Rules(start=[7]), *events)[0]


@pytest.mark.parametrize(
    ("shuts", "winners", "scores"),
    [((5, 4), (0,), [550, 493]), ((1, 2), (1,), [472, 529]), ((3, 3), (0, 1), [511, 511])],
)
def test_match_points(shuts, winners, scores):
    position = a_match(*shuts)
    assert position.result.winners == winners
    assert [points(position, seat) for seat in (0, 1)] == scores
    with pytest.raises(IllegalPlayError, match="over"):
        apply(Match(), position, SEVEN)
