"""Anonymous identities: a token for each device, and a secret that admits another device."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

from shutbox.play.names import checked_name
from shutbox.service.errors import ForbiddenError, NotFoundError
from shutbox.service.resources import Resources
from shutbox.service.visitors.callers import (
    Caller,
    add_device,
    admit,
    check_may_rename,
    hashed,
    identify,
    identify_to_write,
    is_signed_out,
    known,
    new_secret,
    owner_of,
)
from shutbox.service.visitors.identity_changes import IdentityChanges, check_none_under_way
from shutbox.service.visitors.nicknames import could_be_generated
from shutbox.store.database import Connection
from shutbox.store.errors import LostRaceError
from shutbox.store.queries import merger_queries, visitor_queries
from shutbox.store.queries.visitor_queries import IdentityChange, Profile

MOST_DEVICES = 20

Ids = TypeVar("Ids", bound=tuple[str | None, ...])


@dataclass(frozen=True, slots=True)
class Identity:
    name: str
    games: int


@dataclass(frozen=True, slots=True)
class JoinPreview:
    link: Identity
    own: bool  # the link is the caller's
    caller: Identity | None
    name: str  # after a join
    played_by_both: int  # Dailies and challenges, in each of which only one match will count


class Visitors:
    def __init__(self, resources: Resources, changes: IdentityChanges) -> None:
        self._resources, self._changes = resources, changes

    def enter(self, caller: Caller) -> Profile:
        return self._resources.database.write(
            lambda db: visitor_queries.profile(db, admit(db, caller, self._resources.now()))
        )

    def read(self, caller: Caller) -> Profile:
        return self._resources.database.read(
            lambda db: visitor_queries.profile(db, known(identify(db, caller)))
        )

    def rename(self, caller: Caller, typed: str) -> Profile:
        name = checked_name(typed)

        def work(db: Connection) -> Profile:
            visitor_id = admit(db, caller, self._resources.now())
            check_may_rename(db, visitor_id)
            visitor_queries.change(db, visitor_id, name=name)
            return visitor_queries.profile(db, visitor_id)

        return self._resources.database.write(work)

    def new_recovery_secret(self, caller: Caller) -> str:
        """Replaces any earlier one. Only its hash is kept, so it can't be shown again."""
        secret = new_secret()

        def work(db: Connection) -> None:
            visitor_id = known(identify_to_write(db, caller))
            visitor_queries.change(db, visitor_id, recovery_hash=hashed(secret))

        self._resources.database.write(work)
        return secret

    def preview_join(self, caller: Caller, secret: str) -> JoinPreview:
        def work(db: Connection) -> JoinPreview:
            heir, newcomer = _owner_of_link(db, secret), identify(db, caller)
            check_none_under_way(db, heir)
            link = _identity(db, heir)
            if newcomer is None or newcomer == heir:
                return JoinPreview(link, bool(newcomer), link if newcomer else None, link.name, 0)
            name = visitor_queries.profile(db, _whose_name_stays(db, newcomer, heir)).name
            both = merger_queries.count_played_by_both(db, newcomer, heir)
            return JoinPreview(link, False, _identity(db, newcomer), name, both)

        return self._resources.database.read(work)

    def recover(self, caller: Caller, secret: str, join: bool) -> Profile:
        """Gives the caller the link's identity. In a join, their history and devices come too."""

        def work(db: Connection) -> tuple[Profile, IdentityChange | None]:
            heir, newcomer = _locked(db, lambda: (_owner_of_link(db, secret), owner_of(db, caller)))
            change, now = None, self._resources.now()
            if newcomer != heir:
                if newcomer and join:
                    change = _begin_join(db, newcomer, heir)
                else:
                    add_device(db, caller, heir, now)
                own = hashed(caller.token or "")
                visitor_queries.sign_out(db, heir, own, MOST_DEVICES - 1, now)
            return visitor_queries.profile(db, heir), change

        profile, change = self._changes.write_in_turn(caller, work)
        if change:
            self._changes.finish(caller, change)
        return profile

    def forget_other_devices(self, caller: Caller) -> None:
        def work(db: Connection) -> None:
            visitor_id = known(identify_to_write(db, caller))
            own = hashed(caller.token or "")
            visitor_queries.sign_out(db, visitor_id, own, 0, self._resources.now())

        self._resources.database.write(work)

    def delete(self, caller: Caller) -> None:
        """For a caller of whom nothing is kept, it is done already."""

        def begin(db: Connection) -> IdentityChange | None:
            (visitor_id,) = _locked(db, lambda: (owner_of(db, caller),))
            if visitor_id:
                visitor_queries.note_change(db, change := IdentityChange(visitor_id, None))
                return change
            if is_signed_out(db, caller):
                detail = "This device was signed out, so it can't delete what it played."
                raise ForbiddenError("signed-out", detail)
            return None

        if change := self._changes.write_in_turn(caller, begin):
            self._changes.finish(caller, change)
        caller.token, caller.offered = None, []


def _owner_of_link(db: Connection, secret: str) -> str:
    if visitor_id := visitor_queries.by_recovery(db, hashed(secret)):
        return visitor_id
    detail = "This recovery link doesn't work. It may have been replaced."
    raise NotFoundError("no-such-link", detail)


def _locked(db: Connection, find: Callable[[], Ids]) -> Ids:
    """The identities that `find` gives, which only this transaction can now begin to change."""
    found = find()
    if visitor_ids := list(filter(None, found)):
        visitor_queries.lock(db, *visitor_ids)
        if find() != found:
            raise LostRaceError("an identity has just changed")
        check_none_under_way(db, *visitor_ids)
    return found


def _begin_join(db: Connection, newcomer: str, heir: str) -> IdentityChange:
    """It leaves the newcomer with no device and no link, so nobody can act as them again."""
    if _whose_name_stays(db, newcomer, heir) == newcomer:
        name = visitor_queries.profile(db, newcomer).name
        locked = visitor_queries.name_is_locked(db, newcomer)
        visitor_queries.change(db, heir, name=name, name_locked=locked)
    visitor_queries.change(db, newcomer, recovery_hash=None)
    visitor_queries.move_devices(db, newcomer, heir)
    visitor_queries.note_change(db, change := IdentityChange(heir, newcomer))
    return change


def _whose_name_stays(db: Connection, newcomer: str, heir: str) -> str:
    """A locked name comes first, so that no join escapes a lock. Next comes a chosen one."""

    def strength(visitor_id: str) -> tuple[bool, bool]:
        chosen = not could_be_generated(visitor_queries.profile(db, visitor_id).name)
        return visitor_queries.name_is_locked(db, visitor_id), chosen

    return max(heir, newcomer, key=strength)


def _identity(db: Connection, visitor_id: str) -> Identity:
    name = visitor_queries.profile(db, visitor_id).name
    return Identity(name, merger_queries.count_games(db, visitor_id))
