"""A setting of a box or of a format is declared once, as a field made by `setting`.

Its checks, the request's model, its flag, the record and the page's form all follow from that.
"""

from collections import Counter
from collections.abc import Callable, Collection
from dataclasses import dataclass, field, fields
from functools import cache
from types import NoneType
from typing import Any, Literal, get_args, get_origin

from shutbox.engine.rule_errors import SettingsError
from shutbox.engine.typed import is_list, whole, word, words

# Stored games and answers always have these. Any other is left out where it isn't used.
ALWAYS_WRITTEN = ("tiles", "dice", "cover", "one_die", "scoring", "start", "first", "bust")
ALWAYS_WRITTEN_OF_FORMATS = ("rounds", "limit")


def setting(
    default: Any,
    about: str,
    least: int = 1,
    most: int = 1,
    times: str | None = None,
    read: Callable[[Any], Any] | None = None,
    for_study: bool = False,
) -> Any:
    """A number is at most `most`, or that many `times` another setting, which is declared first.

    A setting with a form of its own is checked by `read`. One `for_study` is in no game or form.
    """
    declared: dict[str, Any] = {"about": about, "least": least, "most": most, "times": times}
    declared |= {"read": read, "for_study": for_study}
    return field(default=default, metadata=declared)


@dataclass(frozen=True)
class Setting:
    """It holds a number or one of its `choices`, or `many` of either."""

    name: str
    default: Any
    choices: tuple[str, ...]
    many: bool
    optional: bool
    about: str
    least: int
    most: int
    times: str | None
    read: Callable[[Any], Any] | None
    for_study: bool

    def annotation(self, number: Any, many_of: Any) -> Any:
        """Its type for Pydantic, built from the caller's own types for a number and for a list."""
        if self.read:
            return number | many_of(number) | str
        item = Literal[self.choices] if self.choices else number
        own = many_of(item) if self.many else item
        return own | None if self.optional else own

    def checked(self, given: Any, most: int) -> Any:
        """Equal values come out equal, however they were written."""
        if self.read:
            return self.read(given)
        if given is None and self.optional:
            return None
        if self.many:
            return self._words(given) if self.choices else self._numbers(given, most)
        if self.choices:
            return require_choice(self.name, word(given), self.choices)
        return require_number(self.name, given, self.least, most)

    def _words(self, given: Any) -> tuple[str, ...]:
        named = [
            require_choice(f"Each of {self.name}", each, self.choices) for each in words(given)
        ]
        if not named:
            detail = f"{self.name} must list at least one, such as {self.choices[0]}."
            raise SettingsError(detail, f"no-{self.name}")
        return tuple(each for each in self.choices if each in named)

    def _numbers(self, given: Any, most: int) -> tuple[int, ...]:
        listed = is_list(given) and isinstance(given, Collection) and not isinstance(given, bytes)
        if not listed or len(given) == 0:
            raise SettingsError(f"{self.name} must list at least one tile.", f"empty-{self.name}")
        tiles = [
            require_number(f"Each tile in {self.name}", each, self.least, most) for each in given
        ]
        if twice := [tile for tile, times in Counter(tiles).items() if times > 1]:
            raise SettingsError(f"{self.name} names tile {twice[0]} twice.")
        return tuple(sorted(tiles))


@cache
def settings_of(kind: Any) -> tuple[Setting, ...]:
    found = []
    for each in fields(kind):
        optional = NoneType in get_args(each.type)
        declared = get_args(each.type)[0] if optional else each.type
        many = get_origin(declared) is Collection
        item = get_args(declared)[0] if many else declared
        choices = get_args(item) if get_origin(item) is Literal else ()
        found.append(Setting(each.name, each.default, choices, many, optional, **each.metadata))
    return tuple(found)


def played_settings(kind: Any) -> list[Setting]:
    return [each for each in settings_of(kind) if not each.for_study]


def check_settings(owner: Any, **mosts: Callable[[], int]) -> None:
    """For the `__post_init__` of a frozen dataclass of settings. `mosts` replace declared ones."""
    for each in settings_of(owner.__class__):
        most = mosts[each.name]() if each.name in mosts else each.most
        most *= getattr(owner, each.times) if each.times else 1
        object.__setattr__(owner, each.name, each.checked(getattr(owner, each.name), most))


def require_number(name: str, value: object, lowest: int, highest: int) -> int:
    number = whole(value)
    if number is None or not lowest <= number <= highest:
        raise SettingsError(
            f"{name} must be a whole number from {lowest} to {highest}, not {value!r}."
        )
    return number


def require_choice(name: str, value: str, choices: tuple[str, ...]) -> str:
    if value not in choices:
        raise SettingsError(f"{name} must be one of {', '.join(choices)}, not {value!r}.")
    return value
