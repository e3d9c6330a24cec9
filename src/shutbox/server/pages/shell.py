"""The one HTML page behind every screen, with the first screen's words and box already in place."""

import html
import json
import re
from typing import Any, get_args

from shutbox.engine.levels import Level
from shutbox.play.setup import MATCH_NAMES, Setup
from shutbox.play.views import preview
from shutbox.server.pages.assets import Build, read

FIRST_FEATURES = ("box", "match")  # whose words come in the shell


def plan() -> dict[str, Any]:
    """Which module shows each address, and which plays each format."""
    screens: dict[str, Any] = json.loads(read("screens.json"))
    return screens


def catalogue(language: str, *features: str) -> dict[str, Any]:
    files = (json.loads(read(f"locales/{language}/{feature}.json")) for feature in features)
    return {key: entry for file in files for key, entry in file.items()}


def shell(build: Build, language: str, assets: str, changes: dict[str, Any] | None = None) -> str:
    """`changes` are to what the scripts are told. The slots of the host's own are left to fill."""
    strings, routes = catalogue(language, *FIRST_FEATURES), plan()
    boot = {
        "build": build.name,
        "assets": assets,
        "languages": build.languages,
        "strings": strings,
        **{key: routes[key] for key in ("screens", "stray", "modes", "absent")},
        "matches": {level: preview(Setup.match(level), MATCH_NAMES) for level in get_args(Level)},
        **(changes or {}),
    }
    data = json.dumps(boot, separators=(",", ":"), ensure_ascii=False).replace("<", "\\u003c")
    slots = {key: html.escape(text) for key, text in strings.items() if isinstance(text, str)}
    slots |= {"language": language, "assets": assets, "boot": data}
    return filled(read("index.html"), slots)


def filled(template: str, values: dict[str, str]) -> str:
    return re.sub(r"\[\[([\w.-]+)\]\]", lambda slot: values.get(slot[1], slot[0]), template)
