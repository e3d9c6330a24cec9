"""Who is asking. A device is known by a token, of which only a hash is kept."""

import hashlib
import secrets
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Future
from functools import partial
from typing import ParamSpec, TypeVar

from shutbox.service.errors import ForbiddenError, IdentityBusyError, NotFoundError
from shutbox.service.ids import new_id
from shutbox.service.visitors.nicknames import nickname
from shutbox.store.database import Connection
from shutbox.store.errors import LostRaceError
from shutbox.store.queries import visitor_queries
from shutbox.store.queries.visitor_queries import Owner

Given = ParamSpec("Given")
T = TypeVar("T")


class Caller:
    """Whoever made a request. The server's own kind has limits, and worker processes.

    Being admitted gives a stranger a token, to be sent back to them.
    """

    def __init__(self, offered: Sequence[str] = ()) -> None:
        self.token: str | None = None  # the one of those offered that is known here
        self.offered = list(offered)
        self.may_be_new = True  # whether they are given an identity if they have none

    def spend(self, thing: str, amount: int = 1) -> None:
        """Raises if the caller has made too many of something."""

    def submit(self, job: Callable[[], T], brief: bool = False) -> Future[T]:
        """Unless it is `brief`, a job may be sent to another process, and so must be pure."""
        done = Future[T]()
        done.set_result(job())
        return done

    def compute(self, job: Callable[Given, T], *args: Given.args, **kwargs: Given.kwargs) -> T:
        return self.submit(partial(job, *args, **kwargs)).result()

    @property
    def token_hashes(self) -> list[bytes]:
        return [hashed(token) for token in ([self.token] if self.token else self.offered)]

    def recognised(self, owners: Mapping[bytes, Owner]) -> Owner | None:
        """The caller's identity, given the owners of those of `token_hashes` that are known."""
        self.token = self.token or next((t for t in self.offered if hashed(t) in owners), None)
        return owners.get(hashed(self.token)) if self.token else None


def owner_of(db: Connection, caller: Caller) -> str | None:
    """As `identify`, for code that deals with a join or a deletion itself."""
    owner = caller.recognised(visitor_queries.by_tokens(db, caller.token_hashes))
    return owner.id if owner else None


def identify(db: Connection, caller: Caller) -> str | None:
    """Refuses an identity that is being joined or deleted, of which only a part could be shown."""
    owner = caller.recognised(visitor_queries.by_tokens(db, caller.token_hashes))
    if owner and owner.changing:
        raise IdentityBusyError
    return owner.id if owner else None


def identify_to_write(db: Connection, caller: Caller) -> str | None:
    """No join or deletion of this identity can begin until the transaction is over."""
    if visitor_id := identify(db, caller):
        visitor_queries.lock(db, visitor_id)
        if identify(db, caller) != visitor_id:
            raise LostRaceError("an identity has just changed")
    return visitor_id


def known(visitor_id: str | None) -> str:
    if visitor_id:
        return visitor_id
    raise NotFoundError("no-identity", "This browser has no identity here yet.")


def check_may_rename(db: Connection, visitor_id: str) -> None:
    if visitor_queries.name_is_locked(db, visitor_id):
        raise ForbiddenError("name-locked", "Whoever runs this server has set your name.")


def is_signed_out(db: Connection, caller: Caller) -> bool:
    """Whether the caller had another identity than now, which the server still keeps."""
    return bool(visitor_queries.signed_out_of(db, caller.token_hashes) - {owner_of(db, caller)})


def admit(db: Connection, caller: Caller, now: int) -> str:
    """The caller's identity, made if need be. A token that we never gave out is not adopted."""
    if (visitor_id := identify_to_write(db, caller)) or not caller.may_be_new:
        return known(visitor_id)
    caller.spend("new identities")
    visitor_id = new_id()
    visitor_queries.add(db, visitor_id, nickname(), now)
    old_hashes = caller.token_hashes
    visitor_queries.note_new_token(db, old_hashes, add_device(db, caller, visitor_id, now))
    return visitor_id


def add_device(db: Connection, caller: Caller, visitor_id: str, now: int) -> bytes:
    caller.token = new_secret()
    visitor_queries.add_device(db, visitor_id, token_hash := hashed(caller.token), now)
    return token_hash


def new_secret() -> str:
    return secrets.token_hex(32)


def hashed(secret: str) -> bytes:
    # It is 256 random bits, so it needs neither salt nor a slow hash.
    return hashlib.sha256(secret.encode(errors="replace")).digest()
