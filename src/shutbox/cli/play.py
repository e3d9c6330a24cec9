"""`shutbox play`."""

import re
import secrets
from contextlib import nullcontext, suppress
from datetime import UTC, datetime
from functools import partial
from typing import get_args

import click
from pydantic_core import to_json

from shutbox.cli import files, output, tabletop
from shutbox.cli.options import Word, any_rules_given, flags_for, rules_options
from shutbox.cli.review import show_review
from shutbox.engine import box
from shutbox.engine.dice import SEED_BYTES, commitment
from shutbox.engine.formats.match import (
    BONUSES,
    BOXES,
    PLAYER,
    Match,
    bonus,
    outcome,
    points,
    round_points,
)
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
from shutbox.play.records.record import record_of
from shutbox.play.review import review, reviewable
from shutbox.play.setup import Seat, Setup
from shutbox.play.views import Viewpoint

NAMES = ["You", "Computer"]
HEADLINES = {"win": "You win!", "draw": "A draw.", "loss": "The computer wins."}
PENALTIES = {
    "sum": "the sum of the tiles left open",
    "digits": "the tiles left open, read as one number",
    "count": "the number of tiles left open",
}
MOST_MOVES_LISTED = 12
HELP = (
    "Roll, and then shut tiles that the throw allows. A box ends when none will do.\n"
    "Enter rolls. To shut tiles, type their numbers, such as 3 4. ? lists your moves, and q quits."
)
# People answer a question in its own words.
ECHO = re.compile(r"^(shut|roll|r|yes|y)\b", re.IGNORECASE)


@click.command()
@click.option(
    "--level",
    type=Word(get_args(Level)),
    default="medium",
    show_default=True,
    help="The computer, and the box unless rules are given. Easy has hints.",
)
@rules_options
@click.option("--record", metavar="FILE", help="Save the game, for verify and review.")
@files.force_option
def play(level: Level, rules: Rules, record: str | None, force: bool) -> None:
    """Five rounds against the computer, in the terminal. Enter rolls, and q quits.

    \b
      shutbox play hard
      shutbox play two-rows easy --record game.json
      shutbox play --tiles 12 --operations add,multiply
    """
    setup = _setup(level, rules if any_rules_given() else BOXES[level])
    if record == "-":
        raise click.UsageError("--record needs a file, since the game itself has the output.")
    if record and not force:
        files.require_free(record)
    game, started_at = deal(setup, secrets.token_bytes(SEED_BYTES)), _now()
    # Opened first, so that nobody plays five rounds to learn that they can't be saved.
    with nullcontext() if record is None else files.writing(record) as file:
        _show_opening(game, level)
        try:
            while turn := game.position.turn:
                game = _played_on(game, turn)
            _show_ending(game)
        finally:  # a game that is quit or interrupted is saved as far as it went
            if file:
                file.write(_record(game, started_at))
                file.flush()
                click.echo(f"Saved the game to {output.harmless(str(record))}, for shutbox verify.")
    if record is None:
        click.echo("To save a game for shutbox verify, play with --record FILE.")


def _now() -> str:
    return f"{datetime.now(UTC):%Y-%m-%dT%H:%M:%SZ}"


def _record(game: Game, started_at: str) -> str:
    viewer = Viewpoint(
        game_id=f"terminal_{commitment(game.seed)[:12]}",
        names={PLAYER: NAMES[PLAYER]},
        mine={PLAYER},
        seed_revealed=True,
        on_device=True,
    )
    record = record_of(game, viewer)
    record["started_at"] = started_at
    if game.position.result:
        record["finished_at"] = _now()
    return to_json(record).decode() + "\n"


def _show_opening(game: Game, level: Level) -> None:
    screen = output.console()
    screen.print(
        f"Shut the Box, on {level}. Enter rolls, ? lists your moves, and q quits.", style="bold"
    )
    for note in _notes(game.setup, level):
        screen.print(note)
    screen.print(f"Commitment {commitment(game.seed)}", style="dim", soft_wrap=True)


def _played_on(game: Game, turn: Turn) -> Game:
    if not turn.throws:
        output.console().rule(f"Round {turn.round}{_standing(game)}", style="yellow")
    after = _acted(game, turn)
    for step in after.steps[len(game.steps) :]:
        _tell(game.setup, step)
    return after


def _show_ending(game: Game) -> None:
    rules = game.setup.rules
    _show_result(game)
    if reviewable(game.setup):
        show_review(review(game), NAMES, rules, partial(tabletop.named, rules))
    output.console().print(f"\nSeed {game.seed.hex()}", style="dim", soft_wrap=True)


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
    notes.append(_scoring(setup))
    if rules.bust:
        notes.append(f"A throw that adds up to {rules.bust} ends the box.")
    if rules.rows > 1:
        notes.append("Type 2 for the front 2, or b2 for the back one.")
        notes.append("A tile drawn as (b2) goes only after the one in front, or with it.")
    if not reviewable(setup):
        lacks = "no hints and no review" if level == "easy" else "no review"
        notes.append(f"A box of over {SMALL_BOX} tiles has {lacks}.")
    return notes


def _scoring(setup: Setup) -> str:
    rules = setup.rules
    if isinstance(setup.format, Match):
        return (
            f"A round scores {round_points(0)} minus the tiles left open. "
            f"A win adds {BONUSES['win']}, and a draw {BONUSES['draw']}."
        )
    double = ", front ones counting double" * (rules.rows > 1 and rules.scoring == "sum")
    return f"A penalty is {PENALTIES[rules.scoring]}{double}. The lower total wins."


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
        if typed.lower() in ("q", "quit", "exit"):
            raise click.exceptions.Exit
        if typed.lower() in ("h", "help"):
            screen.print(f"{HELP}\n{_scoring(game.setup)}")
        if typed.lower() in ("h", "help", "?", "hint", "moves"):
            screen.print(_choices(rules, turn))
            continue
        typed = ECHO.sub("", typed)
        try:
            if turn.dice:
                tiles = tabletop.read_move(rules, turn.open, turn.dice, typed)
                return act(game, Action("shut", tiles=tiles))
            return act(game, Action("roll", count=next(iter(numbers(typed)), None)))
        except ValueError as error:
            screen.print(f"{output.harmless(str(error))} For help, type help.", style="red")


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
    """A seat's rounds so far, a match's bonus, and then its total."""
    score = game.position.scores[seat]
    if isinstance(game.setup.format, Match):
        rounds = map(round_points, score.penalties)
        return *rounds, bonus(game.position, seat), points(game.position, seat)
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
    rounds = range(1, len(game.position.scores[PLAYER].penalties) + 1)
    in_points = isinstance(game.setup.format, Match)
    headings = "", *map(str, rounds), *["Bonus"] * in_points, _unit(game)
    rows = [(name, *map("{:,}".format, row)) for name, row in zip(NAMES, scores, strict=True)]
    if max(map(max, scores)) >= output.HUGE:  # too wide to go side by side
        headings, *rows = zip(headings, *rows, strict=True)
    ending = outcome(game.position, PLAYER)
    headline = HEADLINES[ending]
    if in_points:
        earner = "A draw earns each side" if ending == "draw" else "A win earns"
        headline += f" {earner} a bonus of {max(row[-2] for row in scores)} points."
    output.table("", *(f">{each}" for each in headings[1:]), rows=rows, title=headline)
