"""Gives every finished table its summary, and every match's result its count of decisions.

Both are made from the log, by a replay that every later release must be able to do.
"""

import logging

import sqlalchemy as sa
from alembic import op

from shutbox.engine.referee import RULES_VERSION
from shutbox.play.endings import MatchScore, ending_of
from shutbox.play.stored import StoredGame

revision = "0007"
down_revision = "0006"

LACKING = sa.text(
    "SELECT id FROM games WHERE rules_version <= :version "
    "AND NOT EXISTS (SELECT 1 FROM results WHERE game_id = games.id AND decisions IS NOT NULL)"
)
GAME = sa.text("SELECT id, setup, seed, rules_version FROM games WHERE id = :id")
LOG = sa.text("SELECT CAST(events AS text) FROM actions WHERE game_id = :id ORDER BY seq")
COUNT = sa.text(
    "UPDATE results SET decisions = :count, cost_per_decision = :cost WHERE game_id = :id"
)
# A table that a computer won before a person had thrown was listed as unfinished.
FINISH = sa.text("UPDATE games SET finished_at = COALESCE(finished_at, created_at) WHERE id = :id")
ENDINGS = sa.table("endings", sa.column("game_id"), sa.column("ending", sa.JSON))


def upgrade() -> None:
    db = op.get_bind()
    db.execute(ENDINGS.delete())
    for game_id in db.scalars(LACKING, {"version": RULES_VERSION}).all():
        row = db.execute(GAME.columns(setup=sa.JSON), {"id": game_id}).one()
        stored = StoredGame(*row).with_rows(*db.scalars(LOG, {"id": game_id}))
        try:
            ending = ending_of(stored.replay(remember=False))
        except (ValueError, LookupError, TypeError) as error:
            logging.getLogger("shutbox").warning("Game %s doesn't replay: %s", game_id, error)
            continue
        if isinstance(ending, MatchScore):
            counted = {"count": ending.decisions, "cost": ending.cost_per_decision}
            db.execute(COUNT, {"id": game_id, **counted})
        elif ending:
            db.execute(ENDINGS.insert(), {"game_id": game_id, "ending": ending})
            db.execute(FINISH, {"id": game_id})
