"""`shutbox play`."""

import secrets
from contextlib import suppress
from functools import partial
from typing import get_args

import click

from shutbox.cli import output, tabletop
from shutbox.cli.options import Word, any_rules_given, flags_for, rules_options
from shutbox.cli.records import show_review
from shutbox.engine import box
from shutbox.engine.dice import SEED_BYTES, commitment
from shutbox.engine.formats.match import BOXES, PLAYER, Match, outcome, points, round_points
from shutbox.engine.levels import Level
from shutbox.engine.plays import Ending, Roll, Shut
from shutbox.engine.position import Turn
from shutbox.engine.referee import legal_moves
from shutbox.engine.rule_errors import SettingsError
from shutbox.engine.rules import Rules
from shutbox.engine.tiles import Mask, tiles_of
from shutbox.engine.typed import numbers
from shutbox.odds.solver.backward_pass import SMALL_BOX
from shutbox.play.actions import Action
from shutbox.play.dealer import act, deal
from shutbox.play.events import Step
from shutbox.play.game import Game
from shutbox.play.hints import hint
from shutbox.play.review import review, reviewable
from shutbox.play.setup import Seat, Setup

NAMES = ["You", "Computer"]
HEADLINES = {"win": "You win!", "draw": "A draw.", "loss": "The computer wins."}
PENALTIES = {
    "sum": "the sum of the tiles left open",
    "digits": "the tiles left open, read as one number",
    "count": "the number of tiles left open",
}
MOST_MOVES_LISTED = 12


@click.command()
@click.option(
    "--level",
    type=Word(get_args(Level)),
    default="medium",
    show_default=True,
    help="The computer, and the box unless rules are given. Easy has hints.",
)
@rules_options
def play(level: Level, rules: Rules) -> None:
    """Five rounds against the computer, in the terminal. Enter rolls, and q quits.

    \b
      shutbox play --level hard
      shutbox play --variant two-rows --level easy
      shutbox play --tiles 12 --operations add,multiply
    """
    setup = _setup(level, rules if any_rules_given() else BOXES[level])
    game, screen = deal(setup, secrets.token_bytes(SEED_BYTES)), output.console()
    screen.print(
        f"Shut the Box, on {level}. Enter rolls, ? lists your moves, and q quits.", style="bold"
    )
    for note in _notes(setup, level):
        screen.print(note)
    screen.print(f"Commitment {commitment(game.seed)}", style="dim", soft_wrap=True)
    while turn := game.position.turn:
        if not turn.throws:
            screen.rule(f"Round {turn.round}{_standing(game)}", style="yellow")
        before, game = len(game.steps), _acted(game, turn)
        for step in game.steps[before:]:
            _tell(setup, step)
    _show_result(game)
    if reviewable(setup):
        show_review(review(game), NAMES, setup.rules, partial(tabletop.named, setup.rules))
    screen.print(f"\nSeed {game.seed.hex()}", style="dim", soft_wrap=True)


def _setup(level: Level, rules: Rules) -> Setup:
    """A match where the box can be scored in points, and plain rounds where it can't."""
    has_odds = rules.tiles <= SMALL_BOX
    if level == "hard" and not has_odds:
        raise click.UsageError(
            f"Hard plays at most {SMALL_BOX} tiles, not {rules.tiles}. Use --level easy or medium."
        )
    seats = Seat(hints=level == "easy" and has_odds), Seat(level)
    with suppress(SettingsError):
        return Setup(Match(), rules, seats, level)
    return Setup.table("rounds", {}, rules, seats)


def _notes(setup: Setup, level: Level) -> list[str]:
    rules = setup.rules
    notes = [] if rules == BOXES[level] else [f"Rules: {flags_for(rules) or 'classic'}"]
    if not isinstance(setup.format, Match):
        double = ", front ones counting double" * (rules.rows > 1 and rules.scoring == "sum")
        notes.append(f"A penalty is {PENALTIES[rules.scoring]}{double}. The lower total wins.")
    if rules.bust:
        notes.append(f"A throw that adds up to {rules.bust} ends the box.")
    if rules.rows > 1:
        notes.append("Type 2 for the front 2, or b2 for the back one.")
        notes.append("A tile drawn as (b2) goes only after the one in front, or with it.")
    if not reviewable(setup):
        lacks = "no hints and no review" if level == "easy" else "no review"
        notes.append(f"A box of over {SMALL_BOX} tiles has {lacks}.")
    return notes


