"""The sheet of a night on the club's real box."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import zip_longest

from shutbox.engine.rule_errors import RuleError
from shutbox.service.clubs.access import SeenClub
from shutbox.service.clubs.standings import by_rank, scored_night
from shutbox.service.clubs.views import MOST_ROUNDS, box_of
from shutbox.service.daily import days
from shutbox.service.errors import ConflictError
from shutbox.service.visitors.callers import hashed
from shutbox.store.queries.clubs import night_queries
from shutbox.store.queries.clubs.night_queries import Score

MOST_NIGHTS = 3000
KEPT_KEYS = 2 * MOST_ROUNDS


@dataclass(frozen=True, slots=True)
class NightStanding:
    member: str
    name: str
    rank: int | None
    boxes: int
    mean: float
    points: int


@dataclass(frozen=True, slots=True)
class SheetRow:
    member: str
    name: str
    penalties: list[int | None]  # by round, as far as their last box


@dataclass(frozen=True, slots=True)
class Night:
    date: str
    standings: list[NightStanding]
    sheet: list[SheetRow]  # of all who came, in that order
    earlier: str | None
    later: str | None


@dataclass(frozen=True, slots=True)
class Entry:
    penalty: int | None
    # What the cell must hold. It is in a tuple since None there means an empty cell.
    unless_changed_from: tuple[int | None] | None = None
    request_key: str | None = None


def date_of(seen: SeenClub, asked: str) -> str:
    """Tomorrow is allowed, since a club may be in a time zone ahead of its server's."""
    day = seen.today if asked == "today" else days.parsed(asked)
    if day > seen.today + days.ONE_DAY:
        raise RuleError("night-to-come", f"A date can be tomorrow at the latest, and not {day}.")
    return str(day)


def read_night(seen: SeenClub, asked: str) -> Night:
    night = date_of(seen, asked)
    return _view(seen, night, night_queries.of_night(seen.db, seen.club.id, night))


def set_present(seen: SeenClub, asked: str, member_id: str, present: bool) -> Night:
    seen.keeper()
    night = date_of(seen, asked)
    rows = night_queries.of_night(seen.db, seen.club.id, night)
    own = _row_of(seen, rows, member_id)
    if own.boxes and not present:
        raise ConflictError("has-boxes", "They have played tonight. Empty their boxes first.")
    return _view(seen, night, _save(seen, night, rows, member_id, own if present else None))


def enter(seen: SeenClub, asked: str, member_id: str, round: int, entry: Entry) -> Night:
    seen.keeper()
    night, worst = date_of(seen, asked), box_of(seen.club.variant).worst
    if not 1 <= round <= MOST_ROUNDS:
        raise RuleError("bad-round", f"A night has rounds 1 to {MOST_ROUNDS}.")
    if not 0 <= (entry.penalty or 0) <= worst:
        raise RuleError("bad-penalty", f"A penalty on this club's box is from 0 to {worst}.")
    rows = night_queries.of_night(seen.db, seen.club.id, night)
    own = _row_of(seen, rows, member_id)
    cells = own.penalties + [None] * (round - len(own.penalties))
    keys = [hashed(entry.request_key).hex()[:16]] if entry.request_key else []
    # A repeat is known by its key too, since someone may have changed the cell back meanwhile.
    if cells[round - 1] == entry.penalty or set(keys) & set(own.request_keys):
        return _view(seen, night, rows)
    if entry.unless_changed_from not in (None, (held := cells[round - 1],)):
        detail = "is empty now" if held is None else f"holds {held} now"
        raise ConflictError("box-changed", f"Someone has changed that cell, which {detail}.")
    cells[round - 1], keys = entry.penalty, (own.request_keys + keys)[-KEPT_KEYS:]
    new = replace(own, penalties=_trimmed(cells), request_keys=keys)
    return _view(seen, night, _save(seen, night, rows, member_id, new))


def combine(seen: SeenClub, night: str, older: str, newer: str, into: str) -> None:
    """Makes one row of two members' rows. Wherever both have a cell, the older one's stands."""
    rows = night_queries.of_night(seen.db, seen.club.id, night)
    both = [row for each in (older, newer) for row in rows if row.member_id == each]
    cells = [
        next((each for each in round if each is not None), None)
        for round in zip_longest(*(row.penalties for row in both))
    ]
    rows = _save(seen, night, rows, newer if into == older else older, None)
    _save(seen, night, rows, into, replace(both[0], member_id=into, penalties=cells))


def _row_of(seen: SeenClub, rows: Sequence[Score], member_id: str) -> Score:
    """It is new if they have none yet. A past night can take someone who has left since."""
    seen.member(member_id, or_former=True)
    if not rows and len(night_queries.dates(seen.db, seen.club.id)) >= MOST_NIGHTS:
        raise ConflictError("too-many-nights", f"A club keeps {MOST_NIGHTS:,} nights at most.")
    new = Score(member_id, rows[-1].arrived + 1 if rows else 1)
    return next((row for row in rows if row.member_id == member_id), new)


def _save(
    seen: SeenClub, night: str, rows: Sequence[Score], member_id: str, own: Score | None
) -> list[Score]:
    """Replaces or removes a member's row, and scores the night again."""
    old = {row.member_id: row for row in rows}
    kept = [row for row in rows if row.member_id != member_id] + ([own] if own else [])
    scored = scored_night(sorted(kept, key=lambda row: row.arrived))
    if own is None:
        night_queries.remove(seen.db, seen.club.id, night, member_id)
    if changed := [row for row in scored if row != old.get(row.member_id)]:
        night_queries.save(seen.db, seen.club.id, night, changed)
    return scored


def _trimmed(cells: list[int | None]) -> list[int | None]:
    return cells[: max((n + 1 for n, each in enumerate(cells) if each is not None), default=0)]


def _view(seen: SeenClub, night: str, rows: Sequence[Score]) -> Night:
    named = [(row, seen.everyone[row.member_id].name) for row in rows]
    standings = [
        NightStanding(row.member_id, name, row.rank, row.boxes, row.total / row.boxes, row.points)
        for row, name in named
        if row.boxes
    ]
    standings.sort(key=lambda each: (*by_rank(each), each.mean))
    sheet = [SheetRow(row.member_id, name, row.penalties) for row, name in named]
    earlier, later = night_queries.neighbours(seen.db, seen.club.id, night)
    return Night(night, standings, sheet, earlier, later)
