"""Queries on visitors, and the devices that they play from."""

from dataclasses import dataclass
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, func, select

from shutbox.store.schema import devices, identity_changes, signed_out, visitors

SIGNED_OUT_KEPT = 100

_BY_TOKENS = (
    select(devices.c.token_hash, devices.c.visitor_id, identity_changes.c.visitor_id.is_not(None))
    .outerjoin(identity_changes, identity_changes.c.visitor_id == devices.c.visitor_id)
    .where(devices.c.token_hash.in_(bindparam("token_hashes")))
)


@dataclass(frozen=True, slots=True)
class Profile:
    name: str
    has_recovery_link: bool
    devices: int


class Owner(NamedTuple):
    """Whose a device is."""

    id: str
    changing: bool  # a join or a deletion is under way


class IdentityChange(NamedTuple):
    visitor_id: str
    newcomer_id: str | None  # whose history they are taking over; none in a deletion


def by_tokens(connection: Connection, token_hashes: list[bytes]) -> dict[bytes, Owner]:
    """The owner of each that is known."""
    if not token_hashes:
        return {}
    rows = connection.execute(_BY_TOKENS, {"token_hashes": token_hashes})
    return {token_hash: Owner(owner, changing) for token_hash, owner, changing in rows}


def by_recovery(connection: Connection, secret_hash: bytes) -> str | None:
    return connection.execute(select(visitors.c.id).filter_by(recovery_hash=secret_hash)).scalar()


def lock(connection: Connection, *visitor_ids: str) -> None:
    """Until this transaction ends, no other can change them, or add anything of theirs.

    Visitors are locked before their games, and in order, so that no two writers deadlock.
    """
    query = select(visitors.c.id).where(visitors.c.id.in_(visitor_ids)).order_by(visitors.c.id)
    connection.execute(query.with_for_update())


def changes(connection: Connection, *visitor_ids: str) -> list[IdentityChange]:
    """Those that are under way for these visitors, or with none given, for anyone."""
    query = select(identity_changes)
    if visitor_ids:
        query = query.where(identity_changes.c.visitor_id.in_(visitor_ids))
    return [IdentityChange(*row) for row in connection.execute(query)]


def note_change(connection: Connection, change: IdentityChange) -> None:
    connection.execute(identity_changes.insert(), change._asdict())


def profile(connection: Connection, visitor_id: str) -> Profile:
    count = select(func.count()).where(devices.c.visitor_id == visitor_id).scalar_subquery()
    query = select(visitors.c.name, visitors.c.recovery_hash.is_not(None), count)
    return Profile(*connection.execute(query.where(visitors.c.id == visitor_id)).one())


def name_is_locked(connection: Connection, visitor_id: str) -> bool:
    return bool(connection.scalar(select(visitors.c.name_locked).filter_by(id=visitor_id)))


def add(connection: Connection, visitor_id: str, name: str, now: int) -> None:
    connection.execute(visitors.insert(), {"id": visitor_id, "name": name, "created_at": now})


def change(connection: Connection, visitor_id: str, **values: str | bytes | bool | None) -> None:
    connection.execute(visitors.update().filter_by(id=visitor_id).values(values))


def delete(connection: Connection, visitor_id: str) -> None:
    connection.execute(visitors.delete().filter_by(id=visitor_id))


def add_device(connection: Connection, visitor_id: str, token_hash: bytes, now: int) -> None:
    row = {"token_hash": token_hash, "visitor_id": visitor_id, "created_at": now}
    connection.execute(devices.insert(), row)


def move_devices(connection: Connection, from_id: str, to_id: str) -> None:
    for table in (devices, signed_out):
        connection.execute(table.update().filter_by(visitor_id=from_id).values(visitor_id=to_id))


def sign_out(connection: Connection, visitor_id: str, but: bytes, newest: int, now: int) -> None:
    """Keeps one device, and so many of the newest of the others."""
    others = select(devices.c.token_hash).filter_by(visitor_id=visitor_id)
    in_order = others.where(devices.c.token_hash != but).order_by(devices.c.created_at.desc())
    if leaving := connection.scalars(in_order.offset(newest)).all():
        for table in (devices, signed_out):
            connection.execute(table.delete().where(table.c.token_hash.in_(leaving)))
        rows = [{"token_hash": each, "visitor_id": visitor_id, "at": now} for each in leaving]
        connection.execute(signed_out.insert(), rows)
        theirs = select(signed_out.c.token_hash).filter_by(visitor_id=visitor_id)
        oldest = theirs.order_by(signed_out.c.at.desc()).offset(SIGNED_OUT_KEPT)
        connection.execute(signed_out.delete().where(signed_out.c.token_hash.in_(oldest)))


def signed_out_of(connection: Connection, token_hashes: list[bytes]) -> set[str]:
    query = select(signed_out.c.visitor_id).where(signed_out.c.token_hash.in_(token_hashes))
    return set(connection.scalars(query))


def note_new_token(connection: Connection, old_hashes: list[bytes], token_hash: bytes) -> None:
    """A device that was signed out can still be told so, once it plays as somebody new."""
    own = select(signed_out.c.token_hash).where(signed_out.c.token_hash.in_(old_hashes)).limit(1)
    noted = signed_out.update().where(signed_out.c.token_hash.in_(own))
    connection.execute(noted.values(token_hash=token_hash))
