"""Where a miss only passes, a box must never be left with tiles that no throw fits."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations_with_replacement

from shutbox.engine import box, rack
from shutbox.engine.rule_errors import SettingsError
from shutbox.engine.rules import FACES, Rules
from shutbox.engine.tiles import Mask


def check_every_box_can_be_shut(rules: Rules, start: Mask | None = None) -> None:
    """From a fresh box, or else from `start`."""
    if rules.first or rules.bust:
        detail = "Where a miss only passes, nothing ends a box early. Leave out 'first' and 'bust'."
        raise SettingsError(detail, "race-rules")
    if dead_end := _dead_end(rules, start or rules.fresh):
        left = rack.numbers(rules, dead_end)
        if max(left) in rules.faces:
            way_out = "Allow one die"
        elif rules.die != FACES and "add" in rules.operations:
            way_out = "Use another die"
        else:
            way_out = "Allow adding, or use fewer tiles"
        raise SettingsError(
            f"A box could be left with just {' and '.join(map(str, left))} open, which no throw "
            f"fits. {way_out}; or in a race, let a miss put a seat out.",
            "dead-end",
        )


@lru_cache(maxsize=256)
def _dead_end(rules: Rules, start: Mask) -> Mask:
    """A position that play can reach and that no throw fits, or else 0."""
    covers = {count: _every_cover(rules, count) for count in {1, rules.dice}}

    def after(open: Mask) -> Iterator[Mask]:
        for count in box.counts(rules, open):
            yield from (open ^ move for move, reads in covers[count] if open & reads == move)

    # A position goes on as long as some number in sight can be shut alone.
    with_all, with_one = (
        {rack.total(rules, move) for move, _ in covers[count] if move.bit_count() == 1}
        for count in (rules.dice, 1)
    )
    alone = with_all - (set(box.low_numbers(rules)) - with_one)  # one die may be compulsory
    awkward = rack.positions_showing(rules, set(rack.numbers(rules, start)) - alone)
    dead = {open for open in awkward if open and next(after(open), None) is None}

    unexplored, seen = [start], {start}
    while unexplored:
        open = unexplored.pop()
        if open in dead:
            return open
        if any(open & end == end for end in dead):
            new = set(after(open)) - seen
            seen |= new
            unexplored += sorted(new, reverse=True)
    return 0


def _every_cover(rules: Rules, count: int) -> list[tuple[Mask, Mask]]:
    throws = combinations_with_replacement(sorted(set(rules.faces)), count)
    distinct = {box.covers(rules, dice) for dice in throws}
    return sorted({each for covers in distinct for each in zip(*covers, strict=True)})
