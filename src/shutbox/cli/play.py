"""`shutbox play`."""

import secrets
from typing import get_args

import click
from rich.text import Text

from shutbox.cli import output
from shutbox.cli.options import Word
from shutbox.cli.records import show_review
from shutbox.engine.dice import SEED_BYTES, commitment
from shutbox.engine.formats.match import PLAYER, outcome, points, round_points
from shutbox.engine.levels import Level
from shutbox.engine.plays import Roll, Shut
from shutbox.engine.position import Turn
from shutbox.engine.referee import legal_counts
from shutbox.engine.tiles import Mask, Tiles, tiles_of
from shutbox.engine.typed import numbers
from shutbox.play.actions import Action
from shutbox.play.dealer import act, deal
from shutbox.play.events import Step
from shutbox.play.game import Game
from shutbox.play.hints import hint
from shutbox.play.review import review
from shutbox.play.setup import Setup

NAMES = ["You", "Computer"]
HEADLINES = {"win": "You win!", "draw": "A draw.", "loss": "The computer wins."}


@click.command()
@click.option("--level", type=Word(get_args(Level)), default="medium", show_default=True)
def play(level: Level) -> None:
    """A five-round match, in the terminal. Enter rolls, and q quits.

    \b
      shutbox play --level hard
    """
    game, screen = deal(Setup.match(level), secrets.token_bytes(SEED_BYTES)), output.console()
    screen.print(f"Shut the Box, on {level}. Enter rolls, and q quits.", style="bold")
    screen.print(f"Commitment {commitment(game.seed)}", style="dim", soft_wrap=True)
    while turn := game.position.turn:
        if not turn.throws:
            screen.rule(f"Round {turn.round}", style="yellow")
        before, game = len(game.steps), _acted(game, turn)
        for step in game.steps[before:]:
            _tell(step)

    rounds = len(game.position.scores[PLAYER].penalties)
    rows = [
        (
            name,
            *(str(round_points(left)) for left in score.penalties),
            str(points(game.position, seat)),
        )
        for seat, (name, score) in enumerate(zip(NAMES, game.position.scores, strict=True))
    ]
    output.table(
        "",
        *(f">{n}" for n in range(1, rounds + 1)),
        ">Points",
        rows=rows,
        title=HEADLINES[outcome(game.position, PLAYER)],
    )
    show_review(review(game), NAMES, game.setup.rules)
    screen.print(f"\nSeed {game.seed.hex()}", style="dim", soft_wrap=True)


def _acted(game: Game, turn: Turn) -> Game:
    if turn.dice:
        question = f"Shut which tiles for {sum(turn.dice)}?"
    else:
        output.console().print(_rack(game.setup.rules.tiles, turn.open))
        may_choose = len(legal_counts(game.setup.rules, turn)) > 1
        question = "Roll 2 dice, or type 1 for one?" if may_choose else "Roll?"
    if best := hint(game.table):
        question += f" (best: {best.get('count') or output.listed(best['tiles'])})"
    while True:
        try:
            typed = _ask(question)
            if turn.dice:
                return act(game, Action("shut", tiles=typed))
            return act(game, Action("roll", count=typed[0] if typed else None))
        except ValueError as error:
            output.console().print(output.harmless(str(error)), style="red")


def _ask(question: str) -> Tiles:
    typed = click.prompt(question, default="", show_default=False, prompt_suffix=" ")
    if typed.strip().lower() in ("q", "quit"):
        raise click.exceptions.Exit
    return numbers(typed)


def _rack(tiles: int, open: Mask) -> Text:
    rack = Text("\n")
    for tile in range(1, tiles + 1):
        if tile in tiles_of(open):
            rack.append(f"[{tile:^3}]", style="bold #2a170a on #f1dba8")
        else:
            rack.append("  _  ", style="dim")
        rack.append(" ")
    return rack


def _tell(step: Step) -> None:
    screen, event = output.console(), step.event
    name, style = NAMES[event.seat], "bold" if event.seat == PLAYER else "cyan"
    if isinstance(event, Roll):
        screen.print(f"{name} threw {output.listed(event.dice, ' and ')}.", style=style)
    elif isinstance(event, Shut) and event.seat != PLAYER:
        screen.print(f"  and shut {output.listed(event.tiles, '+')}.", style=style)
    if step.ended and step.ended.penalty:
        left = (
            f"{output.listed(tiles_of(step.open))}, for {round_points(step.ended.penalty)} points"
        )
        screen.print(f"Nothing fits. {name} left {left}.\n", style="yellow")
    elif step.ended:
        screen.print(f"{name} shut the box!\n", style="bold green")
