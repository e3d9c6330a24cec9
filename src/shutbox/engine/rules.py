"""The settings of one box, checked when they are made."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal, Self

from shutbox.engine.operations import ADDING, Operation, totals
from shutbox.engine.rule_errors import SettingsError
from shutbox.engine.settings import ALWAYS_WRITTEN, check_settings, require_choice, setting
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
    operations: Collection[Operation] = setting(ADDING, "What two dice may be made into.")
    cover: Cover = setting("any", "What a throw may shut.")
    one_die: OneDie = setting("high-shut", "When one die is allowed.")
    scoring: Scoring = setting("sum", "How open tiles count.")
    start: Collection[int] | None = setting(None, "The tiles that begin open.", times="tiles")
    first: int | None = setting(None, "A tile that the first move must include.", times="tiles")
    bust: int | None = setting(None, "A total that ends the box.", most=FACES, times="dice")

    def __post_init__(self) -> None:
        check_settings(self)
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
        if self.tiles > (highest := self._highest_total()):
            more = "dice" if self.operations == ADDING else "operations"
            raise SettingsError(
                f"Tile {self.tiles} could never be shut: the highest throw is {highest}. "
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

    def _highest_total(self) -> int:
        extremes = (FACES,) * self.dice, (FACES, *[1] * (self.dice - 1))
        return max(total for dice in extremes for total in totals(self.operations, dice).values())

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
