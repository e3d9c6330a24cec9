"""Flags that several commands share, read as people type them."""

import functools
import re
from collections.abc import Callable
from typing import Any, get_args

import click

from shutbox.engine.rules import MOST_TILES, Cover, OneDie, Rules, Scoring
from shutbox.engine.variants import VARIANTS

Command = Callable[..., None]


class Word(click.Choice[str]):
    """HARD, high_shut and "full house" will all do."""

    def normalize_choice(self, choice: object, ctx: click.Context | None) -> str:
        return re.sub(r"[\s_]+", "-", str(choice).strip().lower())


class Numbers(click.ParamType[tuple[int, ...]]):
    """1,2,5 or "1 2 5" or 3+4 or 1-6."""

    name = "list"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        try:
            return numbers_in(value)
        except ValueError as error:
            self.fail(str(error), param, ctx)


def numbers_in(text: str) -> tuple[int, ...]:
    found: list[int] = []
    joined = re.sub(r"\s*(-|\u2013|\.\.)\s*", "-", text.strip().strip("[](){}"))
    for part in filter(None, re.split(r"[\s,;+]+", joined)):
        span = re.fullmatch(r"(\d{1,3})(?:-(\d{1,3}))?", part)
        if not span or int(span[2] or span[1]) - int(span[1]) not in range(MOST_TILES):
            raise ValueError(f"{part!r} is not a number or a range. Write 1,2,5 or 1-6.")
        found += range(int(span[1]), int(span[2] or span[1]) + 1)
    return tuple(found)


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
}


def rules_options(command: Command) -> Command:
    """Gives a command one `rules` argument, made from all the flags."""

    @functools.wraps(command)
    def with_rules(**flags: Any) -> None:
        given = {name: value for name in _RULES if (value := flags.pop(name)) is not None}
        command(rules=Rules.variant(given.pop("variant", "classic"), **given), **flags)

    for name, (kind, about) in reversed(_RULES.items()):
        metavar = {"variant": "NAME", "one_die": "RULE"}.get(name)
        click.option(f"--{name.replace('_', '-')}", type=kind, help=about, metavar=metavar)(
            with_rules
        )
    return with_rules


goal_option = click.option(
    "--goal", default="lowest", metavar="GOAL", help="lowest (the default), shut, or at-most:N."
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON, for programs.")