def _acted(game: Game, turn: Turn) -> Game:
    rules, screen = game.setup.rules, output.console()
    if turn.dice:
        question = tabletop.shut_question(rules, turn.open, turn.dice)
    else:
        screen.print(tabletop.drawn(rules, turn.open, screen.width))
        question = tabletop.roll_question(rules, turn.open)
    if best := hint(game.table):
        question += f" (best: {best.get('count') or tabletop.named(rules, best['tiles'])})"
    while True:
        typed = click.prompt(question, default="", show_default=False, prompt_suffix=" ").strip()
        if typed.lower() in ("q", "quit"):
            raise click.exceptions.Exit
        if typed == "?":
            screen.print(_choices(rules, turn))
            continue
        try:
            if turn.dice:
                tiles = tabletop.read_move(rules, turn.open, turn.dice, typed)
                return act(game, Action("shut", tiles=tiles))
            return act(game, Action("roll", count=next(iter(numbers(typed)), None)))
        except ValueError as error:
            screen.print(output.harmless(str(error)), style="red")


def _choices(rules: Rules, turn: Turn) -> str:
    if not turn.dice:
        return "Press Enter to roll."
    moves = [tabletop.named(rules, tiles_of(move), "+") for move in legal_moves(rules, turn)]
    more = len(moves) - MOST_MOVES_LISTED
    return f"You can shut {', '.join(moves[:MOST_MOVES_LISTED])}{f' or {more} more' * (more > 0)}."


def _tell(setup: Setup, step: Step) -> None:
    screen, event = output.console(), step.event
    name, style = NAMES[event.seat], "bold" if event.seat == PLAYER else "cyan"
    if isinstance(event, Roll):
        faces = output.listed(event.dice, ", ")
        screen.print(f"{name} threw {' and '.join(faces.rsplit(', ', 1))}.", style=style)
    elif isinstance(event, Shut) and event.seat != PLAYER:
        screen.print(f"  and shut {tabletop.named(setup.rules, event.tiles, '+')}.", style=style)
    if step.ended and step.ended.penalty:
        left, why = step.ended.penalty, _why_it_ended(setup.rules, step.open, step.ended)
        in_points = isinstance(setup.format, Match)
        worth = f"{round_points(left)} points" if in_points else f"a penalty of {left:,}"
        tiles = tabletop.named(setup.rules, tiles_of(step.open))
        screen.print(f"{why} {name} left {tiles}, for {worth}.\n", style="yellow")
    elif step.ended:
        screen.print(f"{name} shut the box!\n", style="bold green")


def _why_it_ended(rules: Rules, open: Mask, ending: Ending) -> str:
    if ending.reason == "bust":
        return f"A throw of {rules.bust} ends the box."
    return f"No move takes the {rules.first}." if box.required(rules, open) else "Nothing fits."


def _scores(game: Game, seat: int) -> tuple[int, ...]:
    """A seat's rounds so far, and then its total."""
    score = game.position.scores[seat]
    if isinstance(game.setup.format, Match):
        return *map(round_points, score.penalties), points(game.position, seat)
    return *score.penalties, score.total


def _standing(game: Game) -> str:
    if not game.steps:
        return ""
    yours, its = (_scores(game, seat)[-1] for seat in range(len(NAMES)))
    return f". {_unit(game)}: you {yours:,}, computer {its:,}"


def _unit(game: Game) -> str:
    return "Points" if isinstance(game.setup.format, Match) else "Penalty"


def _show_result(game: Game) -> None:
    scores = [_scores(game, seat) for seat in range(len(NAMES))]
    headings = "", *map(str, range(1, len(scores[PLAYER]))), _unit(game)
    rows = [(name, *map("{:,}".format, row)) for name, row in zip(NAMES, scores, strict=True)]
    if max(map(max, scores)) >= output.HUGE:  # too wide to go side by side
        headings, *rows = zip(headings, *rows, strict=True)
    headline = HEADLINES[outcome(game.position, PLAYER)]
    output.table("", *(f">{each}" for each in headings[1:]), rows=rows, title=headline)
