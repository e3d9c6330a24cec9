"""`shutbox play`."""

import re
import secrets
from contextlib import nullcontext, suppress
from datetime import UTC, datetime
from typing import get_args

import click
from pydantic_core import to_json

from shutbox.cli import commentary, files, output, tabletop
from shutbox.cli.options import Word, any_rules_given, rules_options
from shutbox.engine.dice import SEED_BYTES, commitment
from shutbox.engine.formats.match import (
    BOXES,
    PLAYER,
    Match,
)
from shutbox.engine.levels import Level
from shutbox.engine.position import Turn
from shutbox.engine.referee import legal_moves
from shutbox.engine.rule_errors import SettingsError
from shutbox.engine.rules import Rules
from shutbox.engine.tiles import tiles_of
from shutbox.engine.typed import numbers
from shutbox.odds.solver.backward_pass import SMALL_BOX
from shutbox.play.actions import Action
from shutbox.play.dealer import act, deal
from shutbox.play.game import Game
from shutbox.play.hints import hint
from shutbox.play.records.record import record_of
from shutbox.play.setup import Seat, Setup
from shutbox.play.views import Viewpoint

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
        commentary.show_opening(game, level)
        try:
            while turn := game.position.turn:
                game = _played_on(game, turn)
            commentary.show_ending(game)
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
        names={PLAYER: commentary.NAMES[PLAYER]},
        mine={PLAYER},
        seed_revealed=True,
        on_device=True,
    )
    record = record_of(game, viewer)
    record["started_at"] = started_at
    if game.position.result:
        record["finished_at"] = _now()
    return to_json(record).decode() + "\n"


def _played_on(game: Game, turn: Turn) -> Game:
    if not turn.throws:
        output.console().rule(f"Round {turn.round}{commentary.standing(game)}", style="yellow")
    after = _acted(game, turn)
    for step in after.steps[len(game.steps) :]:
        commentary.tell(game.setup, step)
    return after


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
            screen.print(f"{HELP}\n{commentary.scoring(game.setup)}")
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
