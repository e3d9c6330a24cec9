"""Turns a call as people type it into the flags that it means, before click reads it."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import pairwise
from typing import get_args

import click

from shutbox.cli.options import Numbers, WholeNumber
from shutbox.engine import typed
from shutbox.engine.levels import Level
from shutbox.engine.rules import MOST_DICE, Rules
from shutbox.engine.settings import settings_of

PLAYER = rf"{'|'.join(get_args(Level))}|.+\.py(:.*)?"
# The words that need no flag. Each goes to the first flag here that it fits and that is not taken.
BARE = {
    "--level": "|".join(get_args(Level)),
    "--player": PLAYER,
    "--first": PLAYER,
    "--second": PLAYER,
    "--goal": r"lowest|shut|fastest|at(-?most.*)?",
    "--format": "long",
    "--die": r"d\d+",
    "--port": r"\d+",
}
# What another command, or the page, calls the same thing.
SYNONYMS = {"--level": "--player", "--player": "--level", "--throw": "--roll", "--sides": "--die"}
# Each of these takes a count, so a list after it is the position that advice is asked for.
LISTS = {"--dice": "--roll", "--tiles": "--open"}
AGAINST = ("v", "vs", "vs.", "versus", "against")

Flags = dict[str, click.Option]
Phrase = tuple[str | None, str | None]  # a flag and its value, either of which may be absent


def rephrased(command: click.Command, args: list[str]) -> list[str]:
    """A command that needs a file or a name is left alone, since any word may be one."""
    if any(param.required for param in command.params):
        return args
    if args[:1] == ["help"]:
        return [*args[1:], "--help"]
    if isinstance(command, click.Group) or "--" in args:
        return args
    options = (param for param in command.params if isinstance(param, click.Option))
    flags = {flag: option for option in options for flag in option.opts}
    phrases = list(_phrases(flags, args))
    # A number after a duel's --first is a tile, which leaves the first player still to name.
    taken = {flag for flag, value in phrases if flag != "--first" or not (value or "").isdigit()}
    meant: list[str] = []
    for (flag, value), (_, following) in pairwise([*phrases, (None, None)]):
        if flag is None and value is not None:
            if typed.word(value) in AGAINST and "--second" in _takers(flags, following or ""):
                continue
            flag = next((each for each in _takers(flags, value) if each not in taken), None)
            taken.add(flag)
        elif flag and value and LISTS.get(flag) in flags.keys() - taken and _is_list(flag, value):
            flag = LISTS[flag]
        meant += [each for each in (flag, value) if each is not None]
    return meant


def _phrases(flags: Flags, args: list[str]) -> Iterator[Phrase]:
    rest = list(args)
    while rest:
        flag: str | None = None
        value = rest.pop(0)
        if value.startswith("-"):
            flag, equals, attached = value.partition("=")
            if flag not in flags and SYNONYMS.get(flag) in flags:
                flag = SYNONYMS[flag]
            if flag not in flags or flags[flag].is_flag or not (equals or rest):
                yield value, None
                continue
            value = attached if equals else rest.pop(0)
        option = flags.get(flag or next(iter(_takers(flags, value)), ""))
        while option and rest and _carries_on(option, value, rest[0]):
            value += f" {rest.pop(0)}"
        yield flag, value


def _takers(flags: Flags, word: str) -> list[str]:
    """The flags that a bare word could be meant for. Outside a duel, --first is only a tile."""
    return [
        flag
        for flag, pattern in BARE.items()
        if flag in flags
        and (flag != "--first" or "--second" in flags)
        and re.fullmatch(pattern, typed.word(word))
    ]


def _carries_on(option: click.Option, value: str, word: str) -> bool:
    """Whether a word belongs to the value before it, as in `1 2 5` and `full house`."""
    joined = typed.word(f"{value} {word}")
    if option.name == "goal":
        return bool(re.fullmatch(r"at-most(:?-\d+)?", joined))
    if isinstance(option.type, click.Choice):
        return any(f"{choice}-".startswith(f"{joined}-") for choice in option.type.choices)
    for each in settings_of(Rules):
        if each.name == option.name and each.many and each.choices:
            return set(typed.words(word)) <= set(each.choices)
    takes_numbers = isinstance(option.type, Numbers | WholeNumber)
    if takes_numbers or option.opts[0] in ("--die", *LISTS):
        return all(re.fullmatch(r"(?!-\S)[\W\d]+", each) for each in (value, word))
    return False


def _is_list(flag: str, value: str) -> bool:
    """Whether it is more than a count. `--dice 7` is a total, since no box has that many dice."""
    with suppress(ValueError):
        numbers = typed.numbers(value)
        return len(numbers) > 1 or (flag == "--dice" and sum(numbers) > MOST_DICE)
    return False
