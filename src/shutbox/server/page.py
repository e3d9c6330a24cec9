"""Serves the page: one HTML shell for every screen, in each language."""

import html
import json
import re
from typing import get_args

from fastapi import FastAPI, Request, Response
from starlette.exceptions import HTTPException
from starlette.types import Receive, Scope, Send

from shutbox.engine.levels import Level
from shutbox.play.setup import MATCH_NAMES, Setup
from shutbox.play.views import preview
from shutbox.server import assets
from shutbox.server.context import public_origin
from shutbox.server.languages import language_of

FIRST_FEATURES = ("box", "match")  # whose words come in the shell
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

    def answer(self, request: Request) -> Response:
        path = request.scope["path"]
        if path == "/worker.js":  # a worker looks after only what lies below its own address
            return Response(self._worker, headers=ASK_AGAIN, media_type="text/javascript")
        language = language_of(request, self._shells)
        screens = self._plan["screens"].items()
        screen = next((stage for shape, (stage, _) in screens if re.fullmatch(shape, path)), None)
        # What a chat app shows for the link.
        subject = next(
            (name for name in ("daily", "challenge") if path.startswith(f"/{name}")), "game"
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
        return Response(body, 200 if screen else 404, ASK_AGAIN, "text/html")

    def _shell(self, language: str, languages: list[str]) -> str:
        """The first screen, with its words and its box already in place."""
        strings = {}
        for feature in FIRST_FEATURES:
            strings |= json.loads(assets.read(f"locales/{language}/{feature}.json"))
        boot = {
            "build": self._build,
            "languages": languages,
            "strings": strings,
            "features": FIRST_FEATURES,
            **self._plan,
            "matches": {
                level: preview(Setup.match(level), MATCH_NAMES) for level in get_args(Level)
            },
        }
        # Named up front, the first screen's modules load side by side and not one after another.
        preloads = (
            f'<link rel="modulepreload" href="{self._assets}/{module}">'
            for module in assets.first_modules()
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
