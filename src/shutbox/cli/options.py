"""Flags that several commands share, read as people type them."""

import functools
from collections.abc import Callable
from typing import Any, get_args

import click

from shutbox.engine import typed
from shutbox.engine.rules import Cover, OneDie, Rules, Scoring
from shutbox.engine.variants import VARIANTS

Command = Callable[..., None]


class Word(click.Choice[str]):
    def normalize_choice(self, choice: object, ctx: click.Context | None) -> str:
        return typed.word(choice)


class Numbers(click.ParamType[tuple[int, ...]]):
    name = "list"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        try:
            return typed.numbers(value)
        except ValueError as error:
            self.fail(str(error), param, ctx)


class Text(click.ParamType[str]):
    name = "text"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        try:
            value.encode()
        except UnicodeError:
            self.fail(f"{value!r} is not in the terminal's encoding.", param, ctx)
        return value


_RULES = {
    "variant": (Word(list(VARIANTS)), "A named variant. The flags below override it."),
    "tiles": (int, "Tiles 1 to N."),
    "dice": (int, "Dice in a full throw."),
    "cover": (Word(get_args(Cover)), "What a throw may shut."),
    "one_die": (Word(get_args(OneDie)), "When one die is allowed."),
    "scoring": (Word(get_args(Scoring)), "How open tiles count."),
    "start": (Numbers(), "The tiles that begin open."),
    "first": (int, "A tile that the first move must include."),
    "bust": (int, "A total that ends the box."),
    "rows": (int, "1, or 2 for a second row behind the first."),
    "operations": (str, "What two dice may be made into: add, subtract, multiply, divide."),
}


def rules_options(command: Command) -> Command:
    """Gives a command one `rules` argument, made from all the flags."""

    @functools.wraps(command)
    def with_rules(**flags: Any) -> None:
        given = {name: value for name in _RULES if (value := flags.pop(name)) is not None}
        command(rules=Rules.variant(given.pop("variant", "classic"), **given), **flags)

    for name, (kind, about) in reversed(_RULES.items()):
        metavar = {"variant": "NAME", "one_die": "RULE", "operations": "LIST"}.get(name)
        click.option(f"--{name.replace('_', '-')}", type=kind, help=about, metavar=metavar)(
            with_rules
        )
    return with_rules


def completing(*words: str) -> Callable[[click.Context, click.Parameter, str], list[str]]:
    return lambda _context, _option, begun: [word for word in words if word.startswith(begun)]


goal_option = click.option(
    "--goal",
    default="lowest",
    metavar="GOAL",
    shell_complete=completing("lowest", "shut", "at-most:", "fastest"),
    help="lowest (the default), shut, at-most:N, or fastest.",
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON, for programs.")
