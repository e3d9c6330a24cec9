"""Serves the page: one HTML shell for every screen, in each language."""

import html
import json
import re
from urllib.parse import quote

from fastapi import FastAPI, Request, Response
from starlette.exceptions import HTTPException
from starlette.responses import JSONResponse
from starlette.types import Receive, Scope, Send

from shutbox.server.context import context_of
from shutbox.server.pages.assets import Build, read
from shutbox.server.pages.languages import language_of, renew_choice
from shutbox.server.pages.shell import catalogue, filled, plan, shell
from shutbox.server.pages.static_files import StaticFiles

LONGEST_PATH = 200  # far more than any screen has, and it bounds the search for stray marks
ASK_AGAIN = {"Cache-Control": "no-cache", "Vary": "Accept-Language, Cookie"}


class Page:
    def __init__(self, build: Build) -> None:
        self._assets, self._plan = f"/{build.folder}", plan()
        self._shells = {each: shell(build, each, self._assets) for each in build.languages}
        self._links = {each: catalogue(each, "links") for each in build.languages}
        self._worker = read("worker.js")
        self._manifest = json.loads(read("manifest.json"))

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
            "origin": context_of(request).origin(request),
            "link-title": self._links[language][f"{subject}.title"],
            "link-text": self._links[language][f"{subject}.text"],
        }
        body = filled(
            self._shells[language], {slot: html.escape(text) for slot, text in slots.items()}
        )
        response = Response(body, 200 if screen else 404, ASK_AGAIN, "text/html")
        if screen:  # a browser's own request for an icon could cross with a new choice
            renew_choice(response, request, language, slots["origin"])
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


def install(app: FastAPI, build: Build) -> None:
    page, files, no_route = Page(build), StaticFiles(build), app.router.default

    async def fallback(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or re.match(r"/api(/|$)", scope["path"]):
            return await no_route(scope, receive, send)
        if scope["method"] not in ("GET", "HEAD"):
            raise HTTPException(405, headers={"Allow": "GET, HEAD"})
        sender = files if re.match(r"/static(/|$)", scope["path"]) else page
        return await sender.answer(Request(scope))(scope, receive, send)

    app.router.default = fallback
