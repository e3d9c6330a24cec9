"""The page as plain files, for any web host. Every game there is played on the device.

Such a host can't rewrite an address or choose a language. So the site is one page, which keeps its
screen's address after a `#`, and holds the first screen in every language.
"""

import html
import json
import re
from typing import Any

from shutbox.server.pages.assets import Build, current_build, read
from shutbox.server.pages.bundling import lightened
from shutbox.server.pages.languages import DEFAULT
from shutbox.server.pages.shell import catalogue, filled, plan, shell

MARK = '<meta name="generator" content="Shutbox">'  # by which an earlier export is known


def site_files() -> dict[str, bytes]:
    """By their paths in the site's folder."""
    build = current_build()
    own = build.files | {f"pack-{DEFAULT}.json": build.pack(build.languages)}
    del own["manifest.json"], own["link.jpg"]
    return {
        **{f"{build.folder}/{path}": content for path, content in own.items()},
        f"{build.folder}/language.js": lightened(read("language.js")).encode(),
        "manifest.json": json.dumps(_manifest(build), indent=2).encode(),
        "worker.js": read("worker.js").encode(),
        "index.html": _page(build).encode(),
    }


def _page(build: Build) -> str:
    others = (
        f'<template lang="{language}">{_body(_shell(build, language))}</template>\n'
        for language in build.languages
        if language != DEFAULT
    )
    chooser = f'<script src="{build.folder}/language.js"></script>\n'
    return _shell(build, DEFAULT).replace("</body>", f"{''.join(others)}{chooser}</body>")


def _shell(build: Build, language: str) -> str:
    routes, links = plan(), catalogue(language, "links")
    screens = {
        shape: ["sheets", routes["absent"]]
        if name.startswith(tuple(routes["served"]))
        else [stage, name]
        for shape, (stage, name) in routes["screens"].items()
    }
    changes = {"site": True, "screens": screens, "unserved": links["site.unserved"]}
    page = shell(build, language, build.folder, changes)
    # A link's picture needs a whole address, and the Daily a server.
    page = re.sub(r'(?s)<meta property="og:image".*?large_image">', MARK, page)
    page = re.sub(r' *<a id="daily".*\n', "", page)
    page = page.replace(f"{build.folder}/manifest.json", "manifest.json")
    slots = {"link-title": links["game.title"], "link-text": links["site.text"], "origin": ""}
    slots = {slot: html.escape(text) for slot, text in slots.items()}
    return filled(page.replace(' href="/', ' href="#/'), slots | {"screen": "box"})


def _body(page: str) -> str:
    return re.split(r"</?body[^>]*>", page)[1]


def _manifest(build: Build) -> dict[str, Any]:
    manifest: dict[str, Any] = json.loads(read("manifest.json"))
    del manifest["id"]  # which can't be relative. Left out, it is the start's address
    icons = [icon | {"src": f"{build.folder}/{icon['src']}"} for icon in manifest["icons"]]
    return manifest | {"start_url": "./", "scope": "./", "icons": icons}
