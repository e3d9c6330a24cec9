"""Time zones, as people type them."""

from difflib import get_close_matches
from zoneinfo import ZoneInfo, available_timezones

import click


def zone_named(_context: click.Context, _option: click.Parameter, typed: str) -> ZoneInfo:
    known = {name.lower(): name for name in available_timezones()}
    wanted = typed.strip().replace(" ", "_").lower()
    if wanted in known:
        return ZoneInfo(known[wanted])
    near = [name for name in known if name.endswith(f"/{wanted}")] or get_close_matches(
        wanted, known
    )
    advice = f"Did you mean {known[near[0]]}?" if near else "Give one such as Europe/London or UTC."
    raise click.BadParameter(f"{typed!r} is not a known time zone. {advice}")
