"""Keeps a game that was played on a device among its player's games."""

from shutbox.play.records.upload import Upload, play_of, read_upload
from shutbox.service.games.access import SeenGame, just_written
from shutbox.service.games.cache import GameCache
from shutbox.service.history.endings import table_ending
from shutbox.service.history.overview import ended
from shutbox.service.ids import new_id
from shutbox.service.resources import Resources
from shutbox.service.visitors.callers import Caller, admit, identify
from shutbox.store import Connection
from shutbox.store.queries import game_queries, log_queries
from shutbox.store.queries.game_queries import GameInfo

# Reading a row, and erasing a visitor, count on no row of the log being huge.
EVENTS_IN_A_ROW = 200


class Uploads:
    def __init__(self, resources: Resources, cache: GameCache) -> None:
        self._resources, self._cache = resources, cache

    def keep(self, caller: Caller, saved: bytes) -> tuple[SeenGame, bool]:
        """The game, and whether it is new. The record's own id is never looked at."""
        upload = read_upload(saved)
        outcome = self._earlier(caller, upload) or self._add(caller, upload)
        return self._cache.written(caller, outcome), isinstance(outcome, SeenGame)

    def _earlier(self, caller: Caller, upload: Upload) -> str | None:
        """The caller may have sent it before, or have played it on this server."""

        def work(db: Connection) -> tuple[str | None, list[str]]:
            visitor_id = identify(db, caller) or ""
            same_seed = game_queries.played_here_from(db, upload.unplayed.seed, visitor_id)
            return game_queries.by_key(db, visitor_id, _key(upload)), same_seed

        sent_before, same_seed = self._resources.database.read(work)
        alike = self._cache.each_of(same_seed)
        originals = (game_id for game_id, game, _ in alike if play_of(game) == upload.play)
        return sent_before or next(originals, None)

    def _add(self, caller: Caller, upload: Upload) -> SeenGame | str:
        """Gives an id, if a repeat has got in first."""
        caller.spend("new games")
        caller.spend("uploaded events", len(upload.events))
        game_id, game, rows, now = new_id(), upload.unplayed, [], self._resources.now()
        finished_at = _if_by(now, upload.finished_at)
        started_at = _if_by(finished_at, upload.started_at)
        for seq, first in enumerate(range(0, len(upload.events), EVENTS_IN_A_ROW)):
            game = game.after(upload.events[first : first + EVENTS_IN_A_ROW], seq)
            rows.append(log_queries.row_for(game_id, game, finished_at, first_step=first))

        def info(owner: str) -> GameInfo:
            owners, variant = dict.fromkeys(upload.names, owner), upload.variant
            return GameInfo(
                owners,
                upload.names,
                owner,
                variant=variant,
                finished_at=finished_at,
                on_device=True,
            )

        seen = SeenGame(game_id, game, info(""), "", now)  # a stranger has no id yet
        ending = ended(seen) or table_ending(seen)

        def work(db: Connection) -> SeenGame | str:
            owner = admit(db, caller, now)
            if earlier := game_queries.by_key(db, owner, _key(upload)):
                return earlier
            game_queries.add(db, game_id, game, info(owner), _key(upload), started_at)
            log_queries.append(db, rows)
            if ending:
                ending.store(db, owner)
            return just_written(db, game_id, game, owner, now)

        return self._resources.database.write(work)


def _key(upload: Upload) -> str:
    return f"played {upload.fingerprint}"


def _if_by(latest: int, claimed: int | None) -> int:
    """A device's clock may be ahead, or may have been reset to 1970."""
    return claimed if claimed is not None and 0 < claimed <= latest else latest
