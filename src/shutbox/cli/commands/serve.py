"""`shutbox serve`."""

import os
import re
import sys
import webbrowser
from contextlib import suppress
from ipaddress import ip_network
from threading import Thread
from typing import Any

import click
import segno

from shutbox.cli import output
from shutbox.cli.lan import shared_hosts
from shutbox.cli.settings import db_option, setting, timezone_option, with_source


def _origin(_context: click.Context, _option: click.Parameter, typed: str | None) -> str | None:
    found = typed and re.fullmatch(
        r"(https?://([\w.-]+|\[[\da-f:]+\])(:\d+)?)/?", typed.strip().lower()
    )
    if typed and not found:
        raise click.BadParameter("give a scheme and a host, with no path: https://shutbox.example")
    # Browsers leave a default port out.
    return re.sub(r"^(https://.*):443$|^(http://.*):80$", r"\1\2", found[1]) if found else None


def _networks(_context: click.Context, _option: click.Parameter, typed: str) -> tuple[str, ...]:
    try:
        return tuple(str(ip_network(part)) for part in typed.replace(",", " ").split())
    except ValueError as error:
        raise click.BadParameter(
            f"{error}. Give addresses or networks: 127.0.0.1,10.0.0.0/8"
        ) from error


@click.command(context_settings={"show_default": True})
@setting(
    "--host", show_default="127.0.0.1, or every one with --lan", help="The address to listen on."
)
@setting("--port", type=click.IntRange(0, 65535), default=8000, help="0 takes any free port.")
@db_option
@timezone_option
@setting(
    "--rate-limit",
    type=click.IntRange(0, 1_000_000),
    default=600,
    help="Requests a minute for one visitor. 0 lifts every rate limit.",
)
@setting("--workers", type=click.IntRange(1, 256), default=1, help="Processes to serve with.")
@setting("--public-url", callback=_origin, metavar="URL", help="The address that players use.")
@setting(
    "--trusted-proxies",
    default="",
    callback=_networks,
    metavar="LIST",
    help="Addresses whose X-Forwarded headers are believed.",
)
@setting("--metrics", is_flag=True, help="Serve Prometheus metrics at /metrics.")
@setting("--log-requests", is_flag=True, help="Log each request's route, status and time.")
@setting("--lan", is_flag=True, help="Serve the house's other devices too, with a QR code.")
@setting("--no-browser", is_flag=True, help="Don't open the game at a desktop.")
def serve(host: str | None, lan: bool, no_browser: bool, **settings: Any) -> None:
    """Serve the game.

    Each flag can be set by a variable instead: SHUTBOX_PORT, SHUTBOX_RATE_LIMIT and so on.
    """
    from shutbox.server.config import CannotServeError, Config
    from shutbox.server.process import run

    host = (host or "").strip().strip("[]") or ("0.0.0.0" if lan else "127.0.0.1")
    hosts = shared_hosts(host) if lan else []
    lan_host = hosts[0] if hosts else None

    def announce(address: str, opening: str) -> None:
        # Scripts take the address from the first line, and may read no further, so it is one write.
        ready = f"Shut the Box is ready at {address}  (Ctrl-C stops it)"
        click.echo(f"{ready}\n{output.harmless(opening)}")
        if lan_host:
            shared = f"http://{lan_host}:{address.rpartition(':')[2]}"
            click.echo(f"Other devices on this network can play at {shared}")
            segno.make_qr(shared).terminal(
                compact=not output.console().options.ascii_only, border=2
            )
            sys.stdout.flush()
        if others := ", ".join(hosts[1:]):
            click.echo(f"If they can't, add --host with this machine's other address: {others}")
        if not no_browser and _at_a_desktop():
            Thread(target=webbrowser.open, args=[address], daemon=True).start()

    try:
        with suppress(KeyboardInterrupt):
            run.serve(Config(host=host, lan_host=lan_host, **settings), announce)
    except CannotServeError as error:
        raise click.ClickException(with_source(str(error), error.setting)) from error


def _at_a_desktop() -> bool:
    has_screen = sys.platform in ("darwin", "win32") or any(
        map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY"))
    )
    return has_screen and sys.stdout.isatty() and "SSH_CONNECTION" not in os.environ
