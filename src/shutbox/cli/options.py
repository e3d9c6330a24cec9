"""Flags that several commands share, read as people type them."""

import functools
import re
from collections.abc import Callable
from difflib import get_close_matches
from fractions import Fraction
from typing import Any

import click

from shutbox.engine import typed
from shutbox.engine.die import MOST_FACES
from shutbox.engine.format import MOST_ROUNDS
from shutbox.engine.rules import MOST_DICE, Rules
from shutbox.engine.settings import Setting, settings_of
from shutbox.engine.variants import VARIANTS

Command = Callable[..., None]

MOST_CHOICES_SHOWN = 4
NUMBERS_FOR = ("--open", "--roll", "--boxes", "--rounds", "--tiles")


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


class WholeNumber(click.ParamType[int]):
    """1000000, 1,000,000, 1_000_000, 1e6, 10^6 and 1m are all the same."""

    name = "number"

    def __init__(self, lowest: int, highest: int) -> None:
        self.lowest, self.highest = lowest, highest

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        text = re.sub(r"(?<=\d)[,_\s](?=\d{3}(?!\d))", "", str(value).strip().lower())
        for spelling, exponent in ((r"^10(\^|\*\*)", "1e"), (r"\s*k$", "e3"), (r"\s*m$", "e6")):
            text = re.sub(spelling, exponent, text)
        # A point needs an exponent, since 1.000 is one to some people and a thousand to others.
        if re.fullmatch(r"\d{1,40}((\.\d{1,40})?e\+?\d{1,2})?", text):
            number = Fraction(text)
            if number.denominator == 1 and self.lowest <= number <= self.highest:
                return int(number)
        allowed = f"a whole number from {self.lowest:,} to {self.highest:,}"
        return self.fail(f"{value!r} is not {allowed}.", param, ctx)


class Text(click.ParamType[str]):
    name = "text"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        try:
            value.encode()
        except UnicodeError:
            self.fail(f"{value!r} is not in the terminal's encoding.", param, ctx)
        return value


def _option(each: Setting) -> dict[str, Any]:
    if each.read:
        return {"help": each.about, "metavar": each.name.upper()}
    if each.many and each.choices:
        return {"help": f"{each.about} Any of: {', '.join(each.choices)}.", "metavar": "LIST"}
    if each.choices:
        # A long list of choices would push every other flag's help off the screen.
        metavar = "RULE" if len(each.choices) > MOST_CHOICES_SHOWN else None
        return {"type": Word(each.choices), "help": each.about, "metavar": metavar}
    return {"type": Numbers() if each.many else int, "help": each.about}


_RULES = {
    "variant": {
        "type": Word(list(VARIANTS)),
        "help": "One of `shutbox variants`. The flags below override it.",
        "metavar": "NAME",
    },
    **{each.name: _option(each) for each in settings_of(Rules)},
}


def rules_options_but(*taken: str) -> Callable[[Command], Command]:
    """Gives a command one `rules` argument, made from a variant's name and the flags.

    It declares any `taken` itself.
    """

    def decorate(command: Command) -> Command:
        @functools.wraps(command)
        def with_rules(words: tuple[str, ...], **flags: Any) -> None:
            given = {name: value for name in _RULES if (value := flags.pop(name, None)) is not None}
            variant = _variant(words, given.pop("variant", None))
            if MOST_DICE < (dice := given.get("dice", 0)) <= MOST_FACES:
                raise click.UsageError(
                    f"A throw has 1 to {MOST_DICE} dice. For {dice} sides, use --die {dice}."
                )
            command(rules=Rules.variant(variant, **given), **flags)

        for name, details in reversed(_RULES.items()):
            if name not in taken:
                click.option(_flag(name), **details)(with_rules)
        click.argument(
            "words", metavar="[VARIANT]", nargs=-1, shell_complete=completing(*VARIANTS)
        )(with_rules)
        return with_rules

    return decorate


rules_options = rules_options_but()


def _variant(words: tuple[str, ...], flagged: str | None) -> str:
    """The words that no flag took can only be a variant's name."""
    if not words:
        return flagged or "classic"
    text, context = " ".join(words), click.get_current_context()
    name = typed.word(text)
    if name in VARIANTS and flagged in (None, name):
        return name
    if name in VARIANTS:
        raise click.UsageError(f"Give one variant, not both {name} and {flagged}.")
    if name[:1].isdigit():
        flags = {flag for param in context.command.params for flag in param.opts}
        likely = " or ".join(each for each in NUMBERS_FOR if each in flags)
        raise click.UsageError(f"Say what {text!r} is for, with a flag such as {likely}.")
    guess = "".join(f" Did you mean {each}?" for each in get_close_matches(name, VARIANTS, 1))
    raise click.UsageError(
        f"{text!r} is not a variant.{guess} See shutbox variants, or {context.command_path} --help."
    )


def any_rules_given() -> bool:
    params = click.get_current_context().params
    return bool(params["words"]) or any(params[name] is not None for name in _RULES)


def flags_for(rules: Rules) -> str:
    """What to type for these rules: nothing, for the classic box."""
    return " ".join(
        f"{_flag(name)} {','.join(map(str, value)) if isinstance(value, tuple) else value}"
        for name, value in rules.settings().items()
        if value != getattr(Rules, name)
    )


def _flag(setting: str) -> str:
    return f"--{setting.replace('_', '-')}"


def completing(*words: str) -> Callable[[click.Context, click.Parameter, str], list[str]]:
    return lambda _context, _option, begun: [word for word in words if word.startswith(begun)]


def rounds_option(default: int) -> Callable[[Command], Command]:
    return click.option(
        "--rounds",
        type=WholeNumber(1, MOST_ROUNDS),
        default=default,
        show_default=True,
        help="Boxes for each player.",
    )


lead_option = click.option(
    "--lead",
    type=int,
    default=0,
    help="How much less the first player has left so far. Negative if they are behind.",
)
goal_option = click.option(
    "--goal",
    default="lowest",
    metavar="GOAL",
    shell_complete=completing("lowest", "shut", "at-most:", "fastest"),
    help="lowest (the default), shut, at-most:N, or fastest.",
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON, for programs.")
