"""Serves the page: one HTML shell for every screen, in each language."""

import html
import json
import re
from typing import get_args
from urllib.parse import quote

from fastapi import FastAPI, Request, Response
from starlette.exceptions import HTTPException
from starlette.responses import JSONResponse
from starlette.types import Receive, Scope, Send

from shutbox.engine.levels import Level
from shutbox.play.setup import MATCH_NAMES, Setup
from shutbox.play.views import preview
from shutbox.server import assets
from shutbox.server.context import public_origin
from shutbox.server.languages import language_of, renew_choice

FIRST_FEATURES = ("box", "match")  # whose words come in the shell
LONGEST_PATH = 200  # far more than any screen has, and it bounds the search for stray marks
ASK_AGAIN = {"Cache-Control": "no-cache", "Vary": "Accept-Language, Cookie"}


class Page:
    def __init__(self, build: str) -> None:
        self._build, self._assets = build, f"/static/{build}"
        self._plan = json.loads(assets.read("screens.json"))
        languages = sorted(folder.name for folder in (assets.WEB / "locales").iterdir())
        self._shells = {language: self._shell(language, languages) for language in languages}
        self._links = {
            each: json.loads(assets.read(f"locales/{each}/links.json")) for each in languages
        }
        self._worker = assets.read("worker.js")
        self._manifest = json.loads(assets.read("manifest.json"))

    def answer(self, request: Request) -> Response:
        path = self._tidied(request.scope["path"])
        if path == "/worker.js":  # a worker looks after only what lies below its own address
            return Response(self._worker, headers=ASK_AGAIN, media_type="text/javascript")
        if path == "/learn/manifest.json":
            return self._lesson_manifest(request.url.query)
        language = language_of(request, self._shells)
        screens = self._plan["screens"].items()
        screen = next((stage for shape, (stage, _) in screens if re.fullmatch(shape, path)), None)
        # What a chat app shows for the link.
        subject = next(
            (name for name in ("daily", "challenge", "puzzle") if path.startswith(f"/{name}")),
            "game",
        )
        slots = {
            "screen": screen or "lost",
            "origin": public_origin(request),
            "link-title": self._links[language][f"{subject}.title"],
            "link-text": self._links[language][f"{subject}.text"],
        }
        body = _fill(
            self._shells[language], {slot: html.escape(text) for slot, text in slots.items()}
        )
        # By this header the service worker knows our page from whatever else may answer here.
        headers = ASK_AGAIN | {"Shutbox-Build": self._build}
        response = Response(body, 200 if screen else 404, headers, "text/html")
        if screen:  # a browser's own request for an icon could cross with a new choice
            renew_choice(response, request, language)
        return response

    def _lesson_manifest(self, query: str) -> Response:
        """A lesson that is put on a home screen opens as that lesson, beside any installed game."""
        manifest, start = self._manifest, f"/learn?{query}".rstrip("?")
        icons = [icon | {"src": f"{self._assets}/{icon['src']}"} for icon in manifest["icons"]]
        return JSONResponse(manifest | {"id": start, "start_url": start, "icons": icons})

    def _tidied(self, path: str) -> str:
        """An address as people paste it, read as the page's router reads it."""
        as_browsers_show_it = quote(path[:LONGEST_PATH], safe="/,;:!)]'*").lower()
        return re.sub(self._plan["stray"], "", as_browsers_show_it) or "/"

    def _shell(self, language: str, languages: list[str]) -> str:
        """The first screen, with its words and its box already in place."""
        strings: dict[str, object] = {}
        for feature in FIRST_FEATURES:
            strings |= json.loads(assets.read(f"locales/{language}/{feature}.json"))
        boot = {
            "build": self._build,
            "assets": self._assets,
            "languages": languages,
            "strings": strings,
            "features": FIRST_FEATURES,
            **self._plan,
            "matches": {
                level: preview(Setup.match(level), MATCH_NAMES) for level in get_args(Level)
            },
        }
        # The router asks for these by name. Named here, they come early, and the worker keeps them.
        modules = [
            *(name for _, name in self._plan["screens"].values()),
            *self._plan["modes"].values(),
        ]
        preloads = (
            f'<link rel="modulepreload" href="{self._assets}/js/{module}.js">'
            for module in dict.fromkeys(modules)
            if module.split("/")[0] in FIRST_FEATURES
        )
        data = json.dumps(boot, separators=(",", ":"), ensure_ascii=False).replace("<", "\\u003c")
        slots = {key: html.escape(text) for key, text in strings.items() if isinstance(text, str)}
        slots |= {
            "language": language,
            "assets": self._assets,
            "boot": data,
            "preloads": "\n".join(preloads),
        }
        return _fill(assets.read("index.html"), slots)


def install(app: FastAPI, build: str) -> None:
    page, no_route = Page(build), app.router.default
    assets.install(app, f"/static/{build}")

    async def fallback(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or re.match(r"/(api|static)(/|$)", scope["path"]):
            return await no_route(scope, receive, send)
        if scope["method"] not in ("GET", "HEAD"):
            raise HTTPException(405, headers={"Allow": "GET, HEAD"})
        return await page.answer(Request(scope))(scope, receive, send)

    app.router.default = fallback


def _fill(template: str, values: dict[str, str]) -> str:
    return re.sub(r"\[\[([\w.-]+)\]\]", lambda slot: values.get(slot[1], slot[0]), template)
