"""What `shutbox play` tells the player: the rules, each throw and move, and the result."""

from functools import partial

from shutbox.cli import output, tabletop
from shutbox.cli.commands.review import show_review
from shutbox.cli.options import flags_for
from shutbox.engine import box
from shutbox.engine.dice import commitment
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
from shutbox.engine.rules import Rules
from shutbox.engine.tiles import Mask, tiles_of
from shutbox.odds.solver.backward_pass import SMALL_BOX
from shutbox.play.events import Step
from shutbox.play.game import Game
from shutbox.play.review import review, reviewable
from shutbox.play.setup import Setup

NAMES = ["You", "Computer"]
HEADLINES = {"win": "You win!", "draw": "A draw.", "loss": "The computer wins."}
PENALTIES = {
    "sum": "the sum of the tiles left open",
    "digits": "the tiles left open, read as one number",
    "count": "the number of tiles left open",
}


def show_opening(game: Game, level: Level) -> None:
    screen = output.console()
    screen.print(
        f"Shut the Box, on {level}. Enter rolls, ? lists your moves, and q quits.", style="bold"
    )
    for note in _notes(game.setup, level):
        screen.print(note)
    screen.print(f"Commitment {commitment(game.seed)}", style="dim", soft_wrap=True)


def _notes(setup: Setup, level: Level) -> list[str]:
    rules = setup.rules
    notes = [] if rules == BOXES[level] else [f"Rules: {flags_for(rules) or 'classic'}"]
    notes.append(scoring(setup))
    if rules.bust:
        notes.append(f"A throw that adds up to {rules.bust} ends the box.")
    if rules.rows > 1:
        notes.append("Type 2 for the front 2, or b2 for the back one.")
        notes.append("A tile drawn as (b2) goes only after the one in front, or with it.")
    if not reviewable(setup):
        lacks = "no hints and no review" if level == "easy" else "no review"
        notes.append(f"A box of over {SMALL_BOX} tiles has {lacks}.")
    return notes


def scoring(setup: Setup) -> str:
    rules = setup.rules
    if isinstance(setup.format, Match):
        return (
            f"A round scores {round_points(0)} minus the tiles left open. "
            f"A win adds {BONUSES['win']}, and a draw {BONUSES['draw']}."
        )
    double = ", front ones counting double" * (rules.rows > 1 and rules.scoring == "sum")
    return f"A penalty is {PENALTIES[rules.scoring]}{double}. The lower total wins."


def standing(game: Game) -> str:
    if not game.steps:
        return ""
    yours, its = (_scores(game, seat)[-1] for seat in range(len(NAMES)))
    return f". {_unit(game)}: you {yours:,}, computer {its:,}"


def tell(setup: Setup, step: Step) -> None:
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


def show_ending(game: Game) -> None:
    rules = game.setup.rules
    _show_result(game)
    if reviewable(game.setup):
        show_review(review(game), NAMES, rules, partial(tabletop.named, rules))
    output.console().print(f"\nSeed {game.seed.hex()}", style="dim", soft_wrap=True)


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


def _scores(game: Game, seat: int) -> tuple[int, ...]:
    """A seat's rounds so far, a match's bonus, and then its total."""
    score = game.position.scores[seat]
    if isinstance(game.setup.format, Match):
        rounds = map(round_points, score.penalties)
        return *rounds, bonus(game.position, seat), points(game.position, seat)
    return *score.penalties, score.total


def _unit(game: Game) -> str:
    return "Points" if isinstance(game.setup.format, Match) else "Penalty"
