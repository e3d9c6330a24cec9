"""Other dice, for study: a number of sides, or a list of faces in which a repeat loads the die."""

from collections.abc import Collection, Mapping

from shutbox.engine.rule_errors import SettingsError
from shutbox.engine.typed import is_list, numbers, whole

Die = int | Collection[int] | str
Faces = tuple[int, ...]

MOST_FACES = 20


def checked_die(given: object) -> int | Faces:
    """8, "d8" and the faces 1 to 8 are the same die, and all come out as 8."""
    die: object = given
    if isinstance(given, str):
        text = given.strip().lower().removeprefix("d")
        die = int(text) if text.isdecimal() and len(text) < 4 else text and list(numbers(text))
    # A mapping of faces to weights would be read as its keys alone, and so as a fair die.
    if is_list(die) and not isinstance(die, Mapping):
        faces = tuple(sorted(whole(face) or 0 for face in die))
        if 0 < len(faces) <= MOST_FACES and faces[0] >= 1 and faces[-1] <= MOST_FACES:
            is_plain = len(faces) > 1 and faces == faces_of(len(faces))
            return len(faces) if is_plain else faces
    elif (sides := whole(die)) and 2 <= sides <= MOST_FACES:
        return sides
    raise SettingsError(
        f"die must be a number of sides from 2 to {MOST_FACES}, or a list of up to {MOST_FACES} "
        f"faces from 1 to {MOST_FACES}, not {given!r}."
    )


def faces_of(die: Die) -> Faces:
    """Of a die that has been checked, lowest first."""
    return tuple(range(1, die + 1)) if isinstance(die, int) else tuple(map(int, die))
