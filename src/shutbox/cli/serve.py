"""`shutbox serve`."""

import os
import sys
import webbrowser
from contextlib import suppress
from threading import Thread
from zoneinfo import ZoneInfo

import click
from platformdirs import user_data_path

from shutbox.cli.zones import zone_named


@click.command(context_settings={"auto_envvar_prefix": "SHUTBOX", "show_default": True})
@click.option("--host", default="127.0.0.1", help="The address to listen on.")
@click.option("--port", type=click.IntRange(0, 65535), default=8000, help="0 takes any free port.")
@click.option(
    "--db",
    metavar="FILE",
    default=str(user_data_path("shutbox", appauthor=False) / "shutbox.db"),
    help="The SQLite file that keeps the games.",
)
@click.option(
    "--timezone", metavar="ZONE", default="UTC", callback=zone_named, help="Where the Daily turns."
)
@click.option(
    "--rate-limit",
    type=click.IntRange(0, 1_000_000),
    default=600,
    help="Requests a minute for one visitor. 0 lifts every rate limit.",
)
@click.option("--browser/--no-browser", default=True, help="At a desktop, open the game.")
def serve(
    host: str, port: int, db: str, timezone: ZoneInfo, rate_limit: int, browser: bool
) -> None:
    """Serve the game.

    Each flag can be set by a variable instead: SHUTBOX_PORT, SHUTBOX_RATE_LIMIT and so on.
    """
    from shutbox.server import run

    def announce(address: str) -> None:
        click.echo(f"Shut the Box is ready at {address}  (Ctrl-C stops it)")
        if browser and _at_a_desktop():
            Thread(target=webbrowser.open, args=[address], daemon=True).start()

    try:
        with suppress(KeyboardInterrupt):
            run.serve(host, port, db, timezone, rate_limit, announce)
    except run.CannotServeError as error:
        raise click.ClickException(str(error)) from error


def _at_a_desktop() -> bool:
    has_screen = sys.platform in ("darwin", "win32") or any(
        map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY"))
    )
    return has_screen and sys.stdout.isatty() and "SSH_CONNECTION" not in os.environ
