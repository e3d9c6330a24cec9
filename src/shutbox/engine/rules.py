"""The settings of one box, checked when they are made."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any, Literal, Self, SupportsIndex, get_args

from shutbox.engine.operations import ADDING, Operation, totals
from shutbox.engine.rule_errors import SettingsError
from shutbox.engine.tiles import Mask, mask_of, up_to
from shutbox.engine.typed import is_list, whole, word, words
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
# These came after the first release. Wherever one is absent, it has its default.
LATER_SETTINGS = ("rows", "operations")


@dataclass(frozen=True, kw_only=True)
class Rules:
    """How one box is played. Settings that make no game raise ValueError."""

    tiles: int = 9
    dice: int = 2
    cover: Cover = "any"
    one_die: OneDie = "high-shut"
    scoring: Scoring = "sum"
    start: Collection[int] | None = None
    first: int | None = None
    bust: int | None = None
    rows: int = 1
    operations: Collection[Operation] = ADDING

    if TYPE_CHECKING:
        # Any kind of integer is taken, such as NumPy's, and kept as a plain one.
        def __init__(
            self,
            *,
            tiles: SupportsIndex = ...,
            dice: SupportsIndex = ...,
            cover: Cover = ...,
            one_die: OneDie = ...,
            scoring: Scoring = ...,
            start: Collection[SupportsIndex] | None = ...,
            first: SupportsIndex | None = ...,
            bust: SupportsIndex | None = ...,
            rows: SupportsIndex = ...,
            operations: Collection[Operation] = ...,
        ) -> None: ...

    def __post_init__(self) -> None:
        self._keep_number("tiles", 2, MOST_TILES)
        self._keep_number("dice", 1, MOST_DICE)
        for setting, choices in (("cover", Cover), ("one_die", OneDie), ("scoring", Scoring)):
            object.__setattr__(self, setting, word(getattr(self, setting)))
            require_choice(setting, getattr(self, setting), get_args(choices))
        self._keep_number("rows", 1, MOST_ROWS)
        if self.start is not None:
            object.__setattr__(self, "start", self._checked_start(self.start))
        if self.first is not None:
            self._keep_number("first", 1, self.tiles)
        if self.bust is not None:
            self._keep_number("bust", 1, FACES * self.dice)
        object.__setattr__(self, "operations", self._checked_operations())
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
        """As they are stored and served, which leaves out any later one that is at its default."""
        return {
            name: value
            for name in self.__dataclass_fields__
            if (value := getattr(self, name)) != getattr(Rules, name) or name not in LATER_SETTINGS
        }

    def __repr__(self) -> str:
        """With only the settings that are not at their defaults."""
        changed = (
            f"{name}={value!r}"
            for name, value in self.settings().items()
            if value != getattr(Rules, name)
        )
        return f"Rules({', '.join(changed)})"

    def _keep_number(self, setting: str, lowest: int, highest: int) -> None:
        number = require_number(setting, getattr(self, setting), lowest, highest)
        object.__setattr__(self, setting, number)

    def _checked_operations(self) -> tuple[Operation, ...]:
        named = words(self.operations)
        if not named:
            raise SettingsError("operations must list at least one, such as add.", "no-operations")
        for operation in named:
            require_choice("Each of operations", operation, get_args(Operation))
        return tuple(operation for operation in get_args(Operation) if operation in named)

    def _checked_start(self, start: Collection[int]) -> tuple[int, ...] | None:
        listed = is_list(start) and isinstance(start, Collection) and not isinstance(start, bytes)
        if not listed or len(start) == 0:
            raise SettingsError("start must list at least one open tile.", "empty-start")
        start = [require_number("Each tile in start", tile, 1, self.tiles) for tile in start]
        if twice := [tile for tile, times in Counter(start).items() if times > 1]:
            raise SettingsError(f"start names tile {twice[0]} twice.")
        # Equal rules compare equal, however they were written.
        return None if len(start) == self.tiles and self.rows == 1 else tuple(sorted(start))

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


def require_number(setting: str, value: object, lowest: int, highest: int) -> int:
    number = whole(value)
    if number is None or not lowest <= number <= highest:
        raise SettingsError(
            f"{setting} must be a whole number from {lowest} to {highest}, not {value!r}."
        )
    return number


def require_choice(setting: str, value: object, choices: tuple[str, ...]) -> None:
    if value not in choices:
        raise SettingsError(f"{setting} must be one of {', '.join(choices)}, not {value!r}.")
