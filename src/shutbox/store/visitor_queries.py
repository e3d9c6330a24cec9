"""Queries on visitors, and the devices that they play from."""

from dataclasses import dataclass

from sqlalchemy import Connection, bindparam, func, select

from shutbox.store.schema import devices, visitors

_BY_TOKENS = select(devices.c.token_hash, devices.c.visitor_id).where(
    devices.c.token_hash.in_(bindparam("token_hashes"))
)


@dataclass(frozen=True, slots=True)
class Profile:
    name: str
    has_recovery_link: bool
    devices: int


def by_tokens(connection: Connection, token_hashes: list[bytes]) -> dict[bytes, str]:
    """The visitor of each that is known."""
    if not token_hashes:
        return {}
    return dict(connection.execute(_BY_TOKENS, {"token_hashes": token_hashes}).all())


def by_recovery(connection: Connection, secret_hash: bytes) -> str | None:
    return connection.execute(select(visitors.c.id).filter_by(recovery_hash=secret_hash)).scalar()


def profile(connection: Connection, visitor_id: str) -> Profile:
    count = select(func.count()).where(devices.c.visitor_id == visitor_id).scalar_subquery()
    query = select(visitors.c.name, visitors.c.recovery_hash.is_not(None), count)
    return Profile(*connection.execute(query.where(visitors.c.id == visitor_id)).one())


def name_is_locked(connection: Connection, visitor_id: str) -> bool:
    return bool(connection.scalar(select(visitors.c.name_locked).filter_by(id=visitor_id)))


def add(connection: Connection, visitor_id: str, name: str, now: int) -> None:
    connection.execute(visitors.insert(), {"id": visitor_id, "name": name, "created_at": now})


def change(connection: Connection, visitor_id: str, **values: str | bytes | bool) -> None:
    connection.execute(visitors.update().filter_by(id=visitor_id).values(values))


def delete(connection: Connection, visitor_id: str) -> None:
    connection.execute(visitors.delete().filter_by(id=visitor_id))


def add_device(connection: Connection, visitor_id: str, token_hash: bytes, now: int) -> None:
    row = {"token_hash": token_hash, "visitor_id": visitor_id, "created_at": now}
    connection.execute(devices.insert(), row)


def drop_devices(connection: Connection, visitor_id: str, but: bytes, newest: int) -> None:
    """Keeps one device, and so many of the newest of the others."""
    others = (devices.c.visitor_id == visitor_id, devices.c.token_hash != but)
    kept = select(devices.c.token_hash).where(*others).order_by(devices.c.created_at.desc())
    connection.execute(
        devices.delete().where(*others, devices.c.token_hash.not_in(kept.limit(newest)))
    )
