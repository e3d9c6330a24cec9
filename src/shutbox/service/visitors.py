"""Anonymous identities."""

import hashlib
import secrets
from dataclasses import dataclass

from shutbox.service.errors import NotFoundError
from shutbox.service.ids import new_id
from shutbox.service.world import World
from shutbox.store import Connection, visitors


@dataclass
class Caller:
    """Whoever made a request. Being admitted gives a stranger a token, to be sent back to them."""

    token: str | None = None


class Visitors:
    def __init__(self, world: World) -> None:
        self._world = world

    def enter(self, caller: Caller) -> int:
        return self._world.database.write(
            lambda db: visitors.created_at(db, admit(db, caller, self._world.now()))
        )

    def read(self, caller: Caller) -> int:
        return self._world.database.read(lambda db: visitors.created_at(db, require(db, caller)))


def identify(db: Connection, caller: Caller) -> str | None:
    return visitors.by_token(db, _hashed(caller.token)) if caller.token else None


def require(db: Connection, caller: Caller) -> str:
    if visitor_id := identify(db, caller):
        return visitor_id
    raise NotFoundError("no-identity", "This browser has no identity here yet.")


def admit(db: Connection, caller: Caller, now: int) -> str:
    """The caller's identity, made if need be. A token that we never gave out is not adopted."""
    if visitor_id := identify(db, caller):
        return visitor_id
    visitor_id, caller.token = new_id(), secrets.token_urlsafe(32)
    visitors.add(db, visitor_id, now)
    visitors.add_device(db, visitor_id, _hashed(caller.token))
    return visitor_id


def _hashed(token: str) -> bytes:
    # A token is 256 random bits, so it needs neither salt nor a slow hash.
    return hashlib.sha256(token.encode()).digest()
