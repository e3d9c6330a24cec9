"""Flags that a variable can set, and those that `serve` and `admin` share."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click
from click.core import ParameterSource
from platformdirs import user_data_path

from shutbox.cli.options import Command
from shutbox.cli.zones import zone_named

PREFIX = "SHUTBOX"
# What Kubernetes puts in SHUTBOX_PORT when it has a service called shutbox.
SERVICE_LINK = re.compile(r"(tcp|udp|sctp)://\S+:\d+")


class Setting(click.Option):
    def resolve_envvar_value(self, ctx: click.Context) -> str | None:
        value = (super().resolve_envvar_value(ctx) or "").strip()
        is_link = self.name == "port" and SERVICE_LINK.fullmatch(value)
        return value if value and not is_link else None

    def get_error_hint(self, ctx: click.Context | None) -> str:
        return (ctx and _variable_behind(ctx, self.name)) or super().get_error_hint(ctx)


def setting(flag: str, **details: Any) -> Callable[[Command], Command]:
    variable = f"{PREFIX}_{flag.removeprefix('--').replace('-', '_').upper()}"
    return click.option(flag, cls=Setting, envvar=variable, **details)


def with_source(message: str, name: str | None) -> str:
    """Adds where a setting came from, if that was not the command line."""
    context = click.get_current_context()
    if variable := _variable_behind(context, name):
        return f"{message} ({variable} is set.)"
    if name == "db" and context.get_parameter_source(name) is ParameterSource.DEFAULT:
        return f"{message} Give another place with --db."
    return message


def _variable_behind(context: click.Context, name: str | None) -> str | None:
    if name and context.get_parameter_source(name) is ParameterSource.ENVIRONMENT:
        return f"{PREFIX}_{name.upper()}"
    return None


def _default_db() -> str | None:
    try:
        path = user_data_path("shutbox", appauthor=False) / "shutbox.db"
    except RuntimeError:
        return None
    # With no home, older releases of platformdirs leave the "~" in.
    return str(path) if path.is_absolute() else None


def _located(context: click.Context, _option: click.Parameter, db: str | None) -> str | None:
    if db is None and not context.resilient_parsing:
        raise click.UsageError("There is no home folder to keep games in. Give a file with --db.")
    return str(expanded(db)) if db and db.startswith("~") else db


def expanded(typed: str) -> Path:
    """No shell expands the "~" in --db=~/games.db, or in a unit's variables."""
    try:
        return Path(typed).expanduser()
    except RuntimeError as error:
        raise click.BadParameter(f"{typed} names no home folder. Give the whole path.") from error


db_option = setting(
    "--db",
    metavar="FILE|URL",
    default=_default_db,
    show_default=_default_db() or False,
    callback=_located,
    help="A SQLite file, or a postgresql:// URL.",
)
timezone_option = setting(
    "--timezone", metavar="ZONE", default="UTC", callback=zone_named, help="Where the Daily turns."
)
