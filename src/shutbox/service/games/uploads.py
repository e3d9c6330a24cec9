"""Keeps a game that was played on a device among its player's games."""

from dataclasses import replace

from shutbox.play.records.upload import Upload, play_of, read_upload
from shutbox.play.stored import StoredGame
from shutbox.service.games.access import SeenGame
from shutbox.service.games.cache import GameCache
from shutbox.service.games.changes import Opening
from shutbox.service.games.saving import save_opening
from shutbox.service.ids import new_id
from shutbox.service.resources import Resources
from shutbox.service.visitors.callers import Caller, admit, identify
from shutbox.store.database import Connection
from shutbox.store.queries import game_queries
from shutbox.store.rows import GameInfo


class Uploads:
    def __init__(self, resources: Resources, cache: GameCache) -> None:
        self._resources, self._cache = resources, cache

    def keep(self, caller: Caller, saved: bytes) -> tuple[SeenGame, bool]:
        """The game, and whether it is new. The record's own id is never looked at."""
        upload = caller.compute(read_upload, saved, new_id())
        key = f"played {upload.fingerprint}"
        outcome = self._earlier(caller, upload, key) or self._add(caller, upload, key)
        return self._cache.after_saving(caller, outcome), isinstance(outcome, SeenGame)

    def _earlier(self, caller: Caller, upload: Upload, key: str) -> str | None:
        """The caller may have sent it before, or have played it on this server."""

        def work(db: Connection) -> tuple[str | None, list[StoredGame]]:
            visitor_id = identify(db, caller) or ""
            same_seed = game_queries.played_here_from(db, upload.stored.seed, visitor_id)
            alike = [game for game, _ in self._cache.load(db, same_seed).values()]
            return game_queries.by_key(db, visitor_id, key), alike

        sent_before, alike = self._resources.database.read(work)
        originals = (game.id for game in alike if caller.compute(play_of, game) == upload.play)
        return sent_before or next(originals, None)

    def _add(self, caller: Caller, upload: Upload, key: str) -> SeenGame | str:
        """Gives an id, if a repeat has got in first."""
        caller.spend("new games")
        caller.spend("uploaded events", upload.events)
        now = self._resources.now()
        ended = _if_by(now, upload.finished_at)
        began = _if_by(ended, upload.started_at)

        def work(db: Connection) -> SeenGame | str:
            owner = admit(db, caller, now)
            if earlier := game_queries.by_key(db, owner, key):
                return earlier
            info = GameInfo(dict.fromkeys(upload.names, owner), upload.names, owner, on_device=True)
            info = replace(info, variant=upload.variant, created_at=began, finished_at=ended)
            return save_opening(db, Opening(upload.stored, upload.ending), info, key)

        return self._resources.database.write(work)


def _if_by(latest: int, claimed: int | None) -> int:
    """A device's clock may be ahead, or may have been reset to 1970."""
    return claimed if claimed is not None and 0 < claimed <= latest else latest
