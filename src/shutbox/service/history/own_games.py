"""A visitor's games of every kind, each with how it ended, and without replaying any."""

from dataclasses import dataclass

from shutbox.engine.levels import Level
from shutbox.play.endings import Summary
from shutbox.play.setup import DAILY
from shutbox.play.views import GameView
from shutbox.service.games.access import SeenGame
from shutbox.store.rows import MatchResult, Time


@dataclass(frozen=True, slots=True)
class OwnGame:
    seen: SeenGame  # without its log
    result: MatchResult | None
    summary: Summary | None  # of a table that is finished


@dataclass(frozen=True, slots=True)
class Unfinished:
    id: str
    format: str
    level: Level | None
    day: str | None
    challenge: bool
    ranked: bool
    name: str | None  # its challenge's
    variant: str | None  # its challenge's
    created_at: Time
    seq: int  # 0 until somebody has acted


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


def listed(games: list[OwnGame]) -> list[ListedGame]:
    """A job for a worker, if there is a summary among them."""
    rows = ((unfinished(game.seen), game.result, _table(game)) for game in games)
    return [ListedGame(*row) for row in rows if any(row)]


def unfinished(seen: SeenGame) -> Unfinished | None:
    setup, info = seen.stored.setup, seen.info
    if info.finished_at is not None:
        return None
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
    )


def _table(game: OwnGame) -> PastTable | None:
    finished_at = game.seen.info.finished_at
    if game.summary is None or finished_at is None:  # an undo may have resumed it
        return None
    return PastTable(finished_at, game.seen.ending(game.summary))
