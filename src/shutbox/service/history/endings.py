"""How a table ended, kept beside its log so that a list of tables replays none of them.

It is only ever a head start: one that is missing or out of date is made again from the log.
"""

from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any, cast

from pydantic_core import to_jsonable_python

from shutbox.play.views import GameView, game_view
from shutbox.service.errors import NotFoundError
from shutbox.service.games.access import SeenGame, seconds_until_idle
from shutbox.service.games.cache import GameCache
from shutbox.service.resources import Resources
from shutbox.store import Connection
from shutbox.store.errors import DatabaseAwayError, LostRaceError
from shutbox.store.queries import ending_queries, game_queries
from shutbox.store.queries.game_queries import GameInfo
from shutbox.store.queries.history_queries import OwnGame


@dataclass(frozen=True, slots=True)
class TableEnding:
    """It holds no name, so that deleting a visitor leaves none behind."""

    game_id: str
    kept: dict[str, Any]

    def store(self, db: Connection, _visitor_id: str = "") -> None:
        ending_queries.keep(db, self.game_id, self.kept)


@dataclass(frozen=True, slots=True)
class PastTable:
    finished_at: int
    game: GameView  # without its events


def table_ending(seen: SeenGame) -> TableEnding | None:
    game, chairs = seen.game, seen.game.table.chairs
    if not (game.position.result and game.setup.format.for_tables):
        return None
    everyone = replace(seen.viewpoint, names={}, mine=set(range(len(chairs))))
    view = game_view(game, everyone, after=len(game.steps))
    undoer = chairs[game.table.last_to_act()] if view["may_undo"] else None
    kept = {"game": view, "chairs": chairs, "undoer": undoer}
    return TableEnding(seen.id, to_jsonable_python(kept))


def past_tables(resources: Resources, games: list[OwnGame]) -> dict[str, PastTable]:
    """In the order asked for, without any that has just been deleted or resumed."""
    game_ids = [game.id for game in games]
    infos, endings = resources.database.read(
        lambda db: (game_queries.infos(db, game_ids), ending_queries.of_games(db, game_ids))
    )
    found = {}
    for game in games:
        if (info := infos.get(game.id)) and info.finished_at is not None:
            kept = endings.get(game.id)
            if not (kept and _is_current(kept["game"], info)):
                kept = _made_again(resources, game)
            if kept:
                view = _as_seen(kept, info, info.owners.get(game.chair), resources.now())
                found[game.id] = PastTable(info.finished_at, view)
    return found


def _is_current(view: dict[str, Any], info: GameInfo) -> bool:
    """One that an earlier release kept may lack a field."""
    return bool(view["seq"] == info.seq) and GameView.__required_keys__ <= view.keys()


def _made_again(resources: Resources, game: OwnGame) -> dict[str, Any] | None:
    try:
        ending = table_ending(GameCache(resources).see_from(game))
    except NotFoundError:
        return None
    if ending is None:
        return None
    with suppress(DatabaseAwayError, LostRaceError):  # it can be shown all the same
        resources.database.try_write(ending.store)
    return ending.kept


def _as_seen(kept: dict[str, Any], info: GameInfo, visitor_id: str | None, now: int) -> GameView:
    mine = {chair for chair, owner in info.owners.items() if owner == visitor_id}
    seats = [
        seat | {"name": info.names.get(chair, seat["name"]), "mine": chair in mine}
        for chair, seat in zip(kept["chairs"], kept["game"]["seats"], strict=True)
    ]
    own = {
        "seats": seats,
        "hosting": visitor_id is not None and visitor_id == info.host_id,
        "idle_in": seconds_until_idle(info, now),
        "may_undo": kept["undoer"] in mine,
        "rematch": info.rematch_id,
    }
    return cast(GameView, kept["game"] | own)
