"""Queries on how finished tables ended."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import Connection, select

from shutbox.store.queries.upsert import upsert
from shutbox.store.schema import endings


def keep(connection: Connection, game_id: str, ending: dict[str, Any]) -> None:
    statement = upsert(connection, endings).values(game_id=game_id, ending=ending)
    anew = {"ending": statement.excluded.ending}
    connection.execute(statement.on_conflict_do_update(index_elements=["game_id"], set_=anew))


def of_games(connection: Connection, game_ids: Sequence[str]) -> dict[str, dict[str, Any]]:
    return dict(connection.execute(select(endings).where(endings.c.game_id.in_(game_ids))).all())
