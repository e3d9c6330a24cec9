"""Whatever the settings and the choices, a game keeps to its invariants."""

import json
from dataclasses import replace
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from shutbox.engine import dice
from shutbox.engine.events import Roll
from shutbox.engine.game import legal_counts, legal_moves
from shutbox.engine.tiles import tiles_of
from shutbox.odds.computers import computer
from shutbox.play import event_json
from shutbox.play.actions import Action
from shutbox.play.dealer import act
from shutbox.play.game import Game
from shutbox.play.setup import Setup
from tests.kit import reference, strategies
from tests.kit.serving import seed_number


def play_at_random(setup, seed, random):
    game = Game.new(setup, seed)
    while turn := game.position.turn:
        moves, counts = legal_moves(setup.rules, turn), legal_counts(setup.rules, turn)
        assert bool(moves) != bool(counts)
        if moves:
            game = act(game, Action("shut", tiles=tiles_of(random.choice(moves))))
        else:
            game = act(game, Action("roll", count=random.choice(counts)))
    return game


def boxes(game):
    """The steps of each turn."""
    steps = []
    for step in game.steps:
        steps.append(step)
        if step.ended:
            yield steps
            steps = []
    assert steps == []


def check_box(game, steps, turn):
    rules, seat = game.setup.rules, steps[0].event.seat
    open, legal = reference.fresh(rules), set()
    for number, step in enumerate(steps):
        event = step.event
        assert (event.seat, isinstance(event, Roll)) == (seat, number % 2 == 0)
        if isinstance(event, Roll):
            assert len(event.dice) in reference.counts(rules, open)
            assert event.dice == dice.throw(game.seed, seat, turn, number // 2, len(event.dice))
            legal = reference.moves(rules, open, event.dice)
        else:
            assert set(event.tiles) in legal
            open -= set(event.tiles)
        assert set(tiles_of(step.open)) == open
        assert bool(step.ended) == (not open or not legal)
    assert steps[-1].ended.penalty == reference.penalty(rules, open)


def as_stored(value):
    return json.loads(json.dumps(value))


@settings(max_examples=150)
@given(
    strategies.rules(most_tiles=12),
    st.sampled_from(["easy", "medium", "hard"]),
    strategies.seeds,
    st.integers(),
)
def test_random_matches(rules, level, seed, choices):
    setup = replace(Setup.match(level), rules=rules)
    game = play_at_random(setup, seed, Random(choices))

    played = list(boxes(game))
    assert [(steps[0].round, steps[0].event.seat) for steps in played] == [
        (round, seat) for round in range(1, 6) for seat in (0, 1)
    ]
    for number, steps in enumerate(played):
        check_box(game, steps, turn=number // 2)
    totals = [sum(steps[-1].ended.penalty for steps in played[seat::2]) for seat in (0, 1)]
    assert [score.total for score in game.position.scores] == totals
    assert game.position.result.winners == tuple(s for s in (0, 1) if totals[s] == min(totals))

    events = as_stored([event_json.to_json(step.event) for step in game.steps])
    reopened = Game.new(Setup.from_json(as_stored(setup.to_json())), seed)
    assert reopened.after(map(event_json.from_json, events), game.seq) == game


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
