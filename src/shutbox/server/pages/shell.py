"""The one HTML page behind every screen, with the first screen's words and box already in place."""

import base64
import hashlib
import re
from functools import cache
from typing import Any, get_args

from shutbox.engine.levels import Level
from shutbox.play.setup import MATCH_NAMES, Setup
from shutbox.play.views import preview
from shutbox.server.pages.build import Build
from shutbox.server.pages.languages import DEFAULT
from shutbox.server.pages.templating import JINJA

# What may cling to a pasted address. The page's router removes the same.
STRAY = r"(?:[/.,;:!)\]'*]|%20|%22|%3e|%c2%a0)+$|/(?=/)|/index\.html$"

# The only addresses that another site may put in a frame.
EMBEDDED = re.compile(r"/embed(/learn)?/?")


def shell(
    build: Build,
    language: str | None = None,
    *,
    origin: str | None = None,
    stage: str = "box",
    subject: str = "game",
    listed: str | None = None,
    prefix: str = "",
    embedded: bool = False,
) -> str:
    """With no `language` it holds them all, and with no `origin` it is for a site of plain files.

    `subject` names its title and description. `listed` is its path, if search engines may list it,
    and `prefix` is the language in its address, as "/de". An `embedded` one plays on the device.
    """
    has_api = bool(origin) and not embedded
    boot = {
        "build": build.name,
        "assets": f"/{build.folder}" if origin else build.folder,
        "hasApi": has_api,
        "onePage": not has_api,
        "embedded": embedded,
        "stray": STRAY,
        "matches": _unbegun_matches(),
        **{key: build.manifest[key] for key in ("languages", "screens", "modes")},
    }
    words = build.all_words[language or DEFAULT]
    page = JINJA.get_template("shell.html").render(
        build=build,
        boot=boot,
        language=language or DEFAULT,
        other_languages=[] if language else [each for each in build.words if each != DEFAULT],
        origin=origin,
        stage=stage,
        title=words(f"{subject}.page.title"),
        description=words(f"{subject if origin else 'site'}.page.text"),
        listed=listed,
        prefix=prefix,
    )
    return re.sub(r"\n +", "\n", page)  # the templates' indents


def inline_script_source(build: Build) -> str:
    """How a content security policy names the shell's one inline script."""
    digest = hashlib.sha256(build.preflight.encode()).digest()
    return f"'sha256-{base64.b64encode(digest).decode()}'"


@cache
def _unbegun_matches() -> dict[str, Any]:
    return {level: preview(Setup.match(level), MATCH_NAMES) for level in get_args(Level)}
