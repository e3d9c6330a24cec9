"""`Box`: one position, for people who step through a box by themselves."""

from dataclasses import dataclass

from shutbox.engine import box, referee
from shutbox.engine.dice import Dice
from shutbox.engine.position import Turn
from shutbox.engine.rule_errors import IllegalPlayError
from shutbox.engine.rules import Rules
from shutbox.engine.tiles import Mask, Tiles, mask_of, tiles_of
from shutbox.engine.typed import Numbers, is_list, numbers
from shutbox.odds.library import pictures
from shutbox.odds.library.arguments import checked_rules, open_mask, throw_at


@dataclass(frozen=True, init=False, repr=False)
class Box:
    """A position, before its throw. It never changes: `shut` gives the next one."""

    rules: Rules
    open: frozenset[int]

    def __init__(self, rules: Rules, open: Numbers | None = None) -> None:
        mask = checked_rules(rules).fresh
        if open is not None:
            tiles = numbers(open)
            mask = open_mask(rules, tiles) if tiles else 0
        object.__setattr__(self, "rules", rules)
        object.__setattr__(self, "open", frozenset(tiles_of(mask)))

    @property
    def penalty(self) -> int:
        """What the box scores if it ends here."""
        return box.penalty(self.rules, self._mask)

    @property
    def counts(self) -> tuple[int, ...]:
        """The numbers of dice that may be thrown, the full throw first; none once it is shut."""
        return box.counts(self.rules, self._mask) if self.open else ()

    def moves(self, dice: Numbers) -> list[Tiles]:
        """The legal moves, highest tiles first; none if the throw ends the box."""
        if not self.open:
            return []
        return [tiles_of(move) for move in box.moves(self.rules, self._mask, self._throw(dice))]

    def shut(self, tiles: Numbers, dice: Numbers) -> "Box":
        """The box after a move. An illegal one raises ValueError."""
        if not self.open:
            raise IllegalPlayError("game-over", "The box is already shut.")
        turn = Turn(seat=0, round=1, open=self._mask, dice=self._throw(dice))
        return Box(self.rules, tiles_of(referee.after_move(self.rules, turn, numbers(tiles)).open))

    def __repr__(self) -> str:
        tiles = ", ".join(map(str, sorted(self.open)))
        return f"Box({self.rules!r}, open={f'{{{tiles}}}' if tiles else 'set()'})"

    def _repr_svg_(self) -> str:
        return pictures.tiles(self.rules, self.open)

    @property
    def _mask(self) -> Mask:
        return mask_of(self.open)

    def _throw(self, dice: Numbers) -> Dice:
        """A list is of faces, even a list of one. A bare number is a total."""
        faces = numbers(dice)
        if is_list(dice):
            referee.check_count(self.rules, Turn(seat=0, round=1, open=self._mask), len(faces))
            referee.check_faces(self.rules, faces)
        return throw_at(self.rules, self._mask, faces)
