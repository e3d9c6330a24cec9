"""Names and lists, as people type them."""

import operator
import re
from collections.abc import Iterable
from math import isfinite
from typing import Any, SupportsIndex, TypeGuard

from shutbox.engine.rule_errors import SettingsError

LONGEST_RANGE = 24

Numbers = Iterable[SupportsIndex] | SupportsIndex | str


def whole(given: Any) -> int | None:
    """An integer of any kind, such as NumPy's, as a plain one. True and 9.0 are not integers."""
    # Some versions of NumPy let their own bool pass for an index.
    if type(given).__name__ == "bool":
        return None
    try:
        return operator.index(given)
    except TypeError:
        return None


def real(given: Any) -> float | None:
    """A finite number of any kind, such as a fraction, as a float. Text is not a number."""
    if isinstance(given, str | bytes | complex) or is_list(given):
        return None
    try:
        number = float(given)
    except (TypeError, ValueError, OverflowError):
        return None
    return number if isfinite(number) else None


def is_list(given: object) -> TypeGuard[Iterable[Any]]:
    """An array of no dimensions claims to be iterable, but is one number."""
    return (
        isinstance(given, Iterable) and not isinstance(given, str) and getattr(given, "ndim", 1) > 0
    )


def word(typed: object) -> str:
    """HARD, high_shut and "Full House" will all do."""
    return re.sub(r"[\s_]+", "-", str(typed).strip().lower())


def words(given: object) -> list[str]:
    """add,multiply or "Add + Multiply"; or the words themselves."""
    if is_list(given):
        return [word(each) for each in given]
    return [word(each) for each in re.findall(r"[^\s,;+\[\]()'\"]+", str(given))]


def numbers(given: Numbers) -> tuple[int, ...]:
    """1,2,5 or "1 2 5" or 3+4 or 1-6; or the numbers themselves."""
    if is_list(given):
        given = ",".join(map(str, given))
    elif not isinstance(given, str) and real(given) is None:
        # A Box and a Move each hold the numbers that were meant.
        held = next((name for name in ("open", "tiles") if is_list(getattr(given, name, 0))), None)
        hint = f" Its .{held} will do." if held else ""
        raise SettingsError(f"Give numbers, such as [1, 2, 5], not {given!r}.{hint}", "bad-list")
    found: list[int] = []
    joined = re.sub(r"(?<=\d)\s*(-|\u2013|\.\.)\s*", "-", str(given).strip().strip("[](){}"))
    for part in filter(None, re.split(r"[\s,;+]+", joined)):
        span = re.fullmatch(r"(\d{1,3})(?:-(\d{1,3}))?", part)
        if not span or int(span[2] or span[1]) - int(span[1]) not in range(LONGEST_RANGE):
            detail = f"{part!r} is not a number or a range. Write 1,2,5 or 1-6."
            raise SettingsError(detail, "bad-list")
        found += range(int(span[1]), int(span[2] or span[1]) + 1)
    return tuple(found)
