"""Queries on visitors, and the devices that they play from."""

from sqlalchemy import Connection, bindparam, select

from shutbox.store.schema import devices, visitors

_BY_TOKEN = select(devices.c.visitor_id).where(devices.c.token_hash == bindparam("token_hash"))


def by_token(connection: Connection, token_hash: bytes) -> str | None:
    return connection.execute(_BY_TOKEN, {"token_hash": token_hash}).scalar()


def created_at(connection: Connection, visitor_id: str) -> int:
    query = select(visitors.c.created_at).where(visitors.c.id == visitor_id)
    return int(connection.execute(query).scalar_one())


def add(connection: Connection, visitor_id: str, now: int) -> None:
    connection.execute(visitors.insert(), {"id": visitor_id, "created_at": now})


def add_device(connection: Connection, visitor_id: str, token_hash: bytes) -> None:
    connection.execute(devices.insert(), {"token_hash": token_hash, "visitor_id": visitor_id})
