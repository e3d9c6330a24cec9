"""A page of a leaderboard. Equal points share a rank."""

from dataclasses import dataclass
from itertools import accumulate

from shutbox.store.database import Connection
from shutbox.store.queries import board_queries
from shutbox.store.queries.board_queries import Entry
from shutbox.store.queries.challenge_queries import Challenge

PAGE_SIZE = 50


@dataclass(frozen=True, slots=True)
class Standing:
    rank: int
    name: str
    points: int
    mine: bool
    penalties: list[int] | None


@dataclass(frozen=True, slots=True)
class ScoreCount:
    points: int
    players: int


@dataclass(frozen=True, slots=True)
class Board:
    entries: list[Standing]
    me: Standing | None
    percentile: int | None  # the share of the other players who are behind the caller
    players: int
    page: int
    pages: int
    spread: list[ScoreCount] | None  # highest first, once the caller has finished or it has closed


def read_board(
    db: Connection, challenge: Challenge, visitor_id: str | None, page: int, now: int
) -> Board:
    tally = board_queries.tally(db, challenge.id)
    ahead_of = dict(zip(tally, accumulate(tally.values(), initial=0), strict=False))
    players = sum(tally.values())
    own = board_queries.entry_of(db, challenge.id, visitor_id) if visitor_id else None
    # Round by round is for friends, and only once it can't help the caller's own play.
    comparing = own is not None and challenge.day is None

    def standing(entry: Entry) -> Standing:
        rank, mine = ahead_of[entry.points] + 1, entry.visitor_id == visitor_id
        return Standing(
            rank, entry.name, entry.points, mine, entry.penalties if comparing else None
        )

    skipped, entries = (page - 1) * PAGE_SIZE, []
    if skipped < players:
        top = min(points for points, ahead in ahead_of.items() if ahead <= skipped)
        entries = board_queries.from_score(
            db, challenge.id, top, skipped - ahead_of[top], PAGE_SIZE
        )
    percentile = None
    if own and players > 1:
        percentile = 100 * (players - ahead_of[own.points] - tally[own.points]) // (players - 1)
    me, pages = standing(own) if own else None, max(1, -(-players // PAGE_SIZE))
    spread = None
    if own or now >= challenge.closes_at:
        spread = [ScoreCount(*score) for score in tally.items()]
    return Board(list(map(standing, entries)), me, percentile, players, page, pages, spread)
