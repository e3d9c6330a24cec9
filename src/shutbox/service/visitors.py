"""Anonymous identities: a token for each device, and a secret that admits another device."""

from functools import partial

from shutbox.play.names import checked_name
from shutbox.service.callers import Caller, add_device, admit, hashed, identify, new_secret, require
from shutbox.service.refusals import ForbiddenError, NotFoundError
from shutbox.service.world import World
from shutbox.store import Connection, erasure_queries, merger_queries, visitor_queries
from shutbox.store.visitor_queries import Profile

MOST_DEVICES = 20


class Visitors:
    def __init__(self, world: World) -> None:
        self._world = world

    def enter(self, caller: Caller) -> Profile:
        return self._world.database.write(
            lambda db: visitor_queries.profile(db, admit(db, caller, self._world.now()))
        )

    def read(self, caller: Caller) -> Profile:
        return self._world.database.read(
            lambda db: visitor_queries.profile(db, require(db, caller))
        )

    def rename(self, caller: Caller, typed: str) -> Profile:
        name = checked_name(typed)

        def work(db: Connection) -> Profile:
            visitor_id = admit(db, caller, self._world.now())
            if visitor_queries.name_is_locked(db, visitor_id):
                raise ForbiddenError("name-locked", "Whoever runs this server has set your name.")
            visitor_queries.change(db, visitor_id, name=name)
            return visitor_queries.profile(db, visitor_id)

        return self._world.database.write(work)

    def new_recovery_secret(self, caller: Caller) -> str:
        """Replaces any earlier one. Only its hash is kept, so it can't be shown again."""
        secret = new_secret()
        self._world.database.write(
            lambda db: visitor_queries.change(db, require(db, caller), recovery_hash=hashed(secret))
        )
        return secret

    def recover(self, caller: Caller, secret: str) -> Profile:
        def work(db: Connection) -> Profile:
            visitor_id = _owner_of(db, secret)
            if identify(db, caller) != visitor_id:
                token_hash = add_device(db, caller, visitor_id, self._world.now())
                visitor_queries.drop_devices(db, visitor_id, token_hash, newest=MOST_DEVICES - 1)
            return visitor_queries.profile(db, visitor_id)

        return self._world.database.write(work)

    def join(self, caller: Caller, secret: str) -> Profile:
        """As `recover`, but what the caller had comes too, and so do their other devices."""

        def merge_some(db: Connection) -> bool:
            keeper, newcomer = _owner_of(db, secret), identify(db, caller)
            if newcomer is None or newcomer == keeper:
                return True
            if done := merger_queries.merge_some(db, newcomer, keeper):
                own = hashed(caller.token or "")
                visitor_queries.drop_devices(db, keeper, own, newest=MOST_DEVICES - 1)
            return done

        while not self._world.database.write(merge_some):
            pass
        return self.recover(caller, secret)

    def forget_other_devices(self, caller: Caller) -> None:
        def work(db: Connection) -> None:
            visitor_id = require(db, caller)
            visitor_queries.drop_devices(db, visitor_id, hashed(caller.token or ""), newest=0)

        self._world.database.write(work)

    def delete(self, caller: Caller) -> None:
        if visitor_id := self._world.database.read(partial(identify, caller=caller)):
            erase_some = partial(erasure_queries.erase_some, visitor_id=visitor_id)
            while not self._world.database.write(erase_some):
                pass
        caller.token = None


def _owner_of(db: Connection, secret: str) -> str:
    if visitor_id := visitor_queries.by_recovery(db, hashed(secret)):
        return visitor_id
    detail = "This recovery link doesn't work. It may have been replaced."
    raise NotFoundError("no-such-link", detail)
