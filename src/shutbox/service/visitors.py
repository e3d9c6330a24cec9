"""Anonymous identities: a token for each device, and a secret that admits another device."""

import hashlib
import secrets
from collections.abc import Callable
from dataclasses import dataclass

from shutbox.play.names import checked_name
from shutbox.service.ids import new_id
from shutbox.service.nicknames import nickname
from shutbox.service.refusals import ForbiddenError, NotFoundError
from shutbox.service.world import World
from shutbox.store import Connection, board_queries, game_queries, visitor_queries
from shutbox.store.visitor_queries import Profile

MOST_DEVICES = 20


@dataclass
class Caller:
    """Whoever made a request. Being admitted gives a stranger a token, to be sent back to them."""

    token: str | None = None
    spend: Callable[[str], None] = lambda _: None  # raises if they have made too many of something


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
        secret = _new_secret()
        self._world.database.write(
            lambda db: visitor_queries.change(
                db, require(db, caller), recovery_hash=_hashed(secret)
            )
        )
        return secret

    def recover(self, caller: Caller, secret: str) -> Profile:
        def work(db: Connection) -> Profile:
            visitor_id = visitor_queries.by_recovery(db, _hashed(secret))
            if visitor_id is None:
                detail = "This recovery link doesn't work. It may have been replaced."
                raise NotFoundError("no-such-link", detail)
            if identify(db, caller) != visitor_id:
                token_hash = _add_device(db, caller, visitor_id, self._world.now())
                visitor_queries.drop_devices(db, visitor_id, token_hash, newest=MOST_DEVICES - 1)
            return visitor_queries.profile(db, visitor_id)

        return self._world.database.write(work)

    def forget_other_devices(self, caller: Caller) -> None:
        token_hash = _hashed(caller.token or "")
        self._world.database.write(
            lambda db: visitor_queries.drop_devices(db, require(db, caller), token_hash, newest=0)
        )

    def delete(self, caller: Caller) -> None:
        def work(db: Connection) -> None:
            if visitor_id := identify(db, caller):
                board_queries.withdraw(db, visitor_id)
                game_queries.delete_unshared(db, visitor_id)
                visitor_queries.delete(db, visitor_id)

        self._world.database.write(work)


def identify(db: Connection, caller: Caller) -> str | None:
    return visitor_queries.by_token(db, _hashed(caller.token)) if caller.token else None


def require(db: Connection, caller: Caller) -> str:
    if visitor_id := identify(db, caller):
        return visitor_id
    raise NotFoundError("no-identity", "This browser has no identity here yet.")


def admit(db: Connection, caller: Caller, now: int) -> str:
    """The caller's identity, made if need be. A token that we never gave out is not adopted."""
    if visitor_id := identify(db, caller):
        return visitor_id
    caller.spend("new identities")
    visitor_id = new_id()
    visitor_queries.add(db, visitor_id, nickname(), now)
    _add_device(db, caller, visitor_id, now)
    return visitor_id


def _add_device(db: Connection, caller: Caller, visitor_id: str, now: int) -> bytes:
    caller.token = _new_secret()
    visitor_queries.add_device(db, visitor_id, token_hash := _hashed(caller.token), now)
    return token_hash


def _new_secret() -> str:
    return secrets.token_hex(32)


def _hashed(secret: str) -> bytes:
    # It is 256 random bits, so it needs neither salt nor a slow hash.
    return hashlib.sha256(secret.encode(errors="replace")).digest()
