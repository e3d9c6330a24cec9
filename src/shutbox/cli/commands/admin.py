"""`shutbox admin`. Each command is safe to run while the server does."""

import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from datetime import tzinfo
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

import click

from shutbox.cli import output
from shutbox.cli.options import Text, json_option
from shutbox.cli.settings import db_option, expanded, timezone_option, with_source

if TYPE_CHECKING:
    from shutbox.service.resources import Resources

DAYS_SHOWN = 14


@click.group(invoke_without_command=True)
@click.pass_context
def admin(context: click.Context) -> None:
    """Look after a server's database."""
    # Click would raise its help as an error, and an error is printed on one line.
    if context.invoked_subcommand is None:
        click.echo(context.get_help())


def _is_a_missing_file(location: str) -> bool:
    from shutbox.store.database import is_a_path

    return is_a_path(location) and not os.path.exists(location)  # noqa: PTH110, as Path's can raise


@contextmanager
def _opened(db: str, any_version: bool = False, upgrade: bool = False) -> Iterator["Resources"]:
    from shutbox.engine.rule_errors import RuleError
    from shutbox.service.resources import Resources
    from shutbox.store.database import Database
    from shutbox.store.errors import DatabaseAwayError, UnusableDatabaseError

    # The target of a copy comes from no setting.
    setting = "db" if db == click.get_current_context().params["db"] else None
    if _is_a_missing_file(db):
        raise click.UsageError(with_source(f"There is no database at {db}.", setting))
    try:
        database = Database(db, patient=True, upgrade=upgrade)
    except (UnusableDatabaseError, DatabaseAwayError) as error:
        raise click.ClickException(with_source(str(error), setting)) from error
    try:
        with closing(database):
            if not (database.up_to_date or any_version):
                raise click.ClickException(
                    "Start this version's server on the database once first."
                )
            yield Resources(database)
    except (UnusableDatabaseError, DatabaseAwayError, RuleError) as error:
        raise click.ClickException(str(error)) from error


@admin.command()
@db_option
@timezone_option
@json_option
def stats(db: str, timezone: tzinfo, as_json: bool) -> None:
    """Count players and games, by day and in all."""
    from shutbox.service import usage

    with _opened(db) as resources:
        report = usage.report(replace(resources, zone=timezone))
    if as_json:
        return output.print_json(report)
    rows = (
        [row.get("day", "In all"), *(f"{row[key]:,}" for key in ("visitors", "games", "finished"))]
        for row in (*report["days"][-DAYS_SHOWN:], report)
    )
    output.table("Day", ">Players", ">Games begun", ">Finished", rows=rows)
    return click.echo(f"\nThe database takes {report['bytes'] / 1e6:,.1f} MB.")


@admin.command()
@db_option
@click.argument("file")
def backup(db: str, file: str) -> None:
    """Copy a SQLite database to a new FILE, or with -, to standard output."""
    from shutbox.service import upkeep

    if "://" in db:
        raise click.UsageError("This is for SQLite. Back PostgreSQL up with pg_dump.")
    if file == "-" and sys.stdout.isatty():
        raise click.UsageError("A backup can't be shown. Name a file, or send it to one with >.")
    with _opened(db, any_version=True) as resources:
        if file != "-":
            upkeep.back_up(resources, path := expanded(file))
            click.echo(output.harmless(f"Backed up to {path}."))
            return
        with TemporaryDirectory() as folder:  # SQLite can only write to a file
            upkeep.back_up(resources, path := Path(folder, "backup"))
            with path.open("rb") as made:
                shutil.copyfileobj(made, sys.stdout.buffer)
            sys.stdout.buffer.flush()


@admin.command()
@db_option
@click.argument("url", type=Text())
def copy(db: str, url: str) -> None:
    """Copy everything to an empty PostgreSQL database. Play after this begins is not copied."""
    from shutbox.service import upkeep

    if _is_a_missing_file(url):
        raise click.UsageError(f"Give a postgresql:// URL, not {url}. For a file, use backup.")
    with _opened(db) as source, _opened(url, upgrade=True) as target:
        rows = upkeep.copy(source, target)
    click.echo(f"Copied {rows:,} rows.")


@admin.command()
@db_option
@click.argument("name", type=Text())
def hide_name(db: str, name: str) -> None:
    """Replace a NAME everywhere with a generated one, which its bearer can't change.

    Capitals and extra spaces make no difference.
    """
    from shutbox.service import upkeep

    with _opened(db) as resources:
        click.echo(f"Names replaced: {upkeep.hide_name(resources, name)}.")


@admin.command()
@db_option
@click.argument("board", type=Text())
@click.argument("name", type=Text())
@click.option("--points", type=int, help="Which score, where several have that name.")
def hide_score(db: str, board: str, name: str, points: int | None) -> None:
    """Take NAME's score off a BOARD: today, a Daily's date, or a challenge's id."""
    from shutbox.service import upkeep

    with _opened(db) as resources:
        click.echo(f"Scores taken off: {upkeep.hide_score(resources, board, name, points)}.")


@admin.command()
@db_option
# Any sooner, and a pruned match would give its player a second try at an open challenge.
@click.option("--days", type=click.IntRange(8, 100_000), default=30, show_default=True)
@click.option("--dry-run", is_flag=True, help="Only count them.")
def prune(db: str, days: int, dry_run: bool) -> None:
    """Delete unfinished games that nobody has touched for so many days."""
    from shutbox.service import upkeep

    with _opened(db) as resources:
        games = upkeep.prune(resources, days, dry_run)
    click.echo(f"Abandoned games {'found' if dry_run else 'deleted'}: {games}.")
