"""A visitor's games of every kind, each with how it stands or how it ended."""

from dataclasses import dataclass

from shutbox.engine.levels import Level
from shutbox.play.endings import Summary
from shutbox.play.setup import DAILY
from shutbox.play.views import GameView
from shutbox.service.games.access import SeenGame
from shutbox.service.history.seating import Seating
from shutbox.store.rows import MatchResult, Time


@dataclass(frozen=True, slots=True)
class OwnGame:
    seen: SeenGame  # without its log
    result: MatchResult | None
    summary: Summary | None  # of a table that is finished


@dataclass(frozen=True, slots=True)
class ListedSeat:
    """As in a Game, without the scores."""

    name: str
    computer: Level | None
    open: bool
    handed_over: bool
    mine: bool


@dataclass(frozen=True, slots=True)
class Unfinished:
    id: str
    format: str
    level: Level | None
    day: str | None
    challenge: bool
    ranked: bool
    name: str | None  # its challenge's
    variant: str | None  # of a match that is not on its level's box
    created_at: Time
    seq: int  # 0 until somebody has acted
    online: bool
    # The rest are for a table. A match has no seats or names here, and never `your_turn`.
    seats: list[ListedSeat]
    names: list[str]  # of the seats that are not vacant
    turn: int | None  # the seat in play
    your_turn: bool


@dataclass(frozen=True, slots=True)
class PastTable:
    finished_at: Time
    game: GameView  # without its events


@dataclass(frozen=True, slots=True)
class ListedGame:
    """Just one of the three is not null."""

    unfinished: Unfinished | None
    match: MatchResult | None
    table: PastTable | None


def listed(games: list[OwnGame], tables: dict[str, Seating]) -> list[ListedGame]:
    """A job for a worker, if there is a summary among them."""
    rows = ((_unfinished(game.seen, tables), game.result, _table(game)) for game in games)
    return [ListedGame(*row) for row in rows if any(row)]


def _unfinished(seen: SeenGame, tables: dict[str, Seating]) -> Unfinished | None:
    setup, info = seen.stored.setup, seen.info
    if info.finished_at is not None:
        return None
    seating = tables.get(seen.stored.id, Seating({}, None))
    seats, turn = _seats(seen, seating), seating.turn
    # Computers play at once, so a table on one device can only be waiting for its owner.
    your_turn = turn is not None and seats[turn].mine if setup["online"] else bool(seats)
    return Unfinished(
        id=seen.stored.id,
        format=DAILY if setup["day"] else setup["format"]["name"],
        level=setup["level"],
        day=setup["day"],
        challenge=info.challenge_id is not None,
        ranked=seen.ranked,
        name=info.challenge_name,
        variant=info.variant,
        created_at=info.created_at,
        seq=info.seq,
        online=setup["online"],
        seats=seats,
        names=[seat.name for seat in seats if not seat.open],
        turn=turn,
        your_turn=your_turn,
    )


def _seats(seen: SeenGame, seating: Seating) -> list[ListedSeat]:
    return [
        ListedSeat(
            name=seen.info.names.get(chair, "Computer" if seat.computer else ""),
            computer=seat.played_by,
            open=seat.vacant,
            handed_over=seat.handed_over,
            mine=seen.info.owners.get(chair, "") == seen.visitor_id,
        )
        for chair, seat in seating.seats.items()
    ]


def _table(game: OwnGame) -> PastTable | None:
    finished_at = game.seen.info.finished_at
    if game.summary is None or finished_at is None:  # an undo may have resumed it
        return None
    return PastTable(finished_at, game.seen.ending(game.summary))
