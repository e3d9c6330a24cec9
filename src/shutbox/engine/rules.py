"""The settings of one box, checked when they are made."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import combinations_with_replacement
from typing import Any, Literal, Self

from shutbox.engine.die import Die, Faces, checked_die, faces_of
from shutbox.engine.operations import ADDING, Operation, totals
from shutbox.engine.rule_errors import SettingsError
from shutbox.engine.settings import (
    ALWAYS_WRITTEN,
    check_settings,
    require_choice,
    setting,
    settings_of,
)
from shutbox.engine.tiles import Mask, mask_of, up_to
from shutbox.engine.typed import word
from shutbox.engine.variants import VARIANTS

Cover = Literal["any", "faces", "two", "single"]
OneDie = Literal[
    "high-shut", "never", "low-total", "forced", "high-shut-forced", "low-total-forced", "lone-one"
]
Scoring = Literal["sum", "digits", "count"]

FACES = 6
MOST_TILES = 24
MOST_DICE = 4
MOST_TILES_FOR_DIGITS = 12
MOST_ROWS = 2
LONGEST_OF_TWO_ROWS = 9


@dataclass(frozen=True, kw_only=True)
class Rules:
    """How one box is played. Settings that make no game raise ValueError."""

    tiles: int = setting(9, "Tiles 1 to N.", least=2, most=MOST_TILES)
    rows: int = setting(1, "1, or 2 for a second row behind the first.", most=MOST_ROWS)
    dice: int = setting(2, "Dice in a full throw.", most=MOST_DICE)
    die: Die = setting(
        FACES,
        "Its sides, such as 8 or d20, or its faces, such as 1,2,3,4,5,6,6.",
        read=checked_die,
        for_study=True,
    )
    operations: Collection[Operation] = setting(ADDING, "What two dice may be made into.")
    cover: Cover = setting("any", "What a throw may shut.")
    one_die: OneDie = setting("high-shut", "When one die is allowed.")
    scoring: Scoring = setting("sum", "How open tiles count.")
    start: Collection[int] | None = setting(None, "The tiles that begin open.", times="tiles")
    first: int | None = setting(None, "A tile that the first move must include.", times="tiles")
    bust: int | None = setting(None, "A total that ends the box.", most=FACES, times="dice")

    def __post_init__(self) -> None:
        check_settings(self, bust=lambda: self.highest_face)
        if self.start and len(self.start) == self.tiles and self.rows == 1:
            object.__setattr__(self, "start", None)  # so that equal rules compare equal
        self._check_combination()
        if self.rows > 1:
            self._check_two_rows()

    @classmethod
    def variant(cls, name: str, **changes: Any) -> Self:
        """A named variant, with any settings changed."""
        require_choice("variant", word(name), tuple(VARIANTS))
        return cls(**VARIANTS[word(name)] | changes)

    @cached_property
    def fresh(self) -> Mask:
        """The tiles that are open when a box begins."""
        return up_to(self.tiles * self.rows) if self.start is None else mask_of(self.start)

    @cached_property
    def faces(self) -> Faces:
        """Of one die, lowest first. A face that is listed twice comes up twice as often."""
        return faces_of(self.die)

    @cached_property
    def highest_face(self) -> int:
        return self.faces[-1]

    def settings(self) -> dict[str, Any]:
        """As they are stored and served, which leaves some out at their defaults."""
        return {
            name: value
            for name in self.__dataclass_fields__
            if (value := getattr(self, name)) != getattr(Rules, name) or name in ALWAYS_WRITTEN
        }

    def __repr__(self) -> str:
        """With only the settings that are not at their defaults."""
        changed = (
            f"{name}={value!r}"
            for name, value in self.settings().items()
            if value != getattr(Rules, name)
        )
        return f"Rules({', '.join(changed)})"

    def _check_combination(self) -> None:
        if self.operations != ADDING and self.dice != 2:
            raise SettingsError(
                f"Only two dice can be subtracted, multiplied or divided, not {self.dice}. "
                "Use two dice, or only add.",
                "operations-dice",
            )
        tile = max(self.start or [self.tiles])
        if tile > (highest := _highest_total(self.faces, self.dice, tuple(self.operations))):
            more = "dice" if self.operations == ADDING else "operations"
            raise SettingsError(
                f"Tile {tile} could never be shut: the highest throw is {highest}. "
                f"Use more {more} or fewer tiles.",
                "tile-too-high",
            )
        if self.dice > 2 and self.cover != "any":
            raise SettingsError(
                f"{self.dice} dice need cover 'any', not '{self.cover}'.", "cover-dice"
            )
        if self.scoring == "digits" and self.tiles > MOST_TILES_FOR_DIGITS:
            raise SettingsError(
                f"Scoring by digits takes at most {MOST_TILES_FOR_DIGITS} tiles.", "digits-tiles"
            )
        if self.first is not None and not self.fresh & mask_of([self.first]):
            raise SettingsError(
                f"Tile {self.first} must go first, so it must be open at the start.", "first-shut"
            )

    def _check_two_rows(self) -> None:
        for clashes, code, cause in [
            (
                self.tiles > LONGEST_OF_TWO_ROWS,
                "tiles",
                f"have {LONGEST_OF_TWO_ROWS} tiles each at most",
            ),
            (self.dice > 2, "dice", "take two dice at most"),
            (self.cover == "faces", "cover", "can't be played with cover 'faces'"),
            (self.scoring == "digits", "scoring", "can't be scored by digits"),
            (self.start is not None, "start", "begin with every tile open, so take no 'start'"),
            (self.first is not None, "first", "have no tile that must go 'first'"),
        ]:
            if clashes:
                raise SettingsError(
                    f"Two rows {cause}. Change that, or use one row.", f"rows-{code}"
                )


def check_playable(rules: Rules) -> None:
    """Refuses what only the library and the commands that work out odds can do."""
    for each in settings_of(Rules):
        if each.for_study and getattr(rules, each.name) != each.default:
            raise SettingsError(
                f"A game is played with six-sided dice. The setting '{each.name}' is for study, "
                "in the library or with a command such as shutbox solve.",
                "for-study",
            )


@lru_cache(maxsize=256)
def _highest_total(faces: Faces, dice: int, operations: tuple[Operation, ...]) -> int:
    throws = combinations_with_replacement(set(faces), 2) if dice == 2 else [faces[-1:] * dice]
    return max((total for each in throws for total in totals(operations, each).values()), default=0)
