"""The one HTML page behind every screen, with the first screen's words and box already in place."""

import base64
import hashlib
from functools import cache
from typing import Any, get_args

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from shutbox.engine.levels import Level
from shutbox.play.setup import MATCH_NAMES, Setup
from shutbox.play.views import preview
from shutbox.server.pages.build import TEMPLATES, Build
from shutbox.server.pages.languages import DEFAULT

# What may cling to a pasted address. The page's router removes the same.
STRAY = r"(?:[/.,;:!)\]'*]|%20|%22|%3e|%c2%a0)+$|/(?=/)|/index\.html$"

JINJA = Environment(
    loader=FileSystemLoader(TEMPLATES),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
JINJA.policies["json.dumps_kwargs"] = {"separators": (",", ":"), "ensure_ascii": False}


def shell(
    build: Build,
    language: str | None = None,
    *,
    origin: str | None = None,
    stage: str = "box",
    subject: str = "game",
) -> str:
    """With no `language` it holds them all, and with no `origin` it is for a site of plain files.

    `subject` is what a chat app says of a link to it.
    """
    assets = f"/{build.folder}" if origin else build.folder
    boot = {
        "build": build.name,
        "assets": assets,
        "hasApi": bool(origin),
        "onePage": not origin,
        "stray": STRAY,
        "matches": _unbegun_matches(),
        **{key: build.manifest[key] for key in ("languages", "screens", "modes")},
    }
    return JINJA.get_template("shell.html").render(
        build=build,
        boot=boot,
        language=language or DEFAULT,
        other_languages=[] if language else [each for each in build.words if each != DEFAULT],
        origin=origin,
        stage=stage,
        subject=subject,
    )


def inline_script_source(build: Build) -> str:
    """How a content security policy names the shell's one inline script."""
    digest = hashlib.sha256(build.preflight.encode()).digest()
    return f"'sha256-{base64.b64encode(digest).decode()}'"


@cache
def _unbegun_matches() -> dict[str, Any]:
    return {level: preview(Setup.match(level), MATCH_NAMES) for level in get_args(Level)}
