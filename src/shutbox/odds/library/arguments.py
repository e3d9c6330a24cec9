"""Rules, tiles and throws as a caller gives them, checked."""

from shutbox.engine import box, rack
from shutbox.engine.dice import Dice
from shutbox.engine.operations import ADDING
from shutbox.engine.referee import check_faces, check_reachable, checked_mask
from shutbox.engine.rule_errors import IllegalPlayError, SettingsError
from shutbox.engine.rules import Rules
from shutbox.engine.settings import require_number
from shutbox.engine.tiles import Mask, tiles_of
from shutbox.engine.typed import Numbers, numbers
from shutbox.odds.solver.sizes import check_moves
from shutbox.odds.solver.throws import throws

LARGEST_LEAD = 10**15
MOST_TILES_TO_LIST = 16
MOST_THROWS_TO_LIST = 10_000_000  # at all positions together, which only another die can pass


def open_mask(rules: Rules, open: Numbers) -> Mask:
    if not (tiles := numbers(open)):
        raise IllegalPlayError("no-open-tiles", "Give at least one open tile.")
    mask = checked_mask(rules, tiles)
    if never := tiles_of(mask & ~rules.fresh):
        raise IllegalPlayError(
            "tile-turned", f"Tile {never[0]} is shut from the start of this box."
        )
    check_reachable(rules, mask)
    return mask


def throw_at(rules: Rules, open: Mask, roll: Dice) -> Dice:
    """One number is a total, of whichever dice may be thrown."""
    counts = box.counts(rules, open)
    if len(roll) != 1:
        if len(roll) not in counts:
            detail = f"A throw here is of {' or '.join(map(str, counts))} dice, not {len(roll)}."
            raise IllegalPlayError("wrong-count", detail)
        check_faces(rules, roll)
        return roll
    if counts[-1] == 1 and roll[0] in rules.faces:
        return roll
    if rules.operations != ADDING and counts[0] > 1:
        detail = "With these operations the faces matter: give both, such as 3,4."
        raise IllegalPlayError("faces-matter", detail)
    ways = [dice for dice in throws(rules.faces, counts[0]) if sum(dice) == roll[0]]
    if not ways:
        least, most = rules.faces[0] * counts[-1], rules.highest_face * counts[0]
        in_a_gap = least < roll[0] < most
        why = "no faces add up to it" if in_a_gap else f"a throw is from {least} to {most}"
        detail = f"{roll[0]} can't be thrown here: {why}."
        raise IllegalPlayError("no-such-throw", detail)
    if rules.cover in box.COVERS_BY_FACES:
        detail = f"With cover '{rules.cover}' the faces matter: give both, such as {ways[0]}."
        raise IllegalPlayError("faces-matter", detail)
    return ways[0]


def require_listable(rules: Rules, purpose: str) -> None:
    if checked_rules(rules).tiles > MOST_TILES_TO_LIST:
        raise SettingsError(f"{purpose} takes at most {MOST_TILES_TO_LIST} tiles.")
    if rack.position_count(rules) * len(throws(rules.faces, rules.dice)) > MOST_THROWS_TO_LIST:
        raise SettingsError(
            f"{purpose} follows each throw at each position, up to {MOST_THROWS_TO_LIST:,} in all. "
            "With this die, use fewer tiles or dice."
        )


def checked_lead(lead: object) -> int:
    return require_number("lead", lead, -LARGEST_LEAD, LARGEST_LEAD)


def checked_rules(rules: Rules) -> Rules:
    if not isinstance(rules, Rules):
        raise SettingsError(f"Give Rules() or Rules.variant(name), not {rules!r}.")
    check_moves(rules)
    return rules
