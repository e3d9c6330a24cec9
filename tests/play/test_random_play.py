"""Whatever the settings and the choices, a game keeps to its invariants."""

import json
from collections import Counter
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from shutbox.engine import dice
from shutbox.engine.formats import FORMATS
from shutbox.engine.plays import Roll
from shutbox.engine.tiles import tiles_of
from shutbox.odds.computers import computer
from shutbox.play import events, report
from shutbox.play.game import Game
from shutbox.play.setup import Setup
from tests.kit import generators, reference
from tests.kit.playing import play_at_random
from tests.kit.serving import seed_number


def boxes(game):
    """The steps of each turn."""
    steps = []
    for step in game.steps:
        steps.append(step)
        if step.ended:
            yield steps
            steps = []
    assert steps == []


def check_turn(game, steps, number, open):
    """Holds one turn to the plain reference, and gives the tiles that it left open."""
    rules, seat, fresh = game.setup.rules, steps[0].event.seat, reference.fresh(game.setup.rules)
    reopening = game.setup.format.name == "long" and seat == 1
    targets, legal = fresh - open if reopening else open, set()
    for index, step in enumerate(steps):
        event = step.event
        assert (event.seat, isinstance(event, Roll)) == (seat, index % 2 == 0)
        if isinstance(event, Roll):
            assert len(event.dice) in reference.counts(rules, targets)
            assert event.dice == dice.throw(game.seed, seat, number, index // 2, len(event.dice))
            legal = reference.moves(rules, targets, event.dice)
        else:
            assert set(event.tiles) in legal
            targets -= set(event.tiles)
        open = fresh - targets if reopening else targets
        assert set(tiles_of(step.open)) == open
        assert bool(step.ended) == (not targets or not legal)
    return open


def as_stored(value):
    return json.loads(json.dumps(value))


@settings(max_examples=250)
@given(
    generators.setups(formats=[name for name in FORMATS if name != "race"]),
    generators.seeds,
    st.integers(),
)
def test_random_games_of_every_format(setup, seed, choices):
    game = play_at_random(setup, seed, Random(choices))
    scores, winners, format = game.position.scores, game.position.result.winners, setup.format

    turns, penalties = Counter(), [[] for _ in scores]
    open = reference.fresh(setup.rules)
    for steps in boxes(game):
        seat = steps[0].event.seat
        left = check_turn(game, steps, turns[seat], open)
        turns[seat] += 1
        assert sum(score.chips for score in steps[-1].ended.scores) == 0
        if format.name == "long":
            open = left
        else:
            penalties[seat].append(reference.penalty(setup.rules, left))
            assert steps[-1].round <= 50
    assert [list(score.penalties) for score in scores] == penalties

    totals, chips = [sum(each) for each in penalties], [score.chips for score in scores]
    if format.name == "long":
        assert winners == (((1,) if open else (0,)) if sum(turns.values()) < 2000 else (0, 1))
    elif format.name == "first-to":
        full, rounds = reference.penalty(setup.rules, open), turns[0]
        points = [
            [full * upto - sum(own[:upto]) for own in penalties] for upto in range(rounds + 1)
        ]
        settled = [max(each) >= format.limit and each.count(max(each)) == 1 for each in points]
        assert (set(turns.values()), settled[:-1]) == ({rounds}, [False] * rounds)
        assert settled[-1] or rounds == 50
        assert winners == tuple(
            seat for seat, own in enumerate(points[-1]) if own == max(points[-1])
        )
    elif format.name == "stake":
        assert winners == tuple(seat for seat, own in enumerate(chips) if own == max(chips))
    elif format.name == "drop-out":
        assert [score.out for score in scores] == [total > format.limit for total in totals]
        assert all(sum(own[:-1]) <= format.limit for own in penalties)
        lasted = {seat: totals[seat] for seat in turns if turns[seat] == max(turns.values())}
        assert set(winners) == {seat for seat in lasted if lasted[seat] == min(lasted.values())}
    elif len(scores) == 1:
        assert winners == ((0,) if penalties[0][-1] == 0 else ())
    else:
        assert set(turns.values()) == {format.rounds}
        assert winners == tuple(seat for seat, total in enumerate(totals) if total == min(totals))
    check_storing(game)


@settings(max_examples=60)
@given(generators.setups(formats=["race"]), generators.seeds, st.integers())
def test_random_races(setup, seed, choices):
    game, rules = play_at_random(setup, seed, Random(choices)), setup.rules
    boxes = [reference.fresh(rules) for _ in setup.seats]
    steps, racing, round = iter(game.steps), list(range(len(boxes))), 0
    while racing and all(boxes) and round < 200:
        round += 1
        for seat in [*racing]:
            thrown = (step := next(steps)).event.dice
            assert (step.event.seat, step.round) == (seat, round)
            assert thrown == dice.throw(seed, seat, round - 1, 0, len(thrown))
            assert len(thrown) in reference.counts(rules, boxes[seat])
            legal = reference.moves(rules, boxes[seat], thrown)
            assert step.missed == (not legal and setup.format.miss == "pass")
            if legal:
                move = (step := next(steps)).event
                assert (move.seat, set(move.tiles) in legal) == (seat, True)
                boxes[seat] -= set(move.tiles)
            elif setup.format.miss == "out":
                racing.remove(seat)
            assert set(tiles_of(step.open)) == boxes[seat]
            assert bool(step.ended) == (seat not in racing or not boxes[seat])
            if not boxes[seat]:
                break
    assert next(steps, None) is None
    left = [reference.penalty(rules, open) for open in boxes]
    assert game.position.result.winners == tuple(
        n for n, own in enumerate(left) if own == min(left)
    )
    assert [(set(seat["tiles"]), seat["total"]) for seat in report.seats(game, {})] == list(
        zip(boxes, left, strict=True)
    )
    check_storing(game)


def check_storing(game):
    setup, seed = game.setup, game.seed
    stored = as_stored([events.to_json(step.event) for step in game.steps])
    reopened = Game.new(Setup.from_json(as_stored(setup.to_json())), seed)
    assert reopened.after(map(events.from_json, stored), game.seq) == game


def test_the_same_seed_gives_the_same_dice_after_other_moves():
    games = [play_at_random(Setup.match("medium"), seed_number(1), Random(n)) for n in range(20)]
    assert len({game.steps for game in games}) > 10
    for box in zip(*map(boxes, games), strict=True):
        for throws in zip(*(steps[::2] for steps in box), strict=False):
            fullest = max((step.event.dice for step in throws), key=len)
            assert all(step.event.dice == fullest[: len(step.event.dice)] for step in throws)


def test_hard_plays_for_the_win_in_the_last_round_alone():
    setup, departures = Setup.match("hard"), 0
    for number in range(150):
        game = play_at_random(setup, seed_number(number), Random(number))
        person, machine = (score.penalties for score in game.position.scores)
        for round, steps in enumerate(list(boxes(game))[1::2], 1):
            to_beat = sum(person) - sum(machine[:4]) if round == 5 else None
            for roll, shut in zip(steps[::2], steps[1::2], strict=False):
                move, position = roll.open ^ shut.open, (roll.open, roll.event.dice)
                assert move == computer("hard", setup.rules, to_beat).move(*position)
                departures += move != computer("hard", setup.rules).move(*position)
    assert departures > 0
