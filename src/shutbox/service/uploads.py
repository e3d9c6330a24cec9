"""Keeps a game that was played on a device among its player's games."""

from shutbox.play.upload import Upload, read_upload
from shutbox.service.callers import Caller, admit, identify
from shutbox.service.endings import table_ending
from shutbox.service.history import ended
from shutbox.service.ids import new_id
from shutbox.service.shelf import Shelf
from shutbox.service.sight import Sight
from shutbox.service.world import World
from shutbox.store import Connection, game_queries, log_queries
from shutbox.store.game_queries import Listing

# Reading a row, and erasing a visitor, count on no row of the log being huge.
EVENTS_IN_A_ROW = 200


class Uploads:
    def __init__(self, world: World, shelf: Shelf) -> None:
        self._world, self._shelf = world, shelf

    def keep(self, caller: Caller, saved: bytes) -> tuple[Sight, bool]:
        """The game, and whether it is new. The record's own id is never looked at."""
        upload, game_id = read_upload(saved), new_id()
        key = f"played {upload.fingerprint}"
        kept_id = self._world.database.read(
            lambda db: game_queries.by_key(db, identify(db, caller) or "", key)
        ) or self._add(caller, upload, game_id, key)
        return self._shelf.see(caller, kept_id), kept_id == game_id

    def _add(self, caller: Caller, upload: Upload, game_id: str, key: str) -> str:
        """Gives another id, if a repeat has got in first."""
        caller.spend("new games")
        caller.spend("uploaded events", len(upload.events))
        game, rows, now = upload.unplayed, [], self._world.now()
        for seq, first in enumerate(range(0, len(upload.events), EVENTS_IN_A_ROW)):
            game = game.after(upload.events[first : first + EVENTS_IN_A_ROW], seq)
            rows.append(log_queries.row_for(game_id, game, now, first_step=first))

        def listing(owner: str) -> Listing:
            owners, variant = dict.fromkeys(upload.names, owner), upload.variant
            return Listing(
                owners, upload.names, owner, variant=variant, finished_at=now, on_device=True
            )

        sight = Sight(game_id, game, listing(""), "", now)  # a stranger has no id yet
        ending = ended(sight) or table_ending(sight)

        def work(db: Connection) -> str:
            owner = admit(db, caller, now)
            if earlier := game_queries.by_key(db, owner, key):
                return earlier
            game_queries.add(db, game_id, game, listing(owner), key, now)
            log_queries.append(db, rows)
            if ending:
                ending.store(db)
            return game_id

        kept_id = self._world.database.write(work)
        if kept_id == game_id:
            self._shelf.keep(game_id, game)
        return kept_id
