"""`shutbox variants`."""

import json
from dataclasses import asdict
from importlib.resources import files

import click
from rich.text import Text

from shutbox.cli import output
from shutbox.cli.options import flags_for, json_option
from shutbox.engine.rules import Rules
from shutbox.engine.variants import VARIANTS


@click.command()
@json_option
def variants(as_json: bool) -> None:
    """The named variants, and the settings that each stands for.

    \b
      shutbox variants
      shutbox play jackpot
    """
    # The page's own words, so that a variant is described once.
    catalogue = json.loads((files("shutbox") / "static/files/words/en.json").read_bytes())
    abouts = {name: catalogue[f"variant.{name}.about"] for name in VARIANTS}
    if as_json:
        listed = [
            {"name": name, "settings": asdict(Rules.variant(name)), "about": about}
            for name, about in abouts.items()
        ]
        return output.print_json({"variants": listed})
    screen, width = output.console(), max(map(len, VARIANTS)) + 2
    for name, about in abouts.items():
        screen.print(Text.assemble((name.ljust(width), "bold"), about), soft_wrap=True)
        flags = flags_for(Rules.variant(name)) or "the defaults"
        screen.print(" " * width + flags, style="dim", soft_wrap=True)
    return None
