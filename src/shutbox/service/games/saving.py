"""Writes down a change to a game, and how it ended."""

import json
from dataclasses import replace

from shutbox.play.actions import Action
from shutbox.play.endings import GameEnding, MatchScore
from shutbox.play.stored import StoredGame
from shutbox.service.games.access import SeenGame
from shutbox.service.games.changes import Change, Opening
from shutbox.service.visitors.callers import check_may_rename
from shutbox.store.database import Connection
from shutbox.store.errors import LostRaceError
from shutbox.store.queries import (
    board_queries,
    ending_queries,
    game_queries,
    log_queries,
    result_queries,
    visitor_queries,
)
from shutbox.store.queries.log_queries import LogRow
from shutbox.store.rows import GameInfo, MatchResult


def just_saved(db: Connection, stored: StoredGame, visitor_id: str, now: int) -> SeenGame:
    """Read in the same transaction, since a request that has changed something can't be refused."""
    return SeenGame(stored, game_queries.infos(db, [stored.id])[stored.id], visitor_id, now)


def save_opening(db: Connection, new: Opening, info: GameInfo, key: str | None = None) -> SeenGame:
    """Gives the game as its host sees it. If it is over, it ended when `info` says, or at once."""
    host_id, now = info.host_id or "", info.finished_at or info.created_at
    info = replace(info, finished_at=now) if new.ending else info
    game_queries.add(db, new.stored, info, key)
    if new.ending:
        save_ending(db, SeenGame(new.stored, info, host_id, now), new.ending)
    return just_saved(db, new.stored, host_id, now)


def row_of(seen: SeenGame, action: Action, change: Change) -> LogRow:
    asked = json.dumps(action.to_json(), separators=(",", ":"))
    return LogRow(seen.stored.id, seen.stored.seq + 1, change.chair, asked, change.events, seen.now)


def save_change(db: Connection, seen: SeenGame, action: Action, change: Change) -> None:
    game_id, visitor_id = seen.stored.id, seen.visitor_id or ""
    if change.ending:
        # A join may have changed whose the game is, and whether it counts, since it was read.
        visitor_queries.lock(db, visitor_id)
        now = game_queries.infos(db, [game_id]).get(game_id)
        if not now or (now.owners, now.set_aside) != (seen.info.owners, seen.info.set_aside):
            raise LostRaceError("two histories were joined")
    log_queries.append(db, [row_of(seen, action, change)])
    if change.rematch:
        save_opening(db, *change.rematch)
    if change.listed:
        game_queries.change(db, game_id, **change.listed)
    if change.ending:
        save_ending(db, SeenGame(seen.stored, change.info, visitor_id, seen.now), change.ending)
    if action.type == "vacate":
        game_queries.free_seat(db, game_id, change.seat, change.info.host_id)
    elif action.name is not None:
        check_may_rename(db, visitor_id)
        game_queries.rename_seat(db, game_id, change.seat, action.name)


def save_ending(db: Connection, seen: SeenGame, ending: GameEnding) -> None:
    """This is the only way that a score is made."""
    game, info, visitor_id = seen.stored, seen.info, seen.visitor_id or ""
    if not isinstance(ending, MatchScore):
        return ending_queries.keep(db, game.id, ending)
    result = MatchResult(
        id=game.id,
        level=game.setup["level"],
        day=game.setup["day"],
        challenge=info.challenge_id is not None,
        ranked=seen.ranked,
        outcome=ending.outcome,
        points=ending.points,
        boxes_shut=ending.penalties.count(0),
        cost_per_box=ending.cost / len(ending.penalties),
        finished_at=info.finished_at or seen.now,
        variant=info.variant,
        decisions=ending.decisions,
        cost_per_decision=ending.cost_per_decision,
        on_device=info.on_device,
    )
    result_queries.add(db, visitor_id, result)
    if info.challenge_id and seen.ranked:
        board_queries.enter(
            db, info.challenge_id, visitor_id, ending.points, ending.penalties, seen.now
        )
    return None
