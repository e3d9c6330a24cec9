"""What whoever runs the server may do."""

from functools import partial
from pathlib import Path

from shutbox.engine.rule_errors import RuleError
from shutbox.play.names import folded
from shutbox.service.daily.days import today
from shutbox.service.errors import ConflictError, NotFoundError
from shutbox.service.resources import Resources
from shutbox.service.visitors.nicknames import nickname
from shutbox.store.database import Connection
from shutbox.store.queries import board_queries, upkeep_queries, visitor_queries
from shutbox.store.queries.clubs import week_queries

GAMES_AT_A_TIME = 200


def back_up(resources: Resources, to: Path) -> None:
    resources.database.read(partial(upkeep_queries.back_up, to=to))


def copy(source: Resources, target: Resources) -> int:
    return source.database.read(
        lambda old: target.database.write(partial(upkeep_queries.copy, old))
    )


def hide_name(resources: Resources, name: str) -> int:
    """Whoever goes by a name gets a generated one, and can't change it. Gives how many places."""
    spellings = _spellings(resources, name)

    def work(db: Connection) -> int:
        bearers = upkeep_queries.named(db, spellings)
        for visitor_id in bearers:
            visitor_queries.change(db, visitor_id, name=nickname(), name_locked=True)
        places = len(bearers) + upkeep_queries.unname_challenges(db, spellings)
        places += upkeep_queries.rename_seats(db, spellings, nickname())
        places += upkeep_queries.rename_in_clubs(db, spellings, nickname())
        if not places:
            raise NotFoundError("no-such-name", f"Nobody is called {name!r}.")
        _check_no_join(db)
        return places

    return resources.database.write(work)


def hide_score(resources: Resources, board: str, name: str, points: int | None) -> int:
    spellings = _spellings(resources, name)

    def work(db: Connection) -> int:
        board_id = str(today(db, resources, resources.now())) if board == "today" else board
        scores = upkeep_queries.scores_of(db, board_id, spellings)
        found = [visitor_id for visitor_id, own in scores.items() if points in (None, own)]
        if not found:
            raise NotFoundError(
                "no-such-score", f"The board {board} has no such score by {name!r}."
            )
        if len({scores[visitor_id] for visitor_id in found}) > 1:
            detail = (
                f"Several scores have that name: {sorted(scores.values())}. Choose with --points."
            )
            raise RuleError("which-score", detail)
        visitor_queries.lock(db, *found)
        _check_no_join(db)
        for visitor_id in found:
            board_queries.withdraw(db, visitor_id, board_id)
            week_queries.hide_score(db, visitor_id, board_id)
        return len(found)

    return resources.database.write(work)


def _check_no_join(db: Connection) -> None:
    """In a join, a player's rows are split between two visitors, so some would escape hiding.

    It comes after the players are locked, when no further join of theirs can begin.
    """
    if any(change.newcomer_id for change in visitor_queries.changes(db)):
        detail = "Two histories are being joined. Try again when the server has finished that."
        raise ConflictError("identity-busy", detail)


def _spellings(resources: Resources, name: str) -> list[str]:
    """The databases fold case differently, so it is done here, in a read that holds nobody up."""
    wanted = folded(name)
    return resources.database.read(
        lambda db: [each for each in upkeep_queries.all_names(db) if folded(each) == wanted]
    )


def prune(resources: Resources, days: int, dry_run: bool) -> int:
    """Deletes unfinished games, a few at a time so that play is not held up."""
    since = resources.now() - days * 24 * 3600
    found = resources.database.read(partial(upkeep_queries.abandoned, since=since))
    if dry_run:
        return len(found)
    batches = (found[at : at + GAMES_AT_A_TIME] for at in range(0, len(found), GAMES_AT_A_TIME))
    return sum(
        resources.database.write(partial(upkeep_queries.prune, game_ids=ids, since=since))
        for ids in batches
    )
